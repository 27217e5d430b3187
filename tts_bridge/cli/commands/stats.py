from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from engine.message import say
from tts_bridge.cli.options import Data, Json
from tts_bridge.cli.output import print_json, progress, tell, warn
from tts_bridge.text.escape import one_line

if TYPE_CHECKING:
    from tts_bridge.library.club.stats import Leaderboard, PlayerRecord, PlayerResult

HELP = "stats-help"
_FORM = 10
_DAY = ["%Y-%m-%d"]


def stats(
    data: Data = None,
    game: Annotated[str | None, Option("--game", metavar="GAME", help="stats-option-game")] = None,
    since: Annotated[datetime | None, Option(metavar="DATE", formats=_DAY, help="stats-option-since")] = None,
    bots: Annotated[bool, Option("--bots", help="stats-option-bots")] = False,
    review: Annotated[bool, Option("--review", help="stats-option-review")] = False,
    csv: Annotated[Path | None, Option(metavar="OUT", help="stats-option-csv")] = None,
    history: Annotated[Path | None, Option(metavar="OUT", help="stats-option-history")] = None,
    as_json: Json = False,
    until: Annotated[datetime | None, Option(metavar="DATE", formats=_DAY, help="stats-option-until")] = None,
    season: Annotated[str | None, Option("--season", metavar="NAME", help="stats-option-season")] = None,
) -> None:
    from engine.games import find_game
    from tts_bridge.library.club.club import Club
    from tts_bridge.library.club.spreadsheet import history_csv, totals_csv
    from tts_bridge.library.club.stats import GameFilter, leaderboards, unreviewed
    from tts_bridge.library.files.disk import write_export
    from tts_bridge.library.folder import DataFolder
    from tts_bridge.library.reviews import Reviews

    club = Club(DataFolder(data))
    view, reviews = club.view(), Reviews(club.folder)
    for why in view.left_out():
        warn(say("stats-left-out", why=why))
    if game and all(game not in (entry.game, entry.title) for entry in view.entries):
        game = find_game(game).id
    chosen = GameFilter(game, since.date() if since else None, until.date() if until else None, bots)
    if season:
        chosen = chosen.within(view.settings.season(season))
    boards = leaderboards(view, reviews.accuracies(), chosen)
    if review and (missing := unreviewed(boards, reviews.accuracies())):
        with progress(say("review-working")) as advance:
            from engine.review import reviewer

            for done, entry in enumerate(missing):
                advance(done, len(missing))
                reviews.keep(entry.digest, reviewer.review(club.index.log(entry.id)[0]))
        boards = leaderboards(view, reviews.accuracies(), chosen)
    for path, export in ((csv, totals_csv), (history, history_csv)):
        if path:
            write_export(path, export(boards), ".csv")
            tell(say("stats-written", file=str(path)), stderr=as_json)
    if as_json:
        print_json(_document(boards))
    elif boards:
        _show(boards, len(unreviewed(boards, reviews.accuracies())))
    else:
        tell(say("stats-none-in", file=str(club.folder.games)))


def _document(boards: "Sequence[Leaderboard]") -> Any:
    """Within a game, the most wins come first."""
    from pydantic_core import to_jsonable_python

    records = [
        board.category._asdict() | record.figures() | {"history": list(map(_result, record.history))}
        for board in boards
        for record in sorted(board.records, key=lambda each: (-each.wins, each.games, each.player.name))
    ]
    return to_jsonable_python({"format": "tts-stats", "version": 1, "records": records})


def _result(result: "PlayerResult") -> dict[str, object]:
    entry = result.entry
    return result.figures() | {"started": entry.started, "players": len(entry.players), "place": result.place}


def _show(boards: "Sequence[Leaderboard]", unreviewed: int) -> None:
    from tts_bridge.cli.tables import show_table
    from tts_bridge.library.club.ratings import PROVISIONAL_BELOW
    from tts_bridge.library.club.spreadsheet import COLUMNS

    for board in boards:
        tell(board.category.name, "bold")
        show_table([f"stats-{column}" for column in (*COLUMNS, "form")], map(_row, board.records))
        tell("")
    if any(record.provisional for board in boards for record in board.records):
        tell(say("stats-provisional", count=PROVISIONAL_BELOW), "dim")
    if unreviewed:
        tell(say("stats-use-review", count=unreviewed), "dim")


def _row(record: "PlayerRecord") -> tuple[str | int, ...]:
    return (
        one_line(record.player.name),
        record.games,
        f"{record.wins} ({record.wins / record.games:.0%})",
        "–" if record.average_score is None else f"{record.average_score:.1f}",
        "–" if record.accuracy is None else f"{record.accuracy:.0f}",
        record.violations,
        f"{record.rating}{'?' if record.provisional else ''}",
        "".join("●" if result.won else "·" for result in record.history[-_FORM:]),
    )
