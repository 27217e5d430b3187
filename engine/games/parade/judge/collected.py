"""Whose collection a card lies in. The question is never whose is nearest, but whether it is clearly not."""

from collections.abc import Collection, Mapping
from math import inf

from engine.cards import Seat
from engine.timeline import CardId, Frame
from engine.timeline.nearness import BESIDE, NEARBY, distance
from engine.timeline.seats import Hands

TOUCHING = 0.7
"""Cards whose centres are closer than this overlap, which those of two collections do not."""
_CLEARLY = 1.0
"""How much nearer than another a chair must be, for a card to lie before it."""


class Collections:
    """The players' collections in one frame."""

    def __init__(self, frame: Frame, cards: Mapping[Seat, Collection[CardId]], hands: Hands) -> None:
        self.frame, self.cards = frame, cards
        self._hands = hands
        self._chairs = {seat: {seat, hands.chair(seat, frame.number)} for seat in cards}

    def at(self, frame: Frame) -> "Collections":
        return Collections(frame, self.cards, self._hands)

    def to_cards(self, card: CardId, seat: Seat) -> float:
        return distance(self.frame, card, self.cards[seat])

    def to_chair(self, point: complex, seat: Seat) -> float:
        chairs = self.frame.table.chairs
        return min(
            (chairs[chair].distance(point) for chair in self._chairs[seat] if chair in chairs), default=inf
        )

    def is_in_zone(self, card: CardId, place: str) -> bool:
        zone = self.frame.table.zones.get(place)
        return bool(zone and self.frame.is_on_table(card) and not zone.distance(self.frame.point(card)))

    def is_in_area(self, card: CardId, seat: Seat) -> bool:
        return any(self.is_in_zone(card, f"area:{chair}") for chair in self._chairs[seat])

    def is_before(self, card: CardId, seat: Seat) -> bool:
        """Whether no other player's chair is clearly nearer."""
        return all(self._lead(card, other, seat) < _CLEARLY for other in self.cards)

    def is_rather(self, card: CardId, seat: Seat, other: Seat, margin: float = _CLEARLY) -> bool:
        """Whether it is this seat's and not the other's. Less `margin` does where the rules allow both."""
        near, far = self.to_cards(card, seat), self.to_cards(card, other)
        if not self.frame.is_on_table(card) or far <= TOUCHING:
            return False
        if near <= TOUCHING:
            return far > BESIDE - TOUCHING or self._lead(card, seat, other) > margin
        if self.is_in_area(card, seat) and not self.is_in_area(card, other):
            return far > BESIDE or near < far
        is_at_home = near <= NEARBY or self.is_before(card, seat)
        return is_at_home and self._lead(card, seat, other) > margin and far > min(near, BESIDE) + margin

    def likeliest(self, card: CardId) -> tuple[Seat, bool]:
        """Whose it is, and whether that is clear."""
        if hand := self.frame.rest[card].hand:
            return next(
                (seat for seat in self.cards if hand in self._chairs[seat]), next(iter(self.cards))
            ), False
        touched = [seat for seat in self.cards if self.to_cards(card, seat) <= TOUCHING]
        best = min(
            touched or self.cards,
            key=lambda seat: (not self.is_in_area(card, seat), self._from_seat(card, seat)),
        )
        is_nearest = all(
            self._lead(card, best, other) > _CLEARLY / 2 for other in self.cards if other != best
        )
        return best, bool(touched) or is_nearest or self.is_in_area(card, best)

    def _from_seat(self, card: CardId, seat: Seat) -> float:
        chairs, point = self.frame.table.chairs, self.frame.point(card)
        return min(
            (abs(chairs[chair].centre - point) for chair in self._chairs[seat] if chair in chairs),
            default=inf,
        )

    def _lead(self, card: CardId, seat: Seat, other: Seat) -> float:
        """How much nearer it lies to one player than to another."""
        return self._from_seat(card, other) - self._from_seat(card, seat)
