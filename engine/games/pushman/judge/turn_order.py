"""Who may be expected to play next, as far as the lays tell before they are read as plays."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from engine.cards import Seat
from engine.games.pushman.judge.lays import Lay
from engine.referee.seating import Seating
from engine.timeline import Frame
from engine.timeline.seats import Hands


class TurnOrder:
    def __init__(
        self, frames: Sequence[Frame], hands: Hands, lays: Sequence[Lay], leavers: Mapping[Seat, int]
    ) -> None:
        made = (lay for lay in lays if lay.until is None and not lay.is_abandoned)
        turns = [(seat, next(turn).at) for seat, turn in groupby(made, lambda lay: lay.seat)]
        seating = Seating(frames, hands, turns[0][1] - 1 if turns else len(frames) - 1, turns, leavers)
        self.seats, self._leavers = seating.seats, seating.leavers
        self._moved = min((at for at, _, _ in hands.chair_changes), default=None)
        draws = sorted((each.drawn, each.seat) for own in hands.holdings.values() for each in own)
        self._joined = {seat: at for at, seat in reversed(draws)}

    def setting(self) -> object:
        """What its answers depend on, but for the changes of chairs."""
        return self.seats, self._leavers, self._joined

    def after(self, previous: Seat) -> list[Seat]:
        """Every seat, from the next one round to this."""
        index = self.seats.index(previous) + 1 if previous in self.seats else 0
        return [*self.seats[index:], *self.seats[:index]]

    def due(self, previous: Seat, at: int) -> list[Seat]:
        """The next seat, and those after it while people who come, go or change chairs may be passed over."""
        seats = self.after(previous)
        if previous not in seats:
            return seats
        if self._moved is not None and self._moved <= at:
            return seats[:-1]
        for index, seat in enumerate(seats, 1):
            if self._joined.get(seat, 0) < at <= self._leavers.get(seat, at):
                return seats[:index]
        return seats
