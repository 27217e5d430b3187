"""The statistics as CSV that Excel opens rightly."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from tts_bridge.library.club.stats import Leaderboard, PlayerRecord
from tts_bridge.library.index import local_time
from tts_bridge.text import render, tr
from tts_bridge.text.escape import for_terminal, one_line

COLUMNS = ("player", "games", "wins", "average-score", "accuracy", "violations", "rating")
_HISTORY_COLUMNS = ("player", "date", "players", "score", "won", "accuracy", "violations", "log", "rating")
_NUMBER_WORDS = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?"
    "|nov(ember)?|dec(ember)?|[ap]m?|[et]|년|월|일|시|분|초|오전|오후|[年月日時时分秒]"
)
"""What English and Korean spreadsheets read as a part of a date, a time or a number."""
_FORMULA_OR_ERROR = tuple("=+-@#＝＋－＠＃")


def totals_csv(boards: Sequence[Leaderboard], lang: str | None = None) -> bytes:
    """A row for each player and kind of game."""
    rows = (
        (board, it, (it.games, it.wins, it.average_score, it.accuracy, it.violations, it.rating))
        for board in boards
        for it in board.records
    )
    return _csv(COLUMNS, rows, lang)


def history_csv(boards: Sequence[Leaderboard], lang: str | None = None) -> bytes:
    """A row for each player in each game, the oldest first."""
    results = [(board, it, result) for board in boards for it in board.records for result in it.history]
    rows = []
    for board, record, each in sorted(results, key=lambda row: (row[2].entry.started, row[2].entry.id)):
        when = f"{local_time(each.entry.started):%Y-%m-%d %H:%M}"
        figures = len(each.entry.players), each.score, int(each.won), each.accuracy, each.violations
        rows.append((board, record, (when, *figures, _text(each.entry.id), each.rating)))
    return _csv(_HISTORY_COLUMNS, rows, lang)


def _csv(
    columns: Sequence[str],
    rows: Iterable[tuple[Leaderboard, PlayerRecord, Sequence[object]]],
    lang: str | None,
) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(tr(f"stats-{column}", lang) for column in ("game", *columns))
    for board, record, cells in rows:
        writer.writerow(
            (_text(render(board.category.name, lang)), _text(one_line(record.player.name)), *cells)
        )
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel reads the system's code page.


def _text(name: str) -> str:
    """With an apostrophe before it, if a spreadsheet would take it for something other than text."""
    words = re.findall(r"[^\W\d]+", name.lower())
    is_number = re.search(r"\d", name) and all(re.fullmatch(_NUMBER_WORDS, word) for word in words)
    is_special = is_number or name.startswith(_FORMULA_OR_ERROR) or name.lower() in ("true", "false")
    return for_terminal(f"'{name}" if is_special else name)
