"""Simulated time, so that an evening passes in seconds."""

import heapq
from collections.abc import Callable
from itertools import count

FRAMES_A_SECOND = 60


class Clock:
    """Everything happens in some frame, in the order in which it was asked for."""

    def __init__(self, start: float) -> None:
        self.frame = 0
        self._start = start
        self._due: list[tuple[int, int, Callable[[], object]]] = []
        self._order = count()

    @property
    def now(self) -> float:
        return self._start + self.frame / FRAMES_A_SECOND

    def later(self, seconds: float, action: Callable[[], object]) -> None:
        """No sooner than in the next frame."""
        frame = self.frame + max(1, round(seconds * FRAMES_A_SECOND))
        heapq.heappush(self._due, (frame, next(self._order), action))

    def run(self, seconds: float) -> None:
        end = self.frame + round(seconds * FRAMES_A_SECOND)
        while self._due and self._due[0][0] <= end:
            self.frame, _, action = heapq.heappop(self._due)
            action()
        self.frame = end

    def clear(self) -> None:
        self._due.clear()
