"""Who is playing, in which order, and who has come late or left. The players are those who play."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from statistics import median
from typing import TypeAlias

from engine.cards import Seat
from engine.timeline import Frame
from engine.timeline.seats import Hands

Turns: TypeAlias = Sequence[tuple[Seat, int]]
"""Who made each play, and in which frame."""

_WHOLE_HAND = 2 / 3
"""A seat is dealt in once it holds this share of the usual hand. A card or two may be passing through."""
_GONE_AFTER = 2
"""A seat that is passed over so often, and never plays again, has left."""


class Seating:
    def __init__(
        self,
        frames: Sequence[Frame],
        hands: Hands,
        deal: int,
        turns: Turns,
        leavers: Mapping[Seat, int],
        finished: bool = False,
    ) -> None:
        self._frames, self._hands, self._turns = frames, hands, turns
        self._first = dict(reversed(turns))
        self._dealt_in = self._when_dealt_in(deal)
        self._late = {seat for seat in self._first if self._dealt_in.get(seat, deal) > turns[0][1]}
        self._chairs = self._direction(tuple(dict.fromkeys((*frames[-1].table.chairs, *self._first))))
        waiting = [
            seat
            for seat, at in self._dealt_in.items()
            if seat not in self._first and not self._passes(seat, at)
        ]
        players = {*self._first, *(() if finished and len(self._first) > 1 else waiting)}
        self.seats = tuple(seat for seat in self._chairs if seat in players)
        """In the order of their turns. Until its turn has passed, a seat that is dealt in counts too."""
        self.leavers = {seat: at for seat in self._first if (at := self._when_gone(seat))}
        """In which frame a seat left, whether or not the host said so."""
        self.leavers |= {seat: at for seat, at in leavers.items() if seat in players}

    @property
    def remaining(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat not in self.leavers)

    def allows(
        self, previous: tuple[Seat, int], turn: tuple[Seat, int], due: Seat, finished: Sequence[Seat]
    ) -> bool:
        """Whether people's coming and moving lets this play be made though the rules have another seat due.

        Those who have `finished` have no more turns.
        """
        (before, earlier), (seat, at) = previous, turn
        if seat in self._late and self._first[seat] == at:
            return True
        chairs = {player: {player, self._hands.chair(player, at)} for player in self.seats}
        starts = set(chairs[before])
        if before in self._late and self._first[before] == earlier:  # That play need not move the turn on.
            starts |= chairs[self._turns[self._turns.index(previous) - 1][0]]
        is_usual = len(starts) == len(chairs[seat]) == len(chairs[due]) == 1
        if seat == before or (is_usual and not self._has_yet_to_join(due, at)):
            return False
        gone = {player for player, left in self.leavers.items() if left < at}.union(finished)
        waiting = [
            own for player, own in chairs.items() if not (player in gone or self._has_yet_to_join(player, at))
        ]
        ways = [set(self._between(start, end, self._chairs)) for start in starts for end in chairs[seat]]
        return any(not any(own <= way for own in waiting) for way in ways)

    def _has_yet_to_join(self, seat: Seat, at: int) -> bool:
        """Of a seat that was dealt in from the start, only the first skip is a mistake."""
        if self._first.get(seat, at + 1) <= at:
            return False
        return seat in self._late or seat not in self._first or self._passes(seat, 0)[:1] != [at]

    def _when_dealt_in(self, deal: int) -> dict[Seat, int]:
        draws: dict[Seat, list[int]] = {}
        for card, holdings in self._hands.holdings.items():
            seat, drawn, until = holdings[-1]
            if until is None and self._frames[-1].shown.get(card, drawn + 1) > drawn:
                draws.setdefault(seat, []).append(drawn)
        sizes = Counter(seat for seat, frames in draws.items() for drawn in frames if drawn <= deal)
        enough = max(1, round(_WHOLE_HAND * median(sizes.values() or [1])))
        return {seat: sorted(frames)[enough - 1] for seat, frames in draws.items() if len(frames) >= enough}

    def _direction(self, clockwise: tuple[Seat, ...]) -> tuple[Seat, ...]:
        """The way round in which fewer players are passed over. Those who have moved do not tell."""
        players = [seat for seat in clockwise if seat in self._first]

        def steps_amiss(order: Sequence[Seat]) -> int:
            return sum(
                bool(self._between(a, b, order))
                and all(self._hands.chair(seat, at) == seat for seat in (a, b))
                for (a, _), (b, at) in pairwise(self._turns)
            )

        amiss = steps_amiss(players)
        return clockwise[::-1] if amiss and steps_amiss(players[::-1]) < amiss else clockwise

    def _passes(self, seat: Seat, since: int) -> list[int]:
        """The frames of the plays that passed over a seat."""
        if seat not in self._chairs:
            return [since]
        return [
            at
            for (before, _), (player, at) in pairwise(self._turns)
            if at > since and seat in self._between(before, player, self._chairs)
        ]

    def _when_gone(self, seat: Seat) -> int | None:
        """Just before its turn first went by, if it has no more plays and is plainly not coming back."""
        latest = max(at for player, at in self._turns if player == seat)
        if not (passes := self._passes(seat, latest)):
            return None
        frame, chair = self._frames[passes[0]], self._hands.chair(seat, passes[0])
        is_away = chair in self._frames[latest].table.people and chair not in frame.table.people
        goes_on = any(drawn > frame.number for drawn in self._draws())
        is_cleared = goes_on and not frame.hand(chair)
        return passes[0] - 1 if len(passes) >= _GONE_AFTER or is_away or is_cleared else None

    def _draws(self) -> Iterator[int]:
        """The frame of each card's latest draw. Taking up a card that everybody has seen is none."""
        shown = self._frames[-1].shown
        for card, (*_, latest) in self._hands.holdings.items():
            if shown.get(card, latest.drawn) >= latest.drawn:
                yield latest.drawn

    @staticmethod
    def _between(start: Seat, end: Seat, order: Sequence[Seat]) -> Sequence[Seat]:
        index = order.index(start) + 1
        onward = [*order[index:], *order[:index]]
        return onward[: onward.index(end)]
