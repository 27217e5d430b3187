"""The line that the parade lies along: it is found once, and then follows its cards."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations, pairwise
from math import inf

from engine.timeline.geometry import Box

# Distances, in card widths.
JOINS = 3.3
"""From the parade's end, for a card that is played."""
NEIGHBOURS = 1.6
"""Between two cards of the parade, when it is spread out."""
_ASIDE = 0.85
"""To the side of the cards that lay there before."""
_SLOP = 0.5
_OVERLAP = 0.6


class Chain:
    def __init__(self, axis: Box, width: float, points: Sequence[complex]) -> None:
        self.axis, self._width = axis, width
        self._trace: dict[int, float] = {}
        """For each step along the axis that the parade has reached, how far aside it lay there."""
        self._low, self._high = inf, -inf
        for point in points:
            self._reach(point)

    def join(self, members: list[complex], candidates: Mapping[complex, float]) -> Iterator[complex]:
        """Those on the line: where the parade has been, or within their distance of one of its cards."""
        waiting = dict(candidates)
        while joining := [
            point for point, distance in waiting.items() if self._takes(point, distance, members)
        ]:
            for point in joining:
                self._reach(point)
                members.append(point)
                del waiting[point]
                yield point

    def has_reached(self, points: Sequence[complex]) -> bool:
        return all(self._takes(point, 0, []) for point in points)

    def _takes(self, point: complex, distance: float, members: list[complex]) -> bool:
        local = self.axis.local(point) / self._width
        along, step = local.real, round(local.real)
        nearest = step if step in self._trace else min(self._trace, key=lambda other: abs(other - along))
        if abs(local.imag - self._trace[nearest]) > _ASIDE:
            return False
        is_within = self._low - _SLOP <= along <= self._high + _SLOP
        return is_within or any(abs(point - member) <= distance * self._width for member in members)

    def _reach(self, point: complex) -> None:
        local = self.axis.local(point) / self._width
        self._trace[round(local.real)] = local.imag
        self._low, self._high = min(self._low, local.real), max(self._high, local.real)


def find_row(points: Sequence[complex], width: float, chairs: Collection[Box]) -> list[complex]:
    """The likeliest parade, from end to end: a long row, far from the players, whose cards do not overlap."""
    apart = {point for point in points if not any(0 < abs(point - p) < _OVERLAP * width for p in points)}
    room = {point: min(chair.distance(point) for chair in chairs) for point in points}
    ends = [point for point in room if point in apart or len(apart) < 2]
    rows = (_row_between(first, last, points, width) for first, last in combinations(ends, 2))

    def merit(row: list[complex]) -> float:
        return float(
            len(apart.intersection(row)) ** 0.7 * sum(map(room.__getitem__, row)) / len(row) + len(row)
        )

    return max(filter(None, rows), key=merit, default=[])


def _row_between(first: complex, last: complex, points: Sequence[complex], width: float) -> list[complex]:
    length = abs(last - first)
    line = Box((first + last) / 2, (last - first) / length, length)
    row = sorted((p for p in points if line.distance(p) <= width / 2), key=lambda p: line.local(p).real)
    return row if all(abs(after - before) <= JOINS * width for before, after in pairwise(row)) else []
