"""Reads a Push Man table: the rows along their zones, the centre, and each seat's deck."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import inf

from engine.cards import Cards, Place, Seat, colour, kind, without
from engine.games.pushman.rows import is_hero
from engine.games.pushman.rules import HAND, PushMan
from engine.message import Message, say
from engine.position import LOOSE
from engine.timeline.geometry import Box
from tts_bridge.table.pieces import Piece
from tts_bridge.table.reader import Reader
from tts_bridge.tts.wire.cardmap import CardMap

_ROW = re.compile("row:(0|[1-9][0-9]{0,2})")
_ASIDE = 0.9
"""How far to the side of its line a row's card may lie."""
_STEP = 3
"""From one card's centre to the next: a row goes on while its gaps stay under two widths."""


class TableReader(Reader):
    game = PushMan()

    def __init__(self, maps: Sequence[CardMap]) -> None:
        super().__init__(maps)
        self._seats: dict[str, Seat] = {}
        """Who last held each team's cards."""

    def lack(self) -> Message | None:
        return None if any(map(self.axis, self.zones)) else say("pushman-no-rows")

    def axis(self, place: Place) -> Box | None:
        return self.zones.get(place) if _ROW.fullmatch(place) else None

    def sort(self, placed: dict[Piece, Place], new: list[Piece], hands: Mapping[Seat, Cards]) -> None:
        for seat, cards in hands.items():
            if len(set(map(colour, cards))) == 1:
                self._seats[colour(cards[0])] = seat
        on_lines: dict[Place, list[Piece]] = defaultdict(list)
        for piece in new:
            if piece in self.placed and piece.face_down and len(piece.cards) <= HAND:
                placed[piece] = LOOSE  # Cards that lie aside.
            elif kind(place := self._place(piece)) == "row":
                on_lines[place].append(piece)
            else:
                placed[piece] = place
        for row, pieces in on_lines.items():
            zone = self.zones[row]
            spots = [zone.local(piece.point).real for piece, place in self.placed.items() if place == row]
            for along, piece in sorted([(zone.local(piece.point).real, piece) for piece in pieces]):
                goes_on = along <= (max(spots) + _STEP * self.width if spots else zone.width / 2)
                placed[piece] = row if goes_on else LOOSE
                spots += [along] * goes_on

    def _place(self, piece: Piece) -> Place:
        """A row if the piece is on that row's line, however far out."""
        point, margin = piece.point, self.width / 2
        if piece.face_down or len(piece.cards) > 1:
            for seat in self.chairs:
                if (zone := self.zones.get(f"deck:{seat}")) and zone.distance(point) <= margin:
                    return f"deck:{seat}"
        to_centre = self.zones["discard"].distance(point) if "discard" in self.zones else inf
        may_be_laid = (
            to_centre and all(map(is_hero, piece.cards)) and (len(piece.cards) == 1 or not piece.face_down)
        )
        if may_be_laid and (row := self._line(point)):
            return row
        return "discard" if to_centre <= margin else self._deck(piece) or LOOSE

    def _line(self, point: complex) -> Place | None:
        near = []
        for row, zone in self.zones.items():
            if self.axis(row):
                local, aside = zone.local(point), max(zone.depth / 2, _ASIDE * self.width)
                if abs(local.imag) <= aside and local.real >= -(zone.width + self.width) / 2:
                    near.append((abs(local.imag), row))
        return min(near)[1] if near else None

    def _deck(self, piece: Piece) -> Place | None:
        """A deck outside its zone: a playing team's stack, a part cut from it, or its last cards."""
        if not piece.face_down:
            return None
        for other, place in self.placed.items():
            is_cut = len(piece.cards) > 1 and not without(piece.cards, other.cards)
            if kind(place) == "deck" and (is_cut or abs(other.point - piece.point) <= self.width / 2):
                return place
        seat = self._seats.get(colour(piece.cards[0]))
        return f"deck:{seat}" if seat and len(piece.cards) > HAND and any(map(is_hero, piece.cards)) else None
