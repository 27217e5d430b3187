"""Whose hand each card is of, and which player sits in which chair.

A *chair* is a colour's hand zone. A player who moves to another chair keeps the name of the first.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from engine.cards import Seat
from engine.timeline.frames import AWAY, Frame
from engine.timeline.identity import CardId
from engine.timeline.nearness import ON_TOP
from engine.timeline.table import Stack

_BEFORE_THE_HAND = 2.5
"""How far from a hand zone a drawn card may fall short, and still be that hand's."""


class Holding(NamedTuple):
    """A card is a player's from the frame in which it was drawn until it goes to a deck or another player.

    Playing it, or putting it down on the way, does not end that.
    """

    seat: Seat
    drawn: int
    until: int | None = None


class Hands:
    """The hands of one game, with hindsight. Players are followed from chair to chair from frame `start`."""

    def __init__(self, frames: Sequence[Frame], start: int) -> None:
        self._frames, self._start = frames, start
        self.holdings: dict[CardId, list[Holding]] = defaultdict(list)
        self.chair_changes: list[tuple[int, Seat, Seat]] = []
        """In which frame which player moved to which chair."""
        self._player_in: dict[Seat, Seat] = {}
        self._put_down: dict[CardId, int] = {}
        """The cards that have left a deck for no hand so far, and when."""
        for frame in frames[1:]:
            if frame.number > start and frame.table.people != frames[frame.number - 1].table.people:
                self._follow_people(frame)
            for card in frame.moved:
                self._follow_card(card, frame)

    def holding(self, card: CardId, at: int) -> Holding | None:
        for holding in reversed(self.holdings.get(card, ())):
            if holding.drawn <= at:
                return holding if holding.until is None or at < holding.until else None
        return None

    def owner(self, card: CardId, at: int) -> Seat | None:
        holding = self.holding(card, at)
        return holding.seat if holding else None

    def owned(self, seat: Seat, at: int) -> dict[CardId, int]:
        """The seat's cards in a frame, those that it has played too, each with when it was drawn."""
        return {
            card: drawn
            for card, holdings in self.holdings.items()
            for holder, drawn, until in holdings
            if holder == seat and drawn <= at and (until is None or at < until)
        }

    def is_in_deck(self, card: CardId, at: int) -> bool:
        """Whether it lies in a face-down stack with a card that nobody has drawn or seen."""
        frame = self._frames[at]
        stack = frame.rest.get(card, AWAY)
        return len(stack.cards) > 1 and not stack.hand and self._is_deck(stack, frame)

    def is_put_back(self, card: CardId, at: int) -> bool:
        """Whether it lies face down where it was first drawn from, though that deck may be used up."""
        stack, holdings = self._frames[at].rest[card], self.holdings.get(card)
        if not holdings or stack.hand or not stack.face_down:
            return False
        source = self._frames[holdings[0].drawn - 1].rest.get(card, AWAY)
        return source is not AWAY and source.face_down and abs(stack.point - source.point) < ON_TOP

    def chair(self, seat: Seat, at: int) -> Seat:
        moves = [chair for frame, player, chair in self.chair_changes if player == seat and frame <= at]
        return moves[-1] if moves else seat

    def player(self, chair: Seat, at: int) -> Seat:
        moves = [player for frame, player, taken in self.chair_changes if taken == chair and frame <= at]
        return moves[-1] if moves else chair

    def _follow_people(self, frame: Frame) -> None:
        """Somebody who moves to a chair that has no cards goes on as the player that they were."""
        earlier = self._frames[frame.number - 1]
        before, now = earlier.table.people, frame.table.people
        for old, person in before.items():
            chairs = [chair for chair in now if now[chair] == person and chair in frame.table.chairs]
            if (
                len(chairs) == 1
                and chairs[0] not in before
                and earlier.hand(old)
                and not earlier.hand(chairs[0])
            ):
                self._move(self._player_in.get(old, old), chairs[0], frame)

    def _follow_card(self, card: CardId, frame: Frame) -> None:
        stack, holding = frame.rest[card], self.holding(card, frame.number)
        if stack.hand:
            if holding and frame.number > self._start and self._is_changing_chairs(holding, stack, frame):
                self._move(holding.seat, stack.hand, frame)
            self._give(card, self._player_in.get(stack.hand, stack.hand), frame, holding)
        elif holding:
            if stack is AWAY or self._is_deck(stack, frame) or self.is_put_back(card, frame.number):
                self.holdings[card][-1] = holding._replace(until=frame.number)
        elif card in frame.shown or not all(
            self.holding(each, frame.number) for each in _others(stack, card)
        ):
            self._put_down.pop(card, None)
        elif self._has_left_a_deck(card, frame):
            self._put_down.setdefault(card, frame.number)
            if chair := _chair_before(stack, frame):
                self._give(card, self._player_in.get(chair, chair), frame, None)

    def _has_left_a_deck(self, card: CardId, frame: Frame) -> bool:
        """The last card of a deck counts too, though it lies alone by then."""
        was = self._frames[frame.number - 1].rest.get(card, AWAY)
        is_from_elsewhere = was is not AWAY and not _chair_before(was, frame)
        came = self._frames[self._frames[frame.number - 1].since.get(card, 0)].rest.get(card, AWAY)
        return max(len(was.cards), len(came.cards)) > 1 or card in self._put_down or is_from_elsewhere

    def _give(self, card: CardId, seat: Seat, frame: Frame, holding: Holding | None) -> None:
        if holding and holding.seat == seat:
            return
        if holding:
            self.holdings[card][-1] = holding._replace(until=frame.number)
        self.holdings[card].append(Holding(seat, self._put_down.pop(card, frame.number)))

    def _move(self, player: Seat, chair: Seat, frame: Frame) -> None:
        self._player_in[chair] = player
        self.chair_changes.append((frame.number, player, chair))

    def _is_deck(self, stack: Stack, frame: Frame) -> bool:
        """Whether it holds cards that nobody has drawn or seen. One that has just come is a draw."""
        undrawn = (
            card for card in stack.cards if card not in frame.shown and not self.holding(card, frame.number)
        )
        if stack.is_open or (first := next(undrawn, None)) is None:
            return False
        return first not in frame.moved or (len(stack.cards) > 2 and any(undrawn))

    def _is_changing_chairs(self, holding: Holding, stack: Stack, frame: Frame) -> bool:
        """Whether most of the player's hand goes the same way as the card that has come to this stack."""
        seat, at = holding.seat, frame.number
        if self._player_in.get(stack.hand, stack.hand) == seat:
            return False
        before = self._frames[at - 1]
        hand = [card for card in self.owned(seat, at - 1) if card not in before.shown]
        following = [card for card in hand if self._next_hand(card, before, seat) == stack.hand]
        return len(following) > 1 and 2 * len(following) > len(hand)

    def _next_hand(self, card: CardId, before: Frame, seat: Seat) -> Seat | None:
        """The next other chair that the card comes to, unless it is played or put in a stack first."""
        for frame in self._frames[before.number + 1 :]:
            stack = frame.rest[card]
            if stack.hand and self._player_in.get(stack.hand, stack.hand) != seat:
                return stack.hand
            if stack.is_open or (not stack.hand and self._is_deck(stack, frame)):
                break
        return None


def _others(stack: Stack, card: CardId) -> Iterator[CardId]:
    return (each for each in stack.cards if each != card)


def _chair_before(stack: Stack, frame: Frame) -> Seat | None:
    """The chair whose hand zone a card lies just before, unless nobody uses it."""
    reach: Mapping[Seat, float] = {
        seat: box.distance(stack.point)
        for seat, box in frame.table.chairs.items()
        if seat in frame.table.people or frame.hand(seat)
    }
    nearest = min(reach, key=reach.__getitem__, default=None)
    return nearest if nearest and reach[nearest] <= _BEFORE_THE_HAND else None
