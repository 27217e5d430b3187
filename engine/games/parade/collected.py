"""Whose collection a card lies in. The question is never whose is nearest, but whether it is clearly not."""

from collections.abc import Collection, Mapping
from math import inf

from engine.cards import Seat
from engine.timeline import CardId, Frame
from engine.timeline.nearness import BESIDE, NEARBY, distance
from engine.timeline.seats import Hands

_TOUCHING = 0.7
"""Cards whose centres are closer than this overlap, which those of two collections do not."""
_CLEARLY = 1.5
"""How much nearer than another a chair must be, for a card to lie before it."""


class Collections:
    """The players' collections in one frame."""

    def __init__(self, frame: Frame, cards: Mapping[Seat, Collection[CardId]], hands: Hands) -> None:
        self.frame, self.cards = frame, cards
        self._chairs = {seat: {seat, hands.chair(seat, frame.number)} for seat in cards}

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
        point = self.frame.point(card)
        return all(
            self.to_chair(point, seat) - self.to_chair(point, other) < _CLEARLY for other in self.cards
        )

    def is_rather(self, card: CardId, seat: Seat, other: Seat) -> bool:
        """Whether it is clearly this seat's and not the other's."""
        near, far = self.to_cards(card, seat), self.to_cards(card, other)
        if min(near, far) <= _TOUCHING:
            return far > BESIDE - _TOUCHING
        point = self.frame.point(card)
        is_its_side = self.to_chair(point, other) - self.to_chair(point, seat) > _CLEARLY
        is_at_home = near <= NEARBY or self.is_in_area(card, seat) or self.is_before(card, seat)
        return self.frame.is_on_table(card) and is_its_side and is_at_home and far > min(NEARBY, 2 * near)

    def likeliest(self, card: CardId) -> tuple[Seat, bool]:
        """Whose it is, and whether that is clear."""
        if hand := self.frame.rest[card].hand:
            return next(
                (seat for seat in self.cards if hand in self._chairs[seat]), next(iter(self.cards))
            ), False
        point = self.frame.point(card)
        best = min(self.cards, key=lambda seat: (not self.is_in_area(card, seat), self.to_chair(point, seat)))
        touched = [seat for seat in self.cards if self.to_cards(card, seat) <= _TOUCHING]
        best = touched[0] if touched and best not in touched else best
        others = (seat for seat in self.cards if seat != best)
        is_nearest = all(
            self.to_chair(point, seat) - self.to_chair(point, best) > _CLEARLY / 2 for seat in others
        )
        return best, bool(touched) or is_nearest or self.is_in_area(card, best)
