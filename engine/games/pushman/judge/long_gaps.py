"""After a gap too long to search, the plays are guessed and the rows are taken as they lie."""

from collections.abc import Sequence
from itertools import chain, zip_longest

from engine.cards import Seat
from engine.games.pushman.judge.actions import Action
from engine.games.pushman.judge.lays import Lay
from engine.games.pushman.judge.plays import PossiblePlay
from engine.games.pushman.judge.single_frame import Piles, lying_heroes, numbered, read_piles
from engine.games.pushman.judge.table_row import Rows, team_of
from engine.timeline import Frame

LONG = 14
"""The most cards that may first show in one frame, for their order to be searched for."""


def rows_after(rows: Rows, frame: Frame) -> tuple[Rows, bool]:
    """The rows as they lie, with the numbers that they had, and whether they are clear."""
    teams = {team_of(card) for row in rows for pile in row.piles() for card in pile}
    lying, is_clear = read_piles(frame, lying_heroes(frame, teams))
    found = []
    for row in rows:
        if piles := min(lying, key=lambda piles: _remoteness(piles, row.spots[0], frame), default=None):
            lying.remove(piles)
            first, last = (abs(frame.point(piles[index][0]) - row.spots[0]) for index in (0, -1))
            (read,) = numbered(frame, [piles if first <= last else piles[::-1]])
            found.append(read._replace(number=row.number))
    return tuple(found), is_clear and not lying and len(found) == len(rows)


def guessed_plays(lays: Sequence[Lay], rows: Rows, order: Sequence[Seat]) -> list[PossiblePlay]:
    """One for each card, with the seats taking turns. A card that lies in no row is written as a discard."""
    row_of = {card: row for row in rows for pile in row.piles() for card in pile}
    turns = zip_longest(*([lay for lay in lays if lay.seat == seat] for seat in order))
    actions = [
        Action(lay, "play" if lay.card in row_of else "discard", lay.at, lay.at, 0, row_of.get(lay.card))
        for lay in chain.from_iterable(turns)
        if lay
    ]
    return [PossiblePlay((action,), rows, 0, False) for action in actions]


def _remoteness(piles: Piles, start: complex, frame: Frame) -> float:
    return min(abs(frame.point(piles[index][0]) - start) for index in (0, -1))
