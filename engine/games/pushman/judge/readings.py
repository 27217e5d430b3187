"""One way to read the lays as plays, and how readings that come to the same point are compared."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.games.pushman.judge.costs import UNUSUAL
from engine.games.pushman.judge.plays import PossiblePlay
from engine.games.pushman.judge.strays import RowChange
from engine.games.pushman.judge.table_row import Rows, TableRow
from engine.timeline import CardId, Frame


class ReadPlay(NamedTuple):
    """A play of a reading, and how the rows lay after it."""

    play: PossiblePlay
    rows: Rows
    """None at all within a long gap, where they are not known."""
    strays: tuple[RowChange, ...] = ()
    """What changed before the next play. `rows` has it so."""
    uncertain: bool = False
    is_resumed: bool = False
    """It is the last of a long gap, and `rows` were read from the table."""
    is_unclear: bool = False
    """Those rows could not be told apart for sure."""


class PartialReading(NamedTuple):
    """Some plays, and the lays that are accounted for."""

    cost: int
    plays: tuple[ReadPlay, ...]
    explained: int
    """The sum of their bits."""
    rows: Rows
    clock: int = 0
    """No later play can have been made before this frame."""
    amiss: Mapping[CardId, TableRow] = {}
    """The cards that a mistake has put where they are, each with the row as it was."""
    spent: frozenset[CardId] = frozenset()

    def may_play(self, card: CardId) -> bool:
        """A card is played a second time only if it was taken out of its row."""
        if card not in self.spent:
            return True
        return card in self.amiss and all(card not in pile for row in self.rows for pile in row.piles())


class Rivals:
    """Readings that have come to the same point go on as one. Where they differ, a gap is uncertain."""

    def __init__(self, frames: Sequence[Frame]) -> None:
        self._frames = frames
        self._best: dict[object, PartialReading] = {}
        self._doubted: set[tuple[int, int]] = set()

    def is_new(self, reading: PartialReading, is_whole: bool) -> bool:
        """Ask about the cheapest first."""
        seat = reading.plays[-1].play.seat if reading.plays and not is_whole else None
        point = is_whole, reading.explained, seat, *[row.cards for row in reading.rows]
        best = self._best.setdefault(point, reading)
        if best is not reading and reading.cost - best.cost < UNUSUAL:
            for turn, (ours, theirs) in enumerate(zip(best.plays, reading.plays, strict=False)):
                if ours.play is not theirs.play and ours.play.written != theirs.play.written:
                    self._doubted.add((turn, ours.play.actions[0].lay.bit))
        return best is reading

    def marked(self, reading: PartialReading) -> PartialReading:
        plays = list(reading.plays)
        for turn, bit in self._doubted:
            lay = plays[turn].play.actions[0].lay if turn < len(plays) else None
            if lay and lay.bit == bit and self._frames[lay.at].table.gap:
                plays[turn] = plays[turn]._replace(uncertain=True)
        return reading._replace(plays=tuple(plays))
