"""An object on the fake TTS's table."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.cards import Seat
from tts_bridge.tts.objects import CARDS, DECKS, Data, Placement, cards_of, face_of, listed, mapping, text
from tts_bridge.tts.wire.snapshot import CARD_WIDTH

_TYPES = {
    **dict.fromkeys(CARDS, "Card"),
    **dict.fromkeys(DECKS, "Deck"),
    **dict.fromkeys(("Bag", "Custom_Model_Bag", "Custom_Assetbundle_Bag"), "Bag"),
    **dict.fromkeys(("Infinite_Bag", "Custom_Model_Infinite_Bag"), "Infinite"),
    **{f"Die_{sides}": "Dice" for sides in (4, 6, "6_Rounded", 8, 10, 12, 20)},
    **{f"Chip_{worth}": "Chip" for worth in (10, 50, 100, 500, 1000)},
    "3DText": "3D Text",
    "BlockSquare": "Block",
    "Counter": "Counter",
    "Custom_Board": "Board",
    "Notecard": "Notecard",
    "FogOfWar": "FogOfWar",
    "FogOfWarTrigger": "Fog",
    "HandTrigger": "Hand",
    "ScriptingTrigger": "Scripting",
}


@dataclass(eq=False)
class FakeObject:
    """Change it through the table or a player, so that the script learns of it."""

    guid: str
    data: Data
    """As it was spawned. The other fields say how it is now."""
    at: Placement
    cards: list[Data]
    """In TTS's order: the first shows its back."""
    contents: list[Data] = field(default_factory=list)
    """Of a bag. The last comes out first."""
    value: int = 0
    """What a die or a counter shows."""
    hand: Seat | None = None
    held_by: Seat | None = None
    locked: bool = False
    spawning: bool = False
    early_guid: str | None = None
    """What a script reads as its GUID while it spawns."""
    flight: object = None
    """Stands for its present journey, while it falls or flies."""
    gone: bool = False
    dead: bool = False
    """A script can no longer use it, which begins in the frame after it is gone."""
    remainder: "FakeObject | None" = None
    """The card that a deck turned into."""

    @classmethod
    def of(cls, data: Data) -> "FakeObject":
        obj = cls(text(data.get("GUID")), data, Placement.of(data), cards_of(data))
        obj.locked, obj.value = data.get("Locked") is True, mapping(data.get("Counter")).get("value", 1)
        obj.contents = listed(data.get("ContainedObjects")) if obj.type == "Bag" else []
        return obj

    @classmethod
    def of_cards(cls, cards: Sequence[Data], at: Placement) -> "FakeObject":
        """A card, which brings its GUID with it, or a new deck."""
        data = cards[0] if len(cards) == 1 else {"Name": "Deck", "Hands": False}
        return cls(text(data.get("GUID")), data, at, list(cards))

    @property
    def type(self) -> str:
        return _TYPES.get(text(self.data.get("Name")), "Generic")

    @property
    def quantity(self) -> int:
        return {"Deck": len(self.cards), "Bag": len(self.contents)}.get(self.type, -1)

    @property
    def x(self) -> float:
        return self.at.x

    @property
    def y(self) -> float:
        return self.at.y

    @property
    def z(self) -> float:
        return self.at.z

    @property
    def face_down(self) -> bool:
        return self.at.face_down

    @property
    def width(self) -> float:
        return self.at.width * (CARD_WIDTH if self.cards else 1)

    @property
    def top_down(self) -> list[Data]:
        return self.cards if self.face_down else self.cards[::-1]

    @property
    def names(self) -> list[str]:
        """The cards' nicknames, from the top down."""
        return [text(card.get("Nickname")) for card in self.top_down]

    @property
    def ids(self) -> list[int | None]:
        return [face_of(card).id for card in self.top_down]

    def saved(self) -> Data:
        """In the format of a save. As in most real ones, a deck's cards leave their sheets to the deck."""
        at = self.at
        values = (at.x, at.y, at.z, 0, at.angle, 180 * at.face_down, at.width, at.height, at.depth)
        names = (part + axis for part in ("pos", "rot", "scale") for axis in "XYZ")
        data = self.data | {
            "GUID": self.guid,
            "Locked": self.locked,
            "Transform": dict(zip(names, values, strict=True)),
        }
        if self.type == "Bag":
            return data | {"ContainedObjects": list(self.contents)}
        if self.type in ("Counter", "Dice"):
            return data | {"Counter": {"value": self.value}}  # TTS tells a die's value by its rotation.
        if self.type != "Deck":
            return data
        sheets: Data = {}
        cards = [_entered(card, sheets) for card in self.cards]
        return data | {
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": sheets,
            "ContainedObjects": cards,
        }


def _entered(card: Data, sheets: Data) -> Data:
    """Add the card's sheet to a deck's, under the next key if another picture has its own."""
    face, bare = face_of(card), {key: value for key, value in card.items() if key != "CustomDeck"}
    if face.id is None or face.sheet is None:
        return bare | {"CardID": face.id or 0}
    key, slot = divmod(face.id, 100)
    own = mapping(card.get("CustomDeck"))
    sheet = mapping(own.get(str(key)) or next(iter(own.values())))
    while sheets.setdefault(str(key), sheet)["FaceURL"] != sheet["FaceURL"]:
        key += 1
    return bare | {"CardID": 100 * key + slot}
