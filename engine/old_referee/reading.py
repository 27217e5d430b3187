"""Read the ledger's marks as plays: a beam search for the reading with the least amiss."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence, Set
from functools import partial
from itertools import takewhile
from math import inf
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from engine.cards import Seat
from engine.message import Message
from engine.old_referee.frame import Mark, Tokens
from engine.state import Move

UNUSUAL, ILLEGAL, OUT_OF_TURN = 10, 20, 40
"""The costs of a reading. Those below UNUSUAL only break ties."""
_BEAM = 16
_SLACK = OUT_OF_TURN + ILLEGAL
"""A reading is dropped once it costs this much more than one that has got as far."""
_LOST = 14
"""With more marks than this in one frame, their order is guessed and not searched for."""


class Play(NamedTuple):
    seat: Seat
    move: Move
    tokens: Tokens
    """The cards that left the hand."""
    at: int
    marks: tuple[Mark, ...] = ()
    cost: int = 0
    flaw: Message | None = None
    """What is wrong with it that the move's notation cannot show."""
    uncertain: bool = False


class Reading(NamedTuple):
    """Some plays, and the marks that they leave to be explained."""

    cost: int
    plays: tuple[Play, ...]
    left: tuple[Mark, ...]

    def horizon(self, gaps: Set[int]) -> int:
        """The latest frame in which the next play may show.

        That is the first mark's, unless its play may have been taken back and made again in a gap.
        """
        first = self.left[0]
        others = (mark for mark in self.left if mark.seat != first.seat and not mark.slide)
        following = next(others, first) if gaps else first
        return following.at if following.at in gaps else first.at

    def closing_plays(self, frame: int) -> list[Play]:
        """The plays at the end of the reading that are of this frame, in order."""
        return [*takewhile(lambda play: play.at == frame, reversed(self.plays))][::-1]


Continuations: TypeAlias = Callable[[Reading, Seat | None], Iterable[Play]]
"""The plays that could follow a reading, given whose turn it is."""


def lost_frames(marks: Iterable[Mark]) -> set[int]:
    return {at for at, count in Counter(mark.at for mark in marks).items() if count > _LOST}


def read(
    marks: Sequence[Mark],
    next_plays: Continuations,
    next_seat: Callable[[Play], Seat],
    gaps: set[int],
) -> list[Play]:
    """The best reading. The plays of a gap are uncertain if another is as good, or if none is legal."""
    search = partial(_search, marks, next_plays, next_seat, gaps, lost_frames(marks))
    best, *_ = search(limit=ILLEGAL) or search(limit=inf)  # Most games have a legal reading, soon found.
    return _in_time(list(best.plays), gaps)


def _search(
    marks: Sequence[Mark],
    next_plays: Continuations,
    next_seat: Callable[[Play], Seat],
    gaps: set[int],
    lost: set[int],
    limit: float,
) -> list[Reading]:
    """Whole readings, the best first, in which each step costs less than the limit."""
    levels: dict[int, list[Reading]] = defaultdict(list, {len(marks): [Reading(0, (), tuple(marks))]})
    for count in range(len(marks), 0, -1):
        readings = levels.pop(count, [])
        cheapest = min([each.cost for level in (readings, *levels.values()) for each in level], default=0)
        for reading in _best([each for each in readings if each.cost <= cheapest + _SLACK], gaps, lost):
            cost, plays, left = reading
            due = next_seat(plays[-1]) if plays else None
            if left[0].skip is not None and left[0].skip < limit:
                levels[count - 1].append(Reading(cost + left[0].skip, plays, left[1:]))
            for play in next_plays(reading, due):
                amiss = play.cost + (OUT_OF_TURN if due not in (None, play.seat) else 0)
                amiss += UNUSUAL * (play.marks[0].earliest > left[0].at and play.at in gaps)
                if amiss < limit:
                    is_guess = play.at in lost or (play.at in gaps and amiss >= ILLEGAL)
                    rest, play = _after(left, play.marks), play._replace(uncertain=is_guess)
                    levels[len(rest)].append(Reading(cost + amiss, (*plays, play), rest))
    return _best(levels[0], gaps, lost)


def _in_time(plays: list[Play], gaps: set[int]) -> list[Play]:
    """A play that was made again within a gap is of that gap, and a mended play keeps its turn."""
    for index in range(1, len(plays)):
        if plays[index].at < plays[index - 1].at in gaps:
            plays[index] = plays[index]._replace(at=plays[index - 1].at)
    for index in reversed(range(1, len(plays))):
        if plays[index].at < plays[index - 1].at:
            plays[index - 1] = plays[index - 1]._replace(at=plays[index].at)
    return plays


def _after(left: tuple[Mark, ...], used: tuple[Mark, ...]) -> tuple[Mark, ...]:
    if left[: len(used)] == used:
        return left[len(used) :]
    return tuple([mark for mark in left if mark not in used])


def _best(readings: list[Reading], gaps: set[int], lost: set[int]) -> list[Reading]:
    """The readings worth going on with. Of those that have reached the same point, only one is."""
    if len(readings) < 2:
        return readings
    readings.sort(key=attrgetter("cost"))
    best: dict[object, Reading] = {}
    for reading in readings:
        cost, plays, left = reading
        if len(best) == (1 if left and left[0].at in lost else _BEAM):
            break
        within_frame = bool(left and plays and left[0].at <= plays[-1].at)
        point = id(reading) if within_frame else (left, plays[-1].seat if left and plays else None)
        if (rival := best.setdefault(point, reading)) is not reading and cost - rival.cost < UNUSUAL:
            best[point] = rival._replace(plays=_doubted(rival.plays, plays, gaps))
    return list(best.values())


def _doubted(plays: tuple[Play, ...], rivals: tuple[Play, ...], gaps: set[int]) -> tuple[Play, ...]:
    others = {(turn, play.seat, play.move) for turn, play in enumerate(rivals)}
    return tuple(
        play._replace(uncertain=True)
        if play.at in gaps and (turn, play.seat, play.move) not in others
        else play
        for turn, play in enumerate(plays)
    )
