from collections.abc import Sequence
from datetime import datetime
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from engine.message import say
from tts_bridge.cli.options import Data, Json
from tts_bridge.cli.output import print_json, progress, tell

if TYPE_CHECKING:
    from tts_bridge.library.club.stats import Record

HELP = "stats-help"
_FORM = 10


def stats(
    data: Data = None,
    game: Annotated[str | None, Option("--game", metavar="GAME", help="stats-option-game")] = None,
    since: Annotated[
        datetime | None, Option(metavar="DATE", formats=["%Y-%m-%d"], help="stats-option-since")
    ] = None,
    bots: Annotated[bool, Option("--bots", help="stats-option-bots")] = False,
    review: Annotated[bool, Option("--review", help="stats-option-review")] = False,
    csv: Annotated[Path | None, Option(metavar="OUT", help="stats-option-csv")] = None,
    history: Annotated[Path | None, Option(metavar="OUT", help="stats-option-history")] = None,
    as_json: Json = False,
) -> None:
    from pydantic_core import to_jsonable_python

    from engine.games import find_game
    from tts_bridge.library.files.disk import write_export
    from tts_bridge.library.folder import DataFolder
    from tts_bridge.library.index import Index
    from tts_bridge.library.reviews import Reviews
    from tts_bridge.library.club.spreadsheet import history_csv, totals_csv
    from tts_bridge.library.club.stats import Choice, Statistics

    folder, choice = (
        DataFolder(data),
        Choice(game and find_game(game).id, since.date() if since else None, bots),
    )
    index, reviews = Index(folder), Reviews(folder)
    statistics = Statistics(index, reviews)
    entries, unreadable = index.scan()
    damaged = [say("file-problem", file=str(each.path), why=each.damage) for each in entries if each.damage]
    for why in unreadable + damaged:
        tell(say("stats-left-out", why=why), "yellow", stderr=True)
    if review and (missing := statistics.unreviewed(choice)):
        with progress(say("review-working")) as advance:
            from engine.review import reviewer

            for done, entry in enumerate(missing):
                advance(done, len(missing))
                reviews.keep(entry.digest, reviewer.review(index.log(entry.id)[0]))
    records = statistics.records(choice)
    for path, export in ((csv, totals_csv), (history, history_csv)):
        if path:
            write_export(path, export(records), ".csv")
            tell(say("stats-written", file=str(path)), stderr=as_json)
    if as_json:
        print_json({"format": "tts-stats", "version": 1, "records": to_jsonable_python(records)})
        return
    _show(records)
    if not records:
        tell(say("stats-none-in", file=str(folder.games)))
    elif count := len(statistics.unreviewed(choice)):
        tell(say("stats-use-review", count=count), "dim")


def _show(records: "Sequence[Record]") -> None:
    from tts_bridge.cli.tables import show_table
    from tts_bridge.library.club.spreadsheet import COLUMNS

    for game, its in groupby(records, lambda record: record.game):
        tell(say("word-game", game=game), "bold")
        show_table([f"stats-{column}" for column in (*COLUMNS, "form")], map(_row, its))
        tell("")


def _row(record: "Record") -> tuple[str | int, ...]:
    return (
        record.player,
        record.games,
        f"{record.wins} ({record.wins / record.games:.0%})",
        f"{record.average_score:.1f}",
        "–" if record.accuracy is None else f"{record.accuracy:.0f}",
        record.violations,
        "".join("●" if result.won else "·" for result in record.history[-_FORM:]),
    )
