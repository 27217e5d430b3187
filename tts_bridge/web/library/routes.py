"""The bridge's home page: the list of games, voiding one, and files that are dropped on it."""

from pathlib import Path
from tempfile import TemporaryDirectory

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from tts_bridge.library.files import limits
from tts_bridge.library.files.errors import about
from tts_bridge.library.files.reading import UserFile
from tts_bridge.live import Recorder
from tts_bridge.web.context import body_of, recorder_of
from tts_bridge.web.library.listing import library_page, listing
from tts_bridge.web.viewer.routes import index_of


def home(request: Request) -> Response:
    return HTMLResponse(library_page(index_of(request)))


def games(request: Request) -> Response:
    return JSONResponse(listing(index_of(request)))


def void(request: Request) -> Response:
    index_of(request).set_void(request.path_params["id"], request.url.path.endswith("/void"))
    return games(request)


async def add(request: Request) -> Response:
    name, content = request.query_params.get("name", "?"), await body_of(request, limits.WHOLE)
    return JSONResponse({"added": await run_in_threadpool(_take, recorder_of(request), name, content)})


def _take(recorder: Recorder, name: str, content: bytes) -> list[str]:
    """The file's own name serves only in messages."""
    with about(name), TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, "dropped")
        path.write_bytes(content)
        return [log.id for log in recorder.take(UserFile(path, name))]


ROUTES = [
    Route("/", home),
    Route("/games", games),
    Route("/games", add, methods=["POST"]),
    Route("/games/{id}/void", void, methods=["POST"]),
    Route("/games/{id}/restore", void, methods=["POST"]),
]
