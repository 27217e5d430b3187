"""The cards that left a hand, entered one, or were turned up from a deck. TTS itself says who holds what."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from engine.cards import Card, Seat
from engine.timeline import AWAY, CardId, Frame, Stack, face
from engine.timeline.seats import Hands

_BEFORE_THE_HAND = 4
"""A card this near its player's hand may only have been put down."""


@dataclass(slots=True)
class CardEvent:
    kind: Literal["laid", "drawn", "taken"]
    """It left a hand, came from a face-down stack, or came from anywhere else."""
    seat: Seat
    """Whose hand it left or entered. Nobody's for a card that came straight from a deck to the table."""
    card: CardId
    at: int
    until: int
    """A card that was first put down on the way may have been played as late as this frame."""
    is_open: bool = False
    """Everybody has seen it since it was laid."""
    returned: int | None = None
    """When a laid card came back to the same hand, or a taken one straight back to the table."""

    @property
    def face(self) -> Card:
        return face(self.card)


class CardEvents:
    """Follows the frames after `start`. What is undone before anybody else plays leaves no event."""

    def __init__(self, frames: Sequence[Frame], hands: Hands, start: int, takes: bool) -> None:
        """In a game that `takes` cards from the table, only the rules can tell that from a look at one."""
        self._frames, self._hands, self._takes = frames, hands, takes
        self.events: list[CardEvent] = []
        self.dealt = {
            card: seat for card in frames[start].rest if (seat := self._holder(card, frames[start]))
        }
        """Who held which card at the start."""
        self._holders = dict(self.dealt)
        self._latest: dict[CardId, CardEvent] = {}
        self._piled = {
            card for card, stack in frames[start].rest.items() if not (stack.is_open or stack.hand)
        }
        """The cards that have been in a face-down stack since they were last in a hand or turned up."""
        for frame in frames[start + 1 :]:
            for card in (*frame.moved, *frame.turned):
                self._follow(card, frame)

    def _holder(self, card: CardId, frame: Frame) -> Seat:
        """A card that was drawn, and lies face down before a hand, is in that hand."""
        stack = frame.rest[card]
        if stack.hand:
            return self._hands.player(stack.hand, frame.number)
        holding = self._hands.holding(card, frame.number)
        if not holding or len(stack.cards) != 1 or stack.is_open:
            return ""
        if not self._is_before_hand(stack, holding.seat, frame):
            return ""
        since = self._frames[holding.drawn : frame.number]
        return "" if any(each.rest.get(card, AWAY).hand for each in since) else holding.seat

    def _follow(self, card: CardId, frame: Frame) -> None:
        was, now = self._holders.get(card, ""), self._holder(card, frame)
        if was == now:
            if not now:
                self._on_table(card, frame)
            return
        self._holders[card] = now
        if was:
            self._leave(card, was, frame)
        if now:
            self._enter(card, now, frame)
            self._piled.discard(card)
        else:
            self._note_pile(frame.rest[card])

    def _leave(self, card: CardId, seat: Seat, frame: Frame) -> None:
        stack, entered = frame.rest[card], self._latest.get(card)
        if entered and entered.kind != "laid" and self._was_passing_through(entered, frame):
            self._undo(entered)
            if entered.kind == "drawn":
                self._piled.add(card)
            return
        if entered and entered.kind == "taken" and self._takes and not self._is_played_since(entered):
            entered.returned = frame.number
        until = len(self._frames) if self._may_be_on_its_way(stack, seat, frame) else frame.number
        self._add(CardEvent("laid", seat, card, frame.number, until, stack.is_open))

    def _enter(self, card: CardId, seat: Seat, frame: Frame) -> None:
        latest = self._latest.get(card)
        if latest and latest.kind == "laid":
            latest.until = min(latest.until, frame.number)
            if latest.seat == seat and not self._is_scooped(card, seat, frame):
                is_reshuffled = latest.is_open and card in self._piled
                if not (is_reshuffled or self._is_played_since(latest)):
                    self._undo(latest)
                    return
                latest.returned = frame.number
        elif latest and not latest.seat and self._was_on_its_way(card, seat, frame):
            self._undo(latest)
            self._piled.add(card)
            latest = self._latest.get(card)
        is_gift = latest and latest.kind == "laid" and not latest.is_open
        is_drawn = card in self._piled and not is_gift
        self._add(CardEvent("drawn" if is_drawn else "taken", seat, card, frame.number, frame.number))

    def _on_table(self, card: CardId, frame: Frame) -> None:
        latest, stack = self._latest.get(card), frame.rest[card]
        self._note_pile(stack)
        if latest and latest.kind == "laid" and not stack.is_open and self._is_back_in_deck(latest, frame):
            self._undo(latest)
            self._undo(self._latest[card])
        elif latest and latest.kind == "laid" and not latest.is_open:
            latest.is_open = stack.is_open
        elif stack.is_open and self._is_turned_up(card, frame):
            self._piled.discard(card)
            self._add(CardEvent("drawn", "", card, frame.number, frame.number))
            if frame.table.gap:  # Or else it was drawn and played unseen.
                self._add(CardEvent("laid", "", card, frame.number, frame.number, is_open=True))
            return
        if latest and latest.until > frame.number and not self._may_be_on_its_way(stack, latest.seat, frame):
            latest.until = frame.number

    def _is_back_in_deck(self, laid: CardEvent, frame: Frame) -> bool:
        """Whether a card that was drawn by mistake has reached the deck again, by way of the table."""
        earlier = [event for event in self.events if event.card == laid.card and event is not laid]
        if not earlier or earlier[-1].kind != "drawn" or self.events[-1] is not laid:
            return False
        is_fresh = not self._is_played_since(earlier[-1])
        return is_fresh and self._hands.is_in_deck(laid.card, frame.number)

    def _is_turned_up(self, card: CardId, frame: Frame) -> bool:
        """Whether it was last face down, and no part of a whole pile that is turned over."""
        before, now = self._frames[frame.number - 1].rest.get(card, AWAY), frame.rest[card]
        return card in self._piled and (len(now.cards) == 1 or not set(before.cards) <= set(now.cards))

    def _note_pile(self, stack: Stack) -> None:
        if len(stack.cards) > 1 and not stack.is_open:
            self._piled.update(stack.cards)

    def _was_passing_through(self, entered: CardEvent, frame: Frame) -> bool:
        """It goes on to another hand, back to the deck, or from one place of the table to another."""
        card = entered.card
        if self._is_played_since(entered):
            return False
        if frame.rest[card].hand:
            return True
        if entered.kind == "drawn":
            return self._hands.is_in_deck(card, frame.number)
        return card in self._frames[entered.at - 1].shown and not self._takes

    def _is_scooped(self, card: CardId, seat: Seat, frame: Frame) -> bool:
        """Whether it comes with other players' cards, as a trick that is gathered through the hand does."""
        hand, before = frame.rest[card].hand, self._frames[frame.number - 1]
        company = [other for other in frame.moved if other != card and frame.rest[other].hand == hand]
        return any(
            other in before.shown and self._hands.owner(other, before.number) != seat for other in company
        )

    def _was_on_its_way(self, card: CardId, seat: Seat, frame: Frame) -> bool:
        """A drawn card may be put down face up before it reaches the hand."""
        stack = self._frames[frame.number - 1].rest[card]
        return stack.is_open and self._may_be_on_its_way(stack, seat, frame)

    def _may_be_on_its_way(self, stack: Stack, seat: Seat, frame: Frame) -> bool:
        if stack.hand or len(stack.cards) > 1:
            return False
        if not stack.is_open:
            return True
        if zones := frame.table.zones:
            return all(zone.distance(stack.point) > 0.5 for zone in zones.values())
        return self._is_before_hand(stack, seat, frame)

    def _is_before_hand(self, stack: Stack, seat: Seat, frame: Frame) -> bool:
        chair = frame.table.chairs.get(self._hands.chair(seat, frame.number))
        return bool(chair and chair.distance(stack.point) < _BEFORE_THE_HAND)

    def _is_played_since(self, event: CardEvent) -> bool:
        """Whether another player has laid a card for all to see."""
        for later in reversed(self.events):
            if later.at <= event.at:
                return False
            if later.kind == "laid" and later.is_open and later.seat != event.seat:
                return True
        return False

    def _add(self, event: CardEvent) -> None:
        self.events.append(event)
        self._latest[event.card] = event

    def _undo(self, event: CardEvent) -> None:
        self.events = [other for other in self.events if other is not event]
        del self._latest[event.card]
        if earlier := [other for other in self.events if other.card == event.card]:
            self._latest[event.card] = earlier[-1]
            earlier[-1].returned = None
