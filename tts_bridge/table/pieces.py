"""The game's cards in a snapshot, with everything else left out."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from engine.cards import Cards, Place, Seat
from engine.game import Game
from engine.message import Problem, say
from engine.position import CARRIED
from tts_bridge.tts.card_naming import Namer
from tts_bridge.tts.wire.cardmap import CardMap
from tts_bridge.tts.wire.snapshot import CARD_WIDTH, Sheet, Snapshot, TableObject

_WORLD = 1e6
"""An object further out than this, or at NaN, has left the world."""


class Piece(NamedTuple):
    """A card or a stack. Pieces sort from the lowest up."""

    y: float
    x: float
    z: float
    cards: Cards
    """From the bottom up."""
    face_down: bool
    off_table: Place
    """The hand that holds it, or CARRIED. Empty if it rests on the table."""
    moved_by: Seat
    width: float

    @property
    def point(self) -> complex:
        return complex(self.x, self.z)


class Pieces:
    """Most objects are as they were a snapshot ago, and are not read again."""

    def __init__(self, game: Game, maps: Sequence[CardMap]) -> None:
        self._game, self._maps, self._box = game, maps, Counter(game.cards)
        self._sheets: dict[str, Sheet] = {}
        self._namer = Namer(game, maps, {})
        self._known: dict[tuple[float | None, float | None], tuple[TableObject, Piece | None]] = {}
        self._sound: list[str] = []
        """The cards of the last snapshot that had no card too often."""

    def of(self, snapshot: Snapshot) -> list[Piece]:
        """Raise Problem unless they are, near enough, one set of the game's cards."""
        if (sheets := snapshot.get("sheets") or self._sheets) != self._sheets:
            self._sheets, self._namer, self._known = sheets, Namer(self._game, self._maps, sheets), {}
        before, self._known, pieces = self._known, {}, []
        for thing in snapshot["objects"]:
            spot = thing["x"], thing["z"]
            known = before.get(spot)
            if not known or known[0] != thing:
                known = thing, self._read(thing)
            self._known[spot] = known
            if known[1]:
                pieces.append(known[1])
        cards = sorted(chain.from_iterable([piece.cards for piece in pieces]))
        if cards != self._sound or not cards:
            return self._checked(snapshot, pieces, cards)
        return pieces

    def untaught(self, snapshot: Snapshot) -> tuple[Sheet, ...]:
        return self._namer.untaught([face for thing in snapshot["objects"] for face in thing["cards"]])

    def guids(self, snapshot: Snapshot, cards: Cards) -> tuple[str, ...]:
        """The objects that show one of these cards to everybody."""
        pieces = ((thing["guid"], self._read(thing)) for thing in snapshot["objects"])
        in_view = [(guid, p) for guid, p in pieces if p and not (p.off_table or p.face_down)]
        return tuple(guid for guid, piece in in_view if not set(cards).isdisjoint(piece.cards))

    def _read(self, thing: TableObject) -> Piece | None:
        cards = tuple(filter(None, map(self._namer.card, reversed(thing["cards"]))))
        x, y, z, width = thing["x"], thing["y"], thing["z"], thing.get("width")
        if not cards or x is None or y is None or z is None or not abs(x) + abs(y) + abs(z) < _WORLD:
            return None
        hand = thing.get("hand")
        is_carried = thing.get("held_by") or (thing.get("moving") and not hand)
        off_table = CARRIED if is_carried else f"hand:{hand}" if hand else ""
        face_down = thing["face_down"] or bool(thing.get("hidden"))
        width = width if width and 0.01 < width < 1000 else CARD_WIDTH
        return Piece(y, x, z, cards, face_down, off_table, thing.get("moved_by") or "", width)

    def _checked(self, snapshot: Snapshot, pieces: list[Piece], cards: list[str]) -> list[Piece]:
        """Another game's deck may have cards of the same names. It gives itself away by its other cards."""
        if Counter(cards) <= self._box:
            self._sound = cards
        else:
            read = ((thing, self._read(thing)) for thing in snapshot["objects"])
            pieces = [
                p
                for thing, p in read
                if p and len(p.cards) == len(thing["cards"]) and Counter(p.cards) <= self._box
            ]
        counts = Counter(chain.from_iterable(piece.cards for piece in pieces))
        if doubled := (counts - self._box) or (not counts and Counter(cards) - self._box):
            raise Problem(say("table-doubled", card=min(doubled), game=self._game.id))
        if 3 * counts.total() < len(self._game.cards):
            self._sound = []
            raise Problem(say("table-few-cards", game=self._game.id, count=counts.total()))
        return pieces
