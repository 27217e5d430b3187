"""The cards of one snapshot, one by one, with what it takes to move them."""

from collections.abc import Callable
from math import isfinite
from statistics import median_low
from typing import NamedTuple

from engine.cards import Card, Seat
from engine.zone import CARD_WIDTH
from tts_bridge.tts.wire.snapshot import CardFace, Snapshot, TableObject, is_carried


class TableCard(NamedTuple):
    name: Card | None
    """None for a card of another game."""
    guid: str
    """Of the object that it is, or is in."""
    depth: int
    """How many cards lie on it in that object."""
    point: complex
    """x + zj."""
    y: float
    face_down: bool
    """Or in a hidden zone."""
    hand: Seat | None
    held_by: Seat | None
    in_transit: bool
    """Somebody holds it, or it is in flight."""


class TableCards:
    def __init__(self, snapshot: Snapshot, name: Callable[[CardFace], Card | None]) -> None:
        self.stacks = {
            each["guid"]: cards for each in snapshot["objects"] if (cards := _cards_of(each, name))
        }
        """The objects that hold cards of the game, each from the top down."""
        ours = [each for each in snapshot["objects"] if each["guid"] in self.stacks]
        self.card_width = median_low([each.get("width") or CARD_WIDTH for each in ours] or [CARD_WIDTH])
        lying = [cards[0].y for cards in self.stacks.values() if not (cards[0].hand or cards[0].in_transit)]
        self.surface = median_low(lying or [1.0])
        """How high the cards lie."""

    def named(self) -> dict[Card, list[TableCard]]:
        copies: dict[Card, list[TableCard]] = {}
        for stack in self.stacks.values():
            for card in stack:
                if card.name:
                    copies.setdefault(card.name, []).append(card)
        return copies


def _cards_of(thing: TableObject, name: Callable[[CardFace], Card | None]) -> list[TableCard]:
    x, y, z, names = thing["x"], thing["y"], thing["z"], [name(face) for face in thing["cards"]]
    if x is None or y is None or z is None or not isfinite(x + y + z) or not any(names):
        return []
    hand, face_down = thing.get("hand"), thing["face_down"] or bool(thing.get("hidden"))
    in_transit = is_carried(thing)
    return [
        TableCard(
            card,
            thing["guid"],
            depth,
            complex(x, z),
            y,
            face_down,
            hand,
            thing.get("held_by"),
            in_transit,
        )
        for depth, card in enumerate(names)
    ]
