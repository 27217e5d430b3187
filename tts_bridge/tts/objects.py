"""One object of a TTS save. Ten years of saves differ, so any field may be absent or odd."""

from math import cos, hypot, isfinite, nan, radians, sin
from typing import Any, NamedTuple, TypeAlias

from tts_bridge.tts.wire.snapshot import Sheet, Zone

Data: TypeAlias = dict[str, Any]
"""An object, or a whole save, as `json` reads it."""

SEATS = ("White", "Brown", "Red", "Orange", "Yellow", "Green", "Teal", "Blue", "Purple", "Pink")
CARDS = ("Card", "CardCustom")
DECKS = ("Deck", "DeckCustom")
UPRIGHT = 180
"""A card faces a player when it is turned this far from their hand zone."""
_LOWEST_HAND = 2.0
"""Cards lie on the table at a height of about 1, and float in a hand at 3 or more."""


class Placement(NamedTuple):
    """An object's transform. A zone's scale is its size."""

    x: float
    y: float
    z: float
    angle: float
    face_down: bool
    width: float
    height: float
    depth: float

    @classmethod
    def of(cls, thing: Data) -> "Placement":
        transform = mapping(thing.get("Transform"))
        x, y, z = (_number(transform.get(f"pos{axis}", 0), nan) for axis in "XYZ")
        tilt, angle, flip = (_number(transform.get(f"rot{axis}"), 0) for axis in "XYZ")
        width, height, depth = (abs(_number(transform.get(f"scale{axis}"), 1)) for axis in "XYZ")
        return cls(x, y, z, angle % 360, cos(radians(tilt)) * cos(radians(flip)) < 0, width, height, depth)

    @property
    def in_world(self) -> bool:
        return isfinite(hypot(self.x, self.y, self.z))

    def local(self, x: float, z: float) -> tuple[float, float]:
        """How far a point is to the right of the centre, and ahead of it."""
        turn, east, north = radians(self.angle), x - self.x, z - self.z
        return east * cos(turn) - north * sin(turn), east * sin(turn) + north * cos(turn)

    def covers(self, x: float, z: float) -> bool:
        right, ahead = self.local(x, z)
        return abs(right) <= self.width / 2 and abs(ahead) <= self.depth / 2

    def contains(self, other: "Placement") -> bool:
        return self.covers(other.x, other.z) and abs(other.y - self.y) <= self.height / 2

    def holds(self, card: "Placement") -> bool:
        """Whether the card floats on this hand zone's centre line. Others may lie on the table under it."""
        right, ahead = self.local(card.x, card.z)
        on_line = abs(right) <= self.width / 2 + card.width and abs(ahead) <= min(self.depth / 2, 1)
        return on_line and card.y >= _LOWEST_HAND and abs(card.y - self.y) <= self.height / 2 + card.width

    def zone(self, name: str) -> Zone:
        return Zone(name=name, x=self.x, z=self.z, width=self.width, depth=self.depth, angle=self.angle)


class Face(NamedTuple):
    """What a save says of one card."""

    id: int | None
    name: str
    sheet: Sheet | None


def mapping(value: object) -> Data:
    return value if isinstance(value, dict) else {}


def listed(value: object) -> list[Data]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def text(value: object) -> str:
    return value if isinstance(value, str) else ""


def cards_of(thing: Data) -> list[Data]:
    """A card, or a deck's cards from the one that shows its back, each with the deck's word on its sheet."""
    if thing.get("Name") in CARDS:
        return [thing]
    if thing.get("Name") not in DECKS:
        return []
    ids, sheets = _deck_ids(thing), mapping(thing.get("CustomDeck"))
    cards = listed(thing.get("ContainedObjects")) or [{"Name": "Card"} for _ in ids]
    if len(ids) != len(cards):
        ids = [card.get("CardID") for card in cards]
    return [_with_sheet(card, number, sheets) for card, number in zip(cards, ids, strict=True)]


def nicknames(thing: Data) -> list[str]:
    """One for each of `cards_of`, at a fraction of its cost."""
    if thing.get("Name") not in DECKS:
        return [text(thing.get("Nickname"))] if thing.get("Name") in CARDS else []
    cards = listed(thing.get("ContainedObjects"))
    return [text(card.get("Nickname")) for card in cards] or [""] * len(_deck_ids(thing))


def _deck_ids(deck: Data) -> list[Any]:
    ids = deck.get("DeckIDs")
    return ids if isinstance(ids, list) else []


def face_of(card: Data) -> Face:
    number, name = card.get("CardID"), text(card.get("Nickname"))
    if not isinstance(number, int):
        return Face(None, name, None)
    sheets = mapping(card.get("CustomDeck"))
    only = next(iter(sheets.values())) if len(sheets) == 1 else None  # Its key may be stale.
    sheet = mapping(sheets.get(str(number // 100), only))
    if not (url := text(sheet.get("FaceURL"))):
        return Face(number, name, None)
    columns, rows = int(_number(sheet.get("NumWidth"), 10)), int(_number(sheet.get("NumHeight"), 7))
    return Face(number, name, Sheet(url=url, columns=columns, rows=rows))


def _with_sheet(card: Data, number: object, sheets: Data) -> Data:
    key = str(number // 100) if isinstance(number, int) else ""
    return card | {"CardID": number} | ({"CustomDeck": {key: sheets[key]}} if key in sheets else {})


def _number(value: Any, otherwise: float) -> float:
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        return otherwise
    return number if isfinite(number) else otherwise
