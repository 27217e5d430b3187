"""The web application: all routes behind the guard."""

from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from engine.message import Problem
from tts_bridge.live import Recorder
from tts_bridge.text import render
from tts_bridge.web import snapshots
from tts_bridge.web.context import TooLarge, language_of
from tts_bridge.web.guard import Guard
from tts_bridge.web.library import routes as library
from tts_bridge.web.live import routes as live
from tts_bridge.web.setup import routes as setup
from tts_bridge.web.stats import routes as stats
from tts_bridge.web.teach import routes as teach
from tts_bridge.web.viewer import routes as viewer

_PAGES = (snapshots, library, viewer, live, stats, setup, teach)


def create_app(recorder: Recorder, saves: Path | None = None) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        with ExitStack() as stack:
            for service in (viewer.service, stats.service):
                stack.enter_context(service(app))
            yield

    app = Starlette(
        routes=[route for page in _PAGES for route in page.ROUTES],
        middleware=[Middleware(Guard)],
        exception_handlers={Problem: _refuse, ClientDisconnect: lambda request, error: Response(None, 400)},
        lifespan=lifespan,
    )
    app.state.recorder, app.state.saves = recorder, saves
    return app


def _refuse(request: Request, problem: Exception) -> Response:
    assert isinstance(problem, Problem)
    error = render(problem.message, language_of(request))
    return JSONResponse({"error": error}, 413 if isinstance(problem, TooLarge) else 400)
