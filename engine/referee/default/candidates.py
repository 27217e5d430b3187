"""Matches moves with the cards that were laid."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from engine.cards import Cards, Seat, kind, without
from engine.drawn_by_move import with_top_cards
from engine.game import Game
from engine.message import IllegalMove
from engine.referee.default.events import CardEvent
from engine.referee.default.steps import MISTAKE, SLIGHT, SearchStep
from engine.referee.default.whereabouts import Whereabouts
from engine.state import Move, State

_OTHER_ORDER = SLIGHT / 10
"""Of two moves with the same cards, the one that has them as they were laid comes first."""


class MatchedMove(NamedTuple):
    seat: Seat
    move: Move
    laid: tuple[int, ...]
    """The events of the cards that it spends."""
    cost: float
    face_down: bool
    is_tied: bool = False
    """The table cannot tell it from another move with the same cards."""


class Matcher:
    """For one seat and one event, with the cards lying as `state` has them."""

    def __init__(
        self,
        events: Sequence[CardEvent],
        step: SearchStep,
        state: State,
        index: int,
        seat: Seat,
        strict: bool = True,
    ) -> None:
        """Unless `strict`, one move may have cards that were laid open and others that were not."""
        self._events, self._state, self._index, self._seat = events, state, index, seat
        laid = [(i, e) for i, e in step.unexplained(events) if e.kind == "laid" and i >= index]
        own = [(i, e) for i, e in laid if e.seat in (seat, "") and e.face in state.hand(seat)]
        first = own[0][1] if own else events[index]
        ends = (e.at for _, e in laid if e.at >= first.at and self._ends_move(first, e, strict))
        self.end = next(ends, inf)
        """The frame in which a further move began."""
        self.run = [
            i
            for i, e in own
            if e.at == first.at or (e.at <= self.end and not self._ends_move(first, e, strict))
        ]
        """The events of the seat's next cards, as far as they could be one move."""

    @property
    def cards(self) -> Cards:
        return tuple(self._events[index].face for index in self.run)

    def candidates(self, game: Game, whereabouts: Whereabouts, moves: Iterable[Move]) -> list[MatchedMove]:
        """The best costs nothing, unless it plainly does not fit the table."""
        found = list(self._matching(game, whereabouts, moves))
        least = min((each.cost for each in found), default=0)
        looks = [(each.laid, each.cost) for each in found]
        return [
            each._replace(cost=each.cost - least * (least < MISTAKE), is_tied=looks.count(look) > 1)
            for each, look in zip(found, looks, strict=True)
        ]

    def _ends_move(self, first: CardEvent, later: CardEvent, strict: bool) -> bool:
        """While nobody is due, all may move at once, so only a move of another sort ends it."""
        is_anothers = self._state.due is not None and later.seat != first.seat
        return is_anothers or (strict and later.is_open != first.is_open)

    def _matching(self, game: Game, whereabouts: Whereabouts, moves: Iterable[Move]) -> Iterator[MatchedMove]:
        """The moves that spend the first cards of the run, and that the event is a part of."""
        event, state, seat, in_run = self._events[self._index], self._state, self._seat, set(self.cards)
        if event.kind == "drawn":
            state = with_top_cards(state, game.deck(seat), (event.face,))
        for move in (move for move in moves if in_run.issuperset(move.cards)):
            try:
                acted = game.act(state, seat, move)
            except IllegalMove:
                continue
            laid = self._first(move.cards or without(state.hand(seat), acted.hand(seat)))
            if laid is not None and (self._index in laid or _arrives(event, state, acted)):
                events = [self._events[index] for index in laid]
                left_over, is_reordered = len(self.run) - len(laid), list(laid) != sorted(laid)
                cost = whereabouts.misfit(seat, events, state, acted)
                cost += SLIGHT * left_over + _OTHER_ORDER * is_reordered
                yield MatchedMove(seat, move, laid, cost, whereabouts.is_face_down(move, state, acted))

    def _first(self, cards: Cards) -> tuple[int, ...] | None:
        """The events of these cards, if no other card of the run was laid before them."""
        left, found = list(self.run), []
        for card in cards:
            if (index := next((each for each in left if self._events[each].face == card), None)) is None:
                return None
            left.remove(index)
            found.append(index)
        is_first = not (left and found) or self._events[max(found)].at <= self._events[left[0]].at
        return tuple(found) if is_first else None


def _arrives(event: CardEvent, before: State, after: State) -> bool:
    """Whether the move brings the event's card where it came."""
    if event.kind == "laid":
        return False
    on_table = [place for place in after.places if kind(place) != "hand"]
    places = [f"hand:{event.seat}"] if event.seat else on_table
    return any(after.at(place).count(event.face) > before.at(place).count(event.face) for place in places)
