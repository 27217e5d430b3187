"""Read a snapshot as a position. This is where geometry stops."""

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import isfinite

from engine.cards import Cards, Place, Seat, kind, owner
from engine.game import Game
from engine.message import Message, Problem, say
from engine.position import CARRIED, LOOSE, Lying, Position
from engine.timeline.geometry import Box, clockwise
from tts_bridge.table.pieces import Piece, Pieces
from tts_bridge.tts.wire.cardmap import CardMap
from tts_bridge.tts.wire.snapshot import CARD_WIDTH, Snapshot, Zone

_ZONE_NAME = re.compile(r"[a-z]+(:[A-Za-z0-9_-]{1,64})?")
_SAME_PILE = 0.25
"""In card widths, as are all distances of the readers."""


class Reader(ABC):
    """One game's table; its `reader` module has a subclass, named TableReader.

    A reader remembers what it saw before, and never hears from the referee.
    """

    game: Game

    def __init__(self, maps: Sequence[CardMap]) -> None:
        self.pieces = Pieces(self.game, maps)
        self.zones: dict[Place, Box] = {}
        self.chairs: dict[Seat, Box] = {}
        self.width = CARD_WIDTH
        self.placed: dict[Piece, Place] = {}
        """Where the pieces on the table were a snapshot ago."""
        self._drawn: list[Zone] | None = None
        self._lack: Message | None = None
        self._groups: Mapping[Place, list[Piece]] = {}
        self._position = Position({}, ())

    @abstractmethod
    def sort(self, placed: dict[Piece, Place], new: list[Piece], hands: Mapping[Seat, Cards]) -> None:
        """Add the `new` pieces, which have moved or lie loose, to those that are `placed` as before."""

    @abstractmethod
    def axis(self, place: Place) -> Box | None:
        """What a place is ordered along, if it is a line."""

    def lack(self) -> Message | None:
        """What the table needs beside its cards and hand zones."""
        return None

    def understood(self) -> list[Zone]:
        """The places as they are drawn, or where they are not, as far as their cards reach."""
        inferred = {
            place: Box.around([piece.point for piece in pieces], self.width)
            for place, pieces in self._groups.items()
            if kind(place) not in ("hand", CARRIED, LOOSE)
        }
        return [box.zone(place) for place, box in (inferred | self.zones).items() if kind(place) != "hand"]

    def read(self, snapshot: Snapshot) -> Position:
        """Raise Problem, saying what is missing, if this cannot be a table of the game."""
        pieces, before = self.pieces.of(snapshot), self._position
        is_redrawn = snapshot["zones"] != self._drawn and self._draw(snapshot["zones"])
        if lack := self._lack:
            raise Problem(lack)
        groups = self._group(pieces)
        places = {
            place: before.places[place] if group == self._groups.get(place) else self._lying(place, group)
            for place, group in groups.items()
        }
        self._groups = groups
        self._position = Position(places, tuple(self.chairs), frozenset(self.zones), is_redrawn)
        return self._position

    def _group(self, pieces: list[Piece]) -> dict[Place, list[Piece]]:
        groups: dict[Place, list[Piece]] = defaultdict(list)
        resting = {}
        for piece in pieces:
            if piece.off_table:
                groups[piece.off_table].append(piece)
            else:
                resting[piece] = self.placed.get(piece, "")
        if "" in resting.values():
            new = [piece for piece, place in resting.items() if place in ("", LOOSE)]
            hands = {seat: sum([p.cards for p in groups.get("hand:" + seat, ())], ()) for seat in self.chairs}
            for piece in new:
                del resting[piece]
            self.width = new[0].width
            self.sort(resting, new, hands)
        for piece, place in resting.items():
            groups[place].append(piece)
        for group in groups.values():
            group.sort()
        self.placed = resting
        return groups

    def _draw(self, zones: list[Zone]) -> bool:
        """Take note of the zones, and say whether those of the game's places have changed."""
        sound = [z for z in zones if isfinite(z["x"] + z["z"] + z["width"] + z["depth"] + z["angle"])]
        boxes = {zone["name"]: Box.of(zone) for zone in reversed(sound) if _ZONE_NAME.fullmatch(zone["name"])}
        chairs = self.chairs | {
            owner(name): box for name, box in boxes.items() if kind(name) == "hand" and owner(name)
        }
        places = {name: box for name, box in boxes.items() if kind(name) != "hand"}
        is_redrawn = places != self.zones and self._drawn is not None
        if is_redrawn:
            self.placed, self._groups = {}, {}
        self._drawn, self.zones = zones, places
        self.chairs = {seat: chairs[seat] for seat in clockwise({s: box.centre for s, box in chairs.items()})}
        self._lack = self.lack() if self.chairs else say("table-no-hands")
        return is_redrawn

    def _lying(self, place: Place, pieces: list[Piece]) -> tuple[Lying, ...]:
        if axis := self.axis(place):
            return tuple(
                [
                    Lying(card, piece.face_down, bool(level or index), piece.moved_by)
                    for pile in self._piles(axis, pieces)
                    for level, piece in enumerate(pile)
                    for index, card in enumerate(piece.cards)
                ]
            )
        if kind(place) == "hand":
            return tuple(sorted([Lying(card, True) for piece in pieces for card in piece.cards]))
        return tuple(
            [Lying(card, piece.face_down, False, piece.moved_by) for piece in pieces for card in piece.cards]
        )

    def _piles(self, axis: Box, pieces: Iterable[Piece]) -> list[list[Piece]]:
        piles: list[list[Piece]] = []
        last = float("-inf")
        for along, piece in sorted([(axis.local(piece.point).real, piece) for piece in pieces]):
            if along - last > _SAME_PILE * self.width:
                piles.append([])
            piles[-1].append(piece)
            last = along
        return [sorted(pile) if len(pile) > 1 else pile for pile in piles]
