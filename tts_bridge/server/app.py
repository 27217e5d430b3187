"""The web application: all routes behind the guard."""

import pkgutil
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from importlib import import_module
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from engine.message import Problem
from tts_bridge.recorder import Recorder
from tts_bridge.server import routes
from tts_bridge.server.context import TooLarge, language_of
from tts_bridge.server.guard import Guard
from tts_bridge.text import render


def create_app(recorder: Recorder, saves: Path | None = None) -> Starlette:
    names = [module.name for module in pkgutil.iter_modules(routes.__path__)]
    modules = [import_module(f"{routes.__name__}.{name}") for name in names]

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        with ExitStack() as stack:
            for module in modules:
                if service := getattr(module, "service", None):
                    stack.enter_context(service(app))
            yield

    app = Starlette(
        routes=[route for module in modules for route in module.ROUTES],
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
