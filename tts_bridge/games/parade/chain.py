"""The line that the parade lies along: it is found once, and then follows its cards."""

from collections.abc import Collection, Sequence
from itertools import combinations, pairwise

from tts_bridge.table.geometry import Box

_ASIDE = 0.85
"""How far to the side of its neighbours a card of the parade may lie, in card widths."""
JOIN = 3.3
"""How far from the parade's end a card joins it."""
_NEXT = 1.6
"""How far apart neighbours lie at most."""


class Chain:
    def __init__(self, axis: Box, width: float, points: Sequence[complex]) -> None:
        self.axis, self._width = axis, width
        self._trace: dict[int, float] = {}
        """For each card width along the axis that the parade has reached, how far aside it lay there."""
        self._low, self._high = float("inf"), float("-inf")
        for point in points:
            self.add(point)

    def add(self, point: complex) -> None:
        local = self.axis.local(point) / self._width
        self._trace[round(local.real)] = local.imag
        self._low, self._high = min(self._low, local.real), max(self._high, local.real)

    def beyond(self, point: complex) -> float | None:
        """How far outside the stretch that the parade has reached the point is. None if it is off the line."""
        local = self.axis.local(point) / self._width
        along, aside = local.real, self._trace.get(round(local.real))
        if aside is None:
            aside = self._trace[min(self._trace, key=lambda step: abs(step - along))]
        return max(0.0, self._low - along, along - self._high) if abs(local.imag - aside) <= _ASIDE else None

    def touches(self, point: complex, members: Collection[complex], is_new: bool) -> bool:
        reach = (JOIN if is_new else _NEXT) * self._width
        return any(abs(point - member) <= reach for member in members)


def find_chain(
    points: Sequence[complex], width: float, chairs: Collection[Box]
) -> tuple[Box, list[complex]] | None:
    """The likeliest row of cards side by side: a long one, far from the players, whose cards do not overlap."""
    apart = [p for p in points if not any(0 < abs(p - other) < 0.6 * width for other in points)]
    best: tuple[float, Box, list[complex]] | None = None
    for first, last in combinations(apart if len(apart) > 1 else points, 2):
        if first == last:
            continue
        axis = Box(first, (last - first) / abs(last - first))
        length = abs(last - first)
        row = sorted(
            (local.real, point.real, point.imag)
            for point in points
            if abs((local := axis.local(point)).imag) <= width / 2 and -1e-6 <= local.real <= length + 1e-6
        )
        if all(after[0] - before[0] <= JOIN * width for before, after in pairwise(row)):
            members = [complex(x, z) for _, x, z in row]
            room = sum(min(chair.distance(point) for chair in chairs) for point in members) / len(members)
            merit = len(set(members).intersection(apart)) ** 0.7 * room + len(members)
            if not best or merit > best[0]:
                best = merit, axis, members
    return best[1:] if best else None
