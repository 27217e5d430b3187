"""What a host would like to know of a save before playing on it."""

from typing import NamedTuple

from engine.cards import Seat
from tts_bridge.tts import saves
from tts_bridge.tts.build.bridge_object import Installed, installed
from tts_bridge.tts.objects import Data, nicknames, text


class Inventory(NamedTuple):
    name: str
    cards: int
    """Those in decks and bags too, but not a card's other states."""
    nameless: int
    hands: dict[Seat, int]
    zones: list[str]
    """The names of the scripting zones that have one."""
    objects: list[Installed]
    backlog: int
    """The snapshots that our object keeps because no bridge took them."""


def inventory(save: Data) -> Inventory:
    names = [name for thing in saves.walk(save) for name in nicknames(thing)]
    return Inventory(
        name=text(save.get("SaveName")),
        cards=len(names),
        nameless=sum(not name.strip() for name in names),
        hands=saves.hand_sizes(save),
        zones=[zone["name"] for zone in saves.drawn_zones(save)],
        objects=installed(save),
        backlog=sum(1 for _ in saves.backlog(save)),
    )
