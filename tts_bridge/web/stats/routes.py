"""The statistics, as a page and as CSV. Both take `since=DATE` and `bots=yes`."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from engine.games import GAMES
from engine.message import Problem, say
from tts_bridge.library.club.spreadsheet import history_csv, totals_csv
from tts_bridge.library.club.stats import Choice, Statistics
from tts_bridge.text import language
from tts_bridge.text.page_texts import worded
from tts_bridge.web.page import page

_SCRIPT = Path(__file__).with_name("stats.js")


@contextmanager
def service(app: Starlette) -> Iterator[None]:
    """Builds on the viewer's."""
    app.state.statistics = Statistics(app.state.index, app.state.reviews)
    yield


def stats(request: Request) -> Response:
    statistics, choice = request.app.state.statistics, _choice(request)
    data = {
        "games": [
            {"id": game.id, "name": worded(say("word-game", game=game.id)), "lowestWins": game.lowest_wins}
            for game in GAMES.values()
        ],
        "records": statistics.records(choice),
        "unreviewed": [entry.id for entry in statistics.unreviewed(choice)],
    }
    return HTMLResponse(page("stats-title", _SCRIPT, data=data))


def spreadsheet(request: Request) -> Response:
    name, lang = request.url.path.rpartition("/")[2], language(request.query_params.get("lang"))
    export = history_csv if name == "history.csv" else totals_csv
    content = export(request.app.state.statistics.records(_choice(request)), lang)
    return Response(content, 200, {"Content-Disposition": f'attachment; filename="{name}"'}, "text/csv")


def _choice(request: Request) -> Choice:
    since = request.query_params.get("since")
    try:
        day = date.fromisoformat(since) if since else None
    except ValueError:
        raise Problem(say("stats-bad-date")) from None
    return Choice(since=day, bots=request.query_params.get("bots") == "yes")


ROUTES = [
    Route("/stats", stats),
    Route("/stats/totals.csv", spreadsheet),
    Route("/stats/history.csv", spreadsheet),
]
