"""Reads a Push Man table: the rows along their zones, the centre, and each seat's deck."""

from collections import defaultdict
from collections.abc import Mapping

from engine.cards import Place, Seat, kind, owner
from engine.games.pushman.rows import is_hero
from engine.games.pushman.rules import PushMan
from engine.message import Message, say
from engine.position import LOOSE
from tts_bridge.table.geometry import Box
from tts_bridge.table.pieces import Piece
from tts_bridge.table.reader import Reader

_ASIDE = 0.9
"""How far to the side of its line a row's card may lie."""
_STEP = 3
"""From one card's centre to the next: a row goes on while its gaps stay under two widths."""


class TableReader(Reader):
    game = PushMan()

    def lack(self) -> Message | None:
        return None if any(map(self.axis, self.zones)) else say("pushman-no-rows")

    def axis(self, place: Place) -> Box | None:
        return self.zones.get(place) if kind(place) == "row" and self.game.admits(place, ()) else None

    def sort(self, resting: list[Piece], hands: Mapping[Seat, int]) -> dict[Piece, Place]:
        placed: dict[Piece, Place] = {}
        newcomers: dict[Place, list[Piece]] = defaultdict(list)
        for piece in resting:
            place = self.placed.get(piece, LOOSE)
            if place == LOOSE and kind(place := self._place(piece)) == "row":
                newcomers[place].append(piece)
                place = LOOSE
            placed[piece] = place
        for row, pieces in newcomers.items():
            zone = self.zones[row]
            spots = [zone.local(piece.point).real for piece, place in self.placed.items() if place == row]
            for along, piece in sorted((zone.local(piece.point).real, piece) for piece in pieces):
                if along <= (max(spots) + _STEP * self.width if spots else zone.width / 2):
                    placed[piece] = row
                    spots.append(along)
        return placed

    def _place(self, piece: Piece) -> Place:
        """A row if the piece is on that row's line, however far out."""
        point, width = piece.point, self.width
        near = [place for place, zone in self.zones.items() if zone.distance(point) <= width / 2]
        decks = [place for place in near if kind(place) == "deck" and owner(place) in self.chairs]
        if decks and (piece.face_down or len(piece.cards) > 1):
            return decks[0]
        if "discard" in near and not self.zones["discard"].distance(point):
            return "discard"
        if all(map(is_hero, piece.cards)) and (len(piece.cards) == 1 or not piece.face_down):
            lines = [
                (abs(local.imag), row)
                for row, zone in self.zones.items()
                if self.axis(row)
                and (local := zone.local(point)).real >= -(zone.width + width) / 2
                and abs(local.imag) <= max(zone.depth / 2, _ASIDE * width)
            ]
            if lines:
                return min(lines)[1]
        return "discard" if "discard" in near else self._deck(piece) or LOOSE

    def _deck(self, piece: Piece) -> Place | None:
        """A deck outside its zone: a face-down stack with heroes, and whatever is left where it was."""
        if not piece.face_down:
            return None
        for other, place in self.placed.items():
            if kind(place) == "deck" and abs(other.point - piece.point) <= self.width / 2:
                return place
        if len(piece.cards) < 4 or not any(map(is_hero, piece.cards)):
            return None
        for other, place in self.placed.items():
            if kind(place) == "deck" and set(piece.cards) <= set(other.cards):
                return place
        return "deck:" + min(self.chairs, key=lambda seat: self.chairs[seat].distance(piece.point))
