"""What one search leaves for the next, so that a game in progress is not searched again from the deal."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple, TypeAlias

from engine.games.pushman.judge.lays import Lay
from engine.games.pushman.judge.readings import PartialReading
from engine.games.pushman.judge.table_row import Rows
from engine.timeline.seats import Hands

Fact: TypeAlias = tuple[int, object]
"""Something that hindsight has made of the frames, with the first frame that it bears on."""


class Branches(NamedTuple):
    """The ways in which a reading may go on."""

    reading: PartialReading
    onward: list[PartialReading]
    horizon: int
    """They do not depend on any later frame, nor on a fact about one."""


class SearchMemory:
    def __init__(self) -> None:
        self._setting: object = None
        self._facts: set[Fact] = set()
        self._start = PartialReading(0, (), 0, ())
        self._branches: dict[int, Branches] = {}

    def begin(self, rows: Rows, setting: object, facts: set[Fact]) -> PartialReading:
        """Forget what no longer holds, and give the empty reading. The setting bears on every frame."""
        if (rows, setting) != (self._start.rows, self._setting):
            self._start, self._branches = PartialReading(0, (), 0, rows), {}
        changed = min((at for at, _ in facts ^ self._facts), default=inf)
        self._branches = {key: each for key, each in self._branches.items() if each.horizon < changed}
        self._setting, self._facts = setting, facts
        return self._start

    def recall(self, reading: PartialReading) -> Branches | None:
        return self._branches.get(id(reading))

    def keep(self, branches: Branches) -> Branches:
        self._branches[id(branches.reading)] = branches
        return branches


def facts_of(lays: Sequence[Lay], hands: Hands, end: int) -> Iterator[Fact]:
    yield end, "end"
    for lay in lays:
        yield lay.at, lay.description()
        yield lay.next_turn, ("next turn", lay.bit)
        yield lay.deadline, ("deadline", lay.bit)
    for card, holdings in hands.holdings.items():
        for seat, drawn, until in holdings:
            yield drawn, (card, seat)
            if until:
                yield until, card
    for change in hands.chair_changes:
        yield change[0], change
