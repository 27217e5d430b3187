"""One game of the library: its page, its files to share, and its review."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from engine.log import GameLog
from engine.message import Problem
from engine.secrecy import log_for
from tts_bridge.library.folder import log_text
from tts_bridge.library.index import Index, digest
from tts_bridge.library.reviews import Reviews
from tts_bridge.web.context import club_of, index_of, reviews_of
from tts_bridge.web.table_view.routes import pictures_of
from tts_bridge.web.table_view.tables import TableViews, no_pictures
from tts_bridge.web.viewer.frames import replay_of
from tts_bridge.web.viewer.replay import replay_page
from tts_bridge.web.viewer.sharing import for_sharing


@contextmanager
def service(app: Starlette) -> Iterator[None]:
    def review_if_finished(log: GameLog) -> None:
        if log.status == "finished" and log != log_for(None, log):
            app.state.reviews.request(log, urgent=False)

    recorder = app.state.recorder
    app.state.index, app.state.reviews = Index(recorder.folder), Reviews(recorder.folder)
    app.state.table_views = TableViews(recorder.folder)
    recorder.on_log.append(review_if_finished)
    with closing(app.state.reviews):
        yield


def table_views_of(request: Request) -> TableViews:
    views: TableViews = request.app.state.table_views
    return views


def game(request: Request) -> Response:
    try:
        log, damage = index_of(request).log(request.path_params["id"])
    except Problem:
        return RedirectResponse("/#missing")
    log = _named(request, log)
    return HTMLResponse(replay_page(log, reviews_of(request).stored(digest(log)), damage, served=True))


def table(request: Request) -> Response:
    log, _ = index_of(request).log(request.path_params["id"])
    return JSONResponse(table_views_of(request).of(_as_asked(request, log), pictures_of(request).link))


def shared_page(request: Request) -> Response:
    log, damage = index_of(request).log(request.path_params["id"])
    shared = _as_asked(request, _named(request, log))
    table = None
    if request.query_params.get("table") == "yes" or not log.has_rules:
        pictures = (
            no_pictures if request.query_params.get("pictures") == "no" else pictures_of(request).embedded
        )
        table = table_views_of(request).of(shared, pictures)
    page = replay_page(shared, reviews_of(request).stored(digest(shared)), damage, table=table)
    return _download(page, f"{log.id}.html", "text/html")


def shared_log(request: Request) -> Response:
    log, _ = index_of(request).whole_log(request.path_params["id"])
    return _download(log_text(_as_asked(request, log)), f"{log.id}.json", "application/json")


def review(request: Request) -> Response:
    """A POST asks for it. The answer tells how far it is, and in the end has the game with its review."""
    (log, damage), reviews = index_of(request).log(request.path_params["id"]), reviews_of(request)
    if request.method == "POST":
        reviews.request(log)
    progress, done = reviews.progress(digest(log)), reviews.stored(digest(log))
    if not done:
        return JSONResponse({"progress": progress})
    return JSONResponse({"replay": replay_of(_named(request, log), done, damage)})


def _named(request: Request, log: GameLog) -> GameLog:
    return club_of(request).view().roster.named(log)


def _as_asked(request: Request, log: GameLog) -> GameLog:
    wanted = {name: request.query_params.get(name) != "no" for name in ("hands", "names")}
    return for_sharing(log, **wanted)


def _download(content: str, name: str, media_type: str) -> Response:
    return Response(content, 200, {"Content-Disposition": f'attachment; filename="{name}"'}, media_type)


ROUTES = [
    Route("/games/{id}", game),
    Route("/games/{id}/page", shared_page),
    Route("/games/{id}/table", table),
    Route("/games/{id}/log", shared_log),
    Route("/games/{id}/review", review, methods=["GET", "POST"]),
]
