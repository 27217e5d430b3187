"""The statistics, as a page and as CSV, and each player's page.

The statistics take `season=NAME`, `since=DATE`, `until=DATE` and `bots=yes`.
"""

from datetime import date

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from engine.message import Problem, say
from tts_bridge.library.club.club import ClubView
from tts_bridge.library.club.settings import Season
from tts_bridge.library.club.spreadsheet import history_csv, totals_csv
from tts_bridge.library.club.stats import GameFilter, leaderboards, unreviewed
from tts_bridge.text import language
from tts_bridge.text.page_texts import worded
from tts_bridge.web.club.players import editing_data
from tts_bridge.web.context import club_of, reviews_of
from tts_bridge.web.stats.pages import player_page, standings_page


def stats(request: Request) -> Response:
    view, accuracies = club_of(request).view(), reviews_of(request).accuracies()
    chosen = _filter(request, view)
    boards = leaderboards(view, accuracies, chosen)
    for_host = {
        "filter": chosen._asdict(),
        "unreviewed": [entry.id for entry in unreviewed(boards, accuracies)],
        "damage": view.damage and worded(view.damage),
    }
    return HTMLResponse(standings_page(boards, view.settings.seasons, _season(request, view), for_host))


def spreadsheet(request: Request) -> Response:
    name, lang = request.url.path.rpartition("/")[2], language(request.query_params.get("lang"))
    export, view = history_csv if name == "history.csv" else totals_csv, club_of(request).view()
    content = export(leaderboards(view, reviews_of(request).accuracies(), _filter(request, view)), lang)
    return Response(content, 200, {"Content-Disposition": f'attachment; filename="{name}"'}, "text/csv")


def player(request: Request) -> Response:
    view = club_of(request).view()
    who = view.roster.player(request.path_params["id"])
    boards = leaderboards(view, reviews_of(request).accuracies(), GameFilter(simulated=who.simulated))
    return HTMLResponse(player_page(who, view.roster, boards, editing_data(view, who)))


def _filter(request: Request, view: ClubView) -> GameFilter:
    query = request.query_params
    chosen = GameFilter(None, _day(query.get("since")), _day(query.get("until")), query.get("bots") == "yes")
    return chosen.within(season) if (season := _season(request, view)) else chosen


def _season(request: Request, view: ClubView) -> Season | None:
    name = request.query_params.get("season")
    return view.settings.season(name) if name else None


def _day(text: str | None) -> date | None:
    try:
        return date.fromisoformat(text) if text else None
    except ValueError:
        raise Problem(say("stats-bad-date")) from None


ROUTES = [
    Route("/stats", stats),
    Route("/stats/totals.csv", spreadsheet),
    Route("/stats/history.csv", spreadsheet),
    Route("/players/{id}", player),
]
