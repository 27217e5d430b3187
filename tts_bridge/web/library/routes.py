"""The bridge's home page: the list of games, voiding one, and files that are dropped on it."""

from pathlib import Path
from tempfile import TemporaryDirectory

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from tts_bridge.library.amending import correction
from tts_bridge.library.files import limits
from tts_bridge.library.files.errors import about
from tts_bridge.library.files.reading import UserFile
from tts_bridge.library.importing import ImportReport
from tts_bridge.live import Recorder
from tts_bridge.text import render
from tts_bridge.web.context import body_of, club_of, index_of, language_of, recorder_of
from tts_bridge.web.library.listing import library_page, listing


def home(request: Request) -> Response:
    return HTMLResponse(library_page(club_of(request).view()))


def games(request: Request) -> Response:
    return JSONResponse(listing(club_of(request).view()))


def void(request: Request) -> Response:
    """Voids or restores. Asking twice does no harm."""
    game_id, is_wanted = request.path_params["id"], request.url.path.endswith("/void")
    if (index_of(request).log(game_id)[0].status == "void") != is_wanted:
        recorder_of(request).library.correct(game_id, [correction("void" if is_wanted else "restore")])
    return games(request)


async def add(request: Request) -> Response:
    name, content = request.query_params.get("name", "?"), await body_of(request, limits.WHOLE)
    report = await run_in_threadpool(_take, recorder_of(request), name, content)
    told = " ".join(render(sentence, language_of(request)) for sentence in report.sentences())
    return JSONResponse(
        {"added": [log.id for log in report.logs], "outcome": report.outcome, "message": told}
    )


def _take(recorder: Recorder, name: str, content: bytes) -> ImportReport:
    """The file's own name serves only in messages."""
    with about(name), TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, "dropped")
        path.write_bytes(content)
        return recorder.take(UserFile(path, name))


ROUTES = [
    Route("/", home),
    Route("/games", games),
    Route("/games", add, methods=["POST"]),
    Route("/games/{id}/void", void, methods=["POST"]),
    Route("/games/{id}/restore", void, methods=["POST"]),
]
