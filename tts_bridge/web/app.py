"""The web application: all routes behind the guard."""

from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect
from starlette.responses import Response

from engine.message import Problem
from tts_bridge.live import Recorder
from tts_bridge.web import snapshots
from tts_bridge.web.club import routes as club
from tts_bridge.web.decks import routes as decks
from tts_bridge.web.enter import routes as enter
from tts_bridge.web.errors import handlers
from tts_bridge.web.guard import Guard
from tts_bridge.web.library import routes as library
from tts_bridge.web.live import routes as live
from tts_bridge.web.setup import routes as setup
from tts_bridge.web.stats import routes as stats
from tts_bridge.web.table_view import routes as table_view
from tts_bridge.web.teach import routes as teach
from tts_bridge.web.viewer import correction_routes
from tts_bridge.web.viewer import routes as viewer

_PAGES = (
    snapshots,
    library,
    enter,
    viewer,
    correction_routes,
    table_view,
    live,
    stats,
    club,
    setup,
    decks,
    teach,
)


def create_app(recorder: Recorder, saves: Path | None = None) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        with ExitStack() as stack:
            for service in (viewer.service, club.service):
                stack.enter_context(service(app))
            yield

    app = Starlette(
        routes=[route for page in _PAGES for route in page.ROUTES],
        middleware=[Middleware(Guard)],
        exception_handlers={
            Problem: handlers.on_problem,
            OSError: handlers.on_disk_failure,
            HTTPException: handlers.on_no_route,
            ClientDisconnect: lambda request, error: Response(None, 400),
            Exception: handlers.on_bug,
        },
        lifespan=lifespan,
    )
    app.state.recorder, app.state.saves = recorder, saves
    return app
