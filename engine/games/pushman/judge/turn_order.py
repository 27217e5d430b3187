"""Who may be expected to play next, as far as the lays tell before they are read as plays."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from operator import itemgetter

from engine.cards import Seat
from engine.games.pushman.judge.lays import Lay
from engine.referee.seating import Seating, Turns
from engine.timeline import Frame
from engine.timeline.seats import Hands


class TurnOrder:
    def __init__(
        self, frames: Sequence[Frame], hands: Hands, lays: Sequence[Lay], leavers: Mapping[Seat, int]
    ) -> None:
        made = [lay for lay in lays if lay.until is None and not lay.is_abandoned]
        playing = {lay.seat for lay in made}
        chairs = [
            seat for seat in dict.fromkeys((*frames[-1].table.chairs, *sorted(playing))) if seat in playing
        ]
        _, turns = min((_turns(made, order) for order in (chairs, chairs[::-1])), key=itemgetter(0))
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


def _turns(lays: Sequence[Lay], order: Sequence[Seat]) -> tuple[int, Turns]:
    """How many seats are passed over if play goes that way round, and the turns.

    The lays of one frame show no order, so they are taken as they suit it.
    """
    turns, passed, place = list[tuple[Seat, int]](), 0, {seat: index for index, seat in enumerate(order)}
    for at, together in groupby(lays, lambda lay: lay.at):
        seats = list(dict.fromkeys(lay.seat for lay in together))
        while seats:
            latest = turns[-1][0] if turns else seats[0]
            steps, seat = min(((place[each] - place[latest]) % len(order), each) for each in seats)
            seats.remove(seat)
            if steps or not turns:
                turns.append((seat, at))
                passed += steps > 1
    return passed, turns
