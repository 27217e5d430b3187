"""Reads a Parade table, with drawn zones or with none but the hands."""

from collections.abc import Mapping, Sequence

from engine.cards import Card, Place, Seat, colour, kind
from engine.games.parade.rules import HAND, OPENING_PARADE, Parade
from engine.position import LOOSE
from tts_bridge.games.parade.chain import Chain, find_chain
from tts_bridge.table.geometry import Box
from tts_bridge.table.pieces import Piece
from tts_bridge.table.reader import Reader
from tts_bridge.wire.cardmap import CardMap

_SPILL = 3
"""How far a collection spreads beyond its area or its other cards."""
_GATHERED = 24
"""A face-down stack of so many cards can only be the deck."""


class TableReader(Reader):
    game = Parade()

    def __init__(self, maps: Sequence[CardMap]) -> None:
        super().__init__(maps)
        self._chain: Chain | None = None
        self._is_dealt = False
        """The parade has been laid out, so its line is no longer looked for."""
        self._was: dict[Card, Place] = {}
        """Where on the table each card was last."""
        self._playing: list[Seat] = []

    def axis(self, place: Place) -> Box | None:
        return self._chain.axis if self._chain and place == "parade" else None

    def sort(self, resting: list[Piece], hands: Mapping[Seat, int]) -> dict[Piece, Place]:
        placed = {piece: place for piece in resting if (place := self.placed.get(piece, LOOSE)) != LOOSE}
        placed |= {
            piece: place
            for piece in resting
            if piece not in placed and (place := self._face_down(piece, resting))
        }
        if self._is_dealt and (not self.placed or self._is_gathered(placed)):
            self._is_dealt, self._was = False, {}
        if not self._is_dealt:
            placed = {piece: place for piece, place in placed.items() if piece.face_down}
            self._find_parade(
                [piece for piece in resting if not piece.face_down and piece not in placed], hands
            )
        self._playing += [
            seat for seat, count in hands.items() if count >= HAND - 1 and seat not in self._playing
        ]
        self._join_parade([piece for piece in resting if piece not in placed], placed)
        for piece in sorted(
            (piece for piece in resting if piece not in placed), key=lambda piece: piece.face_down
        ):
            placed[piece] = self._collection(piece, placed)
        for piece, place in placed.items():
            if self.placed.get(piece) != place:
                self._was.update(dict.fromkeys(piece.cards, place))
        on_table = (
            {card for piece in resting for card in piece.cards} if "deck" in self._was.values() else set()
        )
        self._was = {card: place for card, place in self._was.items() if place != "deck" or card in on_table}
        return placed

    def _face_down(self, piece: Piece, resting: list[Piece]) -> Place | None:
        """The deck, wherever it is moved and however it is cut, and what lies in the discard zone."""
        from_deck = sum(self._was.get(card) == "deck" for card in piece.cards)
        if len(piece.cards) > 3 and 2 * from_deck > len(piece.cards):
            return "deck"
        if not piece.face_down:
            return None
        if len(piece.cards) >= _GATHERED:
            return "deck"
        for place in ("deck", "discard"):
            if place in self.zones and not self.zones[place].distance(piece.point):
                return place
        if from_deck:
            return "deck"
        is_first_sight = not self._was and "deck" not in self.zones and len(set(map(colour, piece.cards))) > 1
        largest = max(len(other.cards) for other in resting if other.face_down)
        return "deck" if is_first_sight and len(piece.cards) == largest else None

    def _is_gathered(self, placed: Mapping[Piece, Place]) -> bool:
        """Whether the cards that lay open have gone back to the deck."""
        new_decks = [piece for piece, place in placed.items() if place == "deck" and piece not in self.placed]
        returned = sum(self._was.get(card, "deck") != "deck" for piece in new_decks for card in piece.cards)
        still_open = sum(
            len(piece.cards) for piece, place in placed.items() if kind(place) in ("parade", "area")
        )
        return returned > 0 and still_open <= 1

    def _find_parade(self, face_up: list[Piece], hands: Mapping[Seat, int]) -> None:
        self._playing = [seat for seat, count in hands.items() if count]
        points, zone = [piece.point for piece in face_up], self.zones.get("parade")
        inside = [point for point in points if zone and not zone.distance(point)]
        chairs = [self.chairs[seat] for seat in self._playing or self.chairs]
        found = (zone, inside) if zone and inside else find_chain(points, self.width, chairs)
        if not found:
            self._chain = self._chain and Chain(self._chain.axis, self.width, points[:1]) if points else None
            return
        axis, members = found
        if self._chain and (axis.heading / self._chain.axis.heading).real < 0:
            axis = axis._replace(heading=-axis.heading)
        self._chain = Chain(axis, self.width, members)
        self._is_dealt = sum(len(piece.cards) for piece in face_up) >= OPENING_PARADE

    def _join_parade(self, pieces: list[Piece], placed: dict[Piece, Place]) -> None:
        """A piece on the line is in the parade anywhere that it has reached, or else near one of its cards."""
        if not (chain := self._chain):
            return
        members = [piece.point for piece, place in placed.items() if place == "parade"]
        near = [(beyond, piece) for piece in pieces if (beyond := chain.beyond(piece.point)) is not None]
        while near:
            _, piece = min(near)
            pieces = [other for other in pieces if other is not piece]
            point, is_new = piece.point, kind(self._was.get(piece.cards[-1], "")) not in ("parade", "area")
            is_flipped = self._was.get(piece.cards[-1]) == "parade"
            if piece.face_down and not is_flipped and (len(piece.cards) > 1 or not is_new):
                pass
            elif chain.beyond(point) == 0 or chain.touches(point, members, is_new):
                grows = chain.beyond(point) != 0
                placed[piece] = "parade"
                members.append(point)
                if not piece.face_down:
                    chain.add(point)
                if grows:
                    near = [(b, other) for other in pieces if (b := chain.beyond(other.point)) is not None]
                    continue
            near = [entry for entry in near if entry[1] is not piece]

    def _collection(self, piece: Piece, placed: Mapping[Piece, Place]) -> Place:
        point, seats = piece.point, self._playing or list(self.chairs)
        areas = {place: self.zones[place] for seat in seats if (place := f"area:{seat}") in self.zones}
        if len(areas) == len(seats) or (areas and not self._playing):
            distance, place = min((zone.distance(point), place) for place, zone in areas.items())
            if (
                distance > 0
                and "discard" in self.zones
                and self.zones["discard"].distance(point) <= self.width / 2
            ):
                return "discard" if piece.face_down else LOOSE
            return place if distance <= _SPILL * self.width or self._adjoins(point, place, placed) else LOOSE
        place = "area:" + min(seats, key=lambda seat: abs(self.chairs[seat].centre - point))
        return place if not piece.face_down or self._is_turned_over(piece, place, placed) else "discard"

    def _is_turned_over(self, piece: Piece, area: Place, placed: Mapping[Piece, Place]) -> bool:
        """With no area drawn: whether face-down cards are a part of the collection, and not discards."""
        if self._was:
            is_collected = all(self._was.get(card) == area for card in piece.cards)
            return is_collected and self._adjoins(piece.point, area, {**self.placed, **placed})
        hand = abs(self.chairs[area.removeprefix("area:")].centre - piece.point)
        is_near = hand < min(
            (abs(p.point - piece.point) for p, at in placed.items() if at == "parade"), default=0
        )
        return len(set(map(colour, piece.cards))) == 1 and (
            is_near or self._adjoins(piece.point, area, placed)
        )

    def _adjoins(self, point: complex, area: Place, placed: Mapping[Piece, Place]) -> bool:
        reach = _SPILL * self.width
        return any(place == area and abs(other.point - point) <= reach for other, place in placed.items())
