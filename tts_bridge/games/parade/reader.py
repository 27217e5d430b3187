"""Reads a Parade table, with drawn zones or with none but the hands."""

from collections.abc import Mapping, Sequence
from itertools import chain

from engine.cards import Card, Cards, Place, Seat, colour, kind, owner
from engine.games.parade.rules import HAND, OPENING_PARADE, Parade
from engine.position import LOOSE
from engine.timeline.geometry import Box
from tts_bridge.games.parade.chain import JOINS, NEIGHBOURS, Chain, find_row
from tts_bridge.table.pieces import Piece
from tts_bridge.table.reader import Reader
from tts_bridge.tts.wire.cardmap import CardMap

_SPILL = 3
"""How many card widths a collection spreads beyond its area, or its other cards."""
_GATHERED = 24
"""A face-down stack of so many cards can only be the deck."""


class TableReader(Reader):
    game = Parade()

    def __init__(self, maps: Sequence[CardMap]) -> None:
        super().__init__(maps)
        self._chain: Chain | None = None
        self._is_dealt = False
        """The parade has been laid out, so it is no longer looked for."""
        self._was: dict[Card, Place] = {}
        """Where on the table each card was last."""
        self._from_hand: set[Card] = set()
        """The cards that were in a hand, and have at most been put down since."""
        self._playing: list[Seat] = []

    def axis(self, place: Place) -> Box | None:
        return self._chain.axis if self._chain and place == "parade" else None

    def sort(self, placed: dict[Piece, Place], new: list[Piece], hands: Mapping[Seat, Cards]) -> None:
        for card in chain.from_iterable(hands.values()):
            if self._was.get(card) == "deck":
                del self._was[card]
            self._from_hand.add(card)
        placed |= {piece: place for piece in new if (place := self._deck_or_discard(piece, new))}
        if self._is_dealt and (not self.placed or self._is_gathered(placed, new)):
            self._is_dealt, self._was = False, {}
        if not self._is_dealt:
            for piece in [piece for piece, place in placed.items() if place not in ("deck", "discard")]:
                del placed[piece]
                new.append(piece)
            self._look_for_deal(
                [piece for piece in new if piece not in placed and not piece.face_down], hands
            )
        self._playing += [
            s for s, cards in hands.items() if len(cards) >= HAND - 1 and s not in self._playing
        ]
        self._join_parade([piece for piece in new if piece not in placed], placed)
        for piece in sorted(new, key=lambda piece: piece.face_down):
            if piece not in placed:
                placed[piece] = self._collection(piece, placed)
        for piece in new:
            self._was.update(dict.fromkeys(piece.cards, placed[piece]))
            if placed[piece] in ("parade", "deck"):
                self._from_hand.difference_update(piece.cards)

    def _deck_or_discard(self, piece: Piece, new: list[Piece]) -> Place | None:
        """The deck is known wherever it is moved and however it is cut, and at first sight by its size."""
        size, from_deck = len(piece.cards), [*map(self._was.get, piece.cards)].count("deck")
        if (size > 3 and 2 * from_deck > size) or (piece.face_down and size >= _GATHERED):
            return "deck"
        if not piece.face_down:
            return None
        for place in ("deck", "discard"):
            if place in self.zones and not self.zones[place].distance(piece.point):
                return place
        if self._is_in_area(piece.point):
            return None
        is_first_sight = not self._was and "deck" not in self.zones and len(set(map(colour, piece.cards))) > 1
        is_largest = is_first_sight and all(len(other.cards) <= size for other in new if other.face_down)
        return "deck" if from_deck or is_largest else None

    def _is_gathered(self, placed: Mapping[Piece, Place], new: list[Piece]) -> bool:
        """Whether the cards that lay open have gone back to the deck."""
        if "parade" in placed.values():
            return False
        decks = (piece.cards for piece in new if placed.get(piece) == "deck")
        returned = sum(self._was.get(card, "deck") != "deck" for card in chain.from_iterable(decks))
        return returned > (2 if any(kind(place) == "area" for place in placed.values()) else 0)

    def _look_for_deal(self, face_up: list[Piece], hands: Mapping[Seat, Cards]) -> None:
        self._playing = [seat for seat, cards in hands.items() if cards]
        found = self._find_parade(face_up)
        is_under_way = found and self._playing and sum(len(piece.cards) for piece in face_up) > OPENING_PARADE
        self._is_dealt = found >= OPENING_PARADE or bool(is_under_way)

    def _find_parade(self, pieces: list[Piece]) -> int:
        """Find it among these pieces, and return its length. A new line keeps the direction of the old."""
        points, axis = [p.point for p in pieces if not self._is_in_area(p.point)], self.zones.get("parade")
        row = [point for point in points if axis and not axis.distance(point)]
        if not (axis and row):
            row = find_row(points, self.width, [self.chairs[seat] for seat in self._playing or self.chairs])
            if not row:
                return 0
            axis = Box(row[0], (row[-1] - row[0]) / abs(row[-1] - row[0]))
        if self._chain and self._chain.has_reached(row):
            return len(row)
        if self._chain and (axis.heading / self._chain.axis.heading).real < 0:
            axis = axis._replace(heading=-axis.heading)
        self._chain = Chain(axis, self.width, row)
        return len(row)

    def _join_parade(self, pieces: list[Piece], placed: dict[Piece, Place]) -> None:
        """If none of its cards is on its line any more, the parade has been moved as a whole."""
        distances = {piece.point: distance for piece in pieces if (distance := self._joining_distance(piece))}
        members = [piece.point for piece, place in placed.items() if place == "parade"] if distances else []
        joined = set(self._chain.join(members, distances)) if self._chain else set()
        moved = [piece for piece in pieces if self._was.get(piece.cards[0]) == "parade"]
        if self._is_dealt and not members and len(moved) > 2 and self._find_parade(moved) and self._chain:
            joined = set(self._chain.join(members, distances))
        placed |= {piece: "parade" for piece in pieces if piece.point in joined}

    def _joining_distance(self, piece: Piece) -> float:
        """Only a card from a hand joins from afar, or face down. 0 for a piece that cannot join."""
        top = piece.cards[-1]
        if top in self._from_hand or (self._was.get(top, "deck") == "deck" and not piece.face_down):
            return 0 if piece.face_down and len(piece.cards) > 1 else JOINS
        return NEIGHBOURS if not piece.face_down or self._was.get(top) == "parade" else 0

    def _collection(self, piece: Piece, placed: Mapping[Piece, Place]) -> Place:
        point, seats = piece.point, self._playing or list(self.chairs)
        areas = {place: self.zones[place] for seat in seats if (place := f"area:{seat}") in self.zones}
        if len(areas) < len(seats) and (self._playing or not areas):
            place = "area:" + min(seats, key=lambda seat: abs(self.chairs[seat].centre - point))
            return place if not piece.face_down or self._is_turned_over(piece, place, placed) else "discard"
        distance, place = min([(zone.distance(point), place) for place, zone in areas.items()])
        if distance and "discard" in self.zones and self.zones["discard"].distance(point) <= self.width / 2:
            return "discard" if piece.face_down else LOOSE
        return place if distance <= _SPILL * self.width or self._adjoins(point, place, placed) else LOOSE

    def _is_turned_over(self, piece: Piece, area: Place, placed: Mapping[Piece, Place]) -> bool:
        """With no area drawn: whether face-down cards are a part of the collection, and not discards."""
        if self._was:
            is_collected = all(self._was.get(card) == area for card in piece.cards)
            return is_collected and self._adjoins(piece.point, area, {**self.placed, **placed})
        parade = [abs(other.point - piece.point) for other, place in placed.items() if place == "parade"]
        is_near = abs(self.chairs[owner(area)].centre - piece.point) < min(parade, default=0)
        return len(set(map(colour, piece.cards))) == 1 and (
            is_near or self._adjoins(piece.point, area, placed)
        )

    def _is_in_area(self, point: complex) -> bool:
        return any(kind(place) == "area" and not zone.distance(point) for place, zone in self.zones.items())

    def _adjoins(self, point: complex, area: Place, placed: Mapping[Piece, Place]) -> bool:
        reach = _SPILL * self.width
        return any(place == area and abs(other.point - point) <= reach for other, place in placed.items())
