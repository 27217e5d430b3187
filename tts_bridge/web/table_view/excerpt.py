"""Which snapshots of a capture belong to one game, and which of them goes with each of its steps."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise, takewhile
from typing import NamedTuple

from tts_bridge.web.table_view.changes import TableChange

AFTERMATH = 60
"""Seconds after a game's last step for which people may still be laying out its result."""
_ROUNDING = 0.051
"""A log gives its times in tenths of a second."""


class Excerpt(NamedTuple):
    changes: list[TableChange]
    """The first holds the whole table."""
    exact: list[int]
    """The index of the change at the start, and then of the one that shows each step."""
    tidied: list[int]
    """The same, once people have finished with each step."""


def excerpt(
    changes: Sequence[TableChange], started: float, steps: Sequence[float], running: bool
) -> Excerpt | None:
    """None unless these are clearly the game's own snapshots, as another's could give its cards away.

    `changes` begin with the last snapshot before the game, if there is one. `steps` count from its start.
    """
    times = list(accumulate((change.time for change in changes), max))
    runs = [run for run, _ in groupby(change.run for change in changes)]
    start = _exact_start(times, started, steps)
    if start is None or len(runs) > len(set(runs)):  # Runs that take turns are two tables with one id.
        return None
    indexes = (min(bisect_left(times, start + step - _ROUNDING), len(times) - 1) for step in steps)
    marks = list(accumulate(indexes, max))
    first = max(0, min([times.index(start), *(mark - 1 for mark in marks[:1])]))
    last = len(changes) - 1 if running else _last_public(changes, max([first, *marks]))
    kept = _without_rewound(changes, range(first, last + 1), {first, *marks})
    marks = [bisect_left(kept, mark) for mark in marks]
    folded = [_fold(changes[before + 1 : index + 1]) for before, index in pairwise([-1, *kept])]
    tidied = [_last_settled(folded, begin, following) for begin, following in pairwise(marks)]
    exact, end = [0, *marks][:-1], len(folded) - 1 if running else max([0, *marks])
    return Excerpt(folded, [*exact, end], [*exact[:1], *tidied, end])


def _exact_start(times: list[float], started: float, steps: Sequence[float]) -> float | None:
    """A log gives its start in whole seconds. It means the snapshot after which most steps have one too."""

    def fitting(start: float) -> int:
        nearest = (bisect_left(times, start + step - _ROUNDING) for step in steps)
        pairs = zip(nearest, steps, strict=True)
        return sum(index < len(times) and times[index] <= start + step + _ROUNDING for index, step in pairs)

    best = max((time for time in times if started <= time < started + 1), key=fitting, default=None)
    return best if best is not None and 2 * fitting(best) >= len(steps) else None


def _last_public(changes: Sequence[TableChange], end: int) -> int:
    """What follows the end is shown while cards are only laid face up: anything else may be the next deal."""

    def is_public(change: TableChange) -> bool:
        arrivals = (change.things.get(key) for key in change.places.values() if key)
        in_time = change.run == changes[end].run and change.time <= changes[end].time + AFTERMATH
        return in_time and all(thing and "top" in thing and "hidden" not in thing for thing in arrivals)

    return end + sum(1 for _ in takewhile(is_public, changes[end + 1 :]))


def _without_rewound(changes: Sequence[TableChange], indexes: range, marks: set[int]) -> list[int]:
    """What a run shows after its last step is left out if another run follows: it was undone."""
    *earlier, latest = (list(run) for _, run in groupby(indexes, key=lambda index: changes[index].run))
    ends = [max(marks.intersection(run), default=-1) for run in earlier]
    return [index for run, end in zip(earlier, ends, strict=True) for index in run if index <= end] + latest


def _fold(changes: Sequence[TableChange]) -> TableChange:
    return changes[-1]._replace(
        things={key: thing for change in changes for key, thing in change.things.items()},
        places={card: key for change in changes for card, key in change.places.items()},
    )


def _last_settled(changes: Sequence[TableChange], begin: int, following: int) -> int:
    """People tidy up after a move, so it is best seen just before the next, with nothing in the air."""
    return next((index for index in reversed(range(begin, following)) if changes[index].settled), begin)
