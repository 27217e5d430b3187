"""The table with the people round it, and what they see."""

from dataclasses import dataclass
from random import Random

from engine.cards import Seat
from tts_bridge.sim.fake_tts.clock import Clock
from tts_bridge.sim.fake_tts.fake_object import Thing
from tts_bridge.sim.fake_tts.table import Table
from tts_bridge.sim.fake_tts.ui import Decor, Dialog, Said


@dataclass(frozen=True)
class Person:
    seat: Seat
    name: str
    steam_id: str
    host: bool


class Room(Table):
    def __init__(self, clock: Clock, rng: Random) -> None:
        super().__init__(clock, rng)
        self.people: dict[Seat, Person] = {}
        self.chat: list[Said] = []
        self.dialogs: dict[Seat, Dialog] = {}
        self.lit: list[Thing] = []
        self.decors: dict[Thing, Decor] = {}

    @property
    def decor(self) -> Decor:
        """Of our first object."""
        return next(iter(self.decors.values()))

    @property
    def panel(self) -> dict[str, str]:
        """The texts that the host sees on that object's panel, by id."""
        return {name: attributes["text"] for name, attributes in self.decor.elements().items()}
