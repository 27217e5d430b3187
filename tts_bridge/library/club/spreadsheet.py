"""The statistics as CSV that Excel opens rightly."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from tts_bridge.library.club.stats import Record
from tts_bridge.text import tr
from tts_bridge.text.escape import for_terminal

COLUMNS = ("player", "games", "wins", "average-score", "accuracy", "violations")
_HISTORY_COLUMNS = ("player", "date", "players", "score", "won", "accuracy", "violations", "log")
_NO_TEXT = re.compile(r"[=+\-@＝＋－＠]|[\d\W]*\d[\d\W]*(e[+-]?\d+)?$|(true|false)$", re.IGNORECASE)
"""What a spreadsheet would take for a formula, a number, a date or a truth value."""


def totals_csv(records: Sequence[Record], lang: str | None = None) -> bytes:
    """A row for each player and kind of game."""
    rows = (
        (each, (each.games, each.wins, each.average_score, each.accuracy, each.violations))
        for each in records
    )
    return _csv(COLUMNS, rows, lang)


def history_csv(records: Sequence[Record], lang: str | None = None) -> bytes:
    """A row for each player in each game, the oldest first."""
    results = [(record, result) for record in records for result in record.history]
    rows = []
    for record, each in sorted(results, key=lambda pair: (pair[1].started, pair[1].id)):
        when = f"{each.started.astimezone():%Y-%m-%d %H:%M}"
        figures = each.players, each.score, int(each.won), each.accuracy, each.violations
        rows.append((record, (when, *figures, _text(each.id))))
    return _csv(_HISTORY_COLUMNS, rows, lang)


def _csv(columns: Sequence[str], rows: Iterable[tuple[Record, Sequence[object]]], lang: str | None) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(tr(f"stats-{column}", lang) for column in ("game", *columns))
    for record, cells in rows:
        writer.writerow((tr("word-game", lang, game=record.game), _text(record.player), *cells))
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel reads the system's code page.


def _text(name: str) -> str:
    return for_terminal(f"'{name}" if _NO_TEXT.match(name) else name)
