"""The table with the people round it, and what they see."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from engine.cards import Seat
from tts_bridge.sim.fake_tts.clock import Clock
from tts_bridge.sim.fake_tts.fake_object import FakeObject
from tts_bridge.sim.fake_tts.table import FakeTable
from tts_bridge.sim.fake_tts.ui import ChatLine, Dialog, HandChoice, ObjectUI


@dataclass(frozen=True)
class ConnectedPlayer:
    seat: Seat
    name: str
    steam_id: str
    host: bool


class World(FakeTable):
    def __init__(self, clock: Clock, rng: Random, harsh: bool) -> None:
        super().__init__(clock, rng, harsh)
        self.people: dict[Seat, ConnectedPlayer] = {}
        self.chat: list[ChatLine] = []
        self.failing: set[str] = set()
        """Add a name such as `ObjectApi.getData`, and each call of that method fails."""
        self.printed: list[str] = []
        self.dialogs: dict[Seat, Dialog] = {}
        self.hand_choices: dict[Seat, HandChoice] = {}
        self.turn: Seat | None = None
        """Whose turn TTS's own turn system shows."""
        self.hotkeys: dict[str, Callable[[Seat], object]] = {}
        self.lit: list[FakeObject] = []
        self.uis: dict[FakeObject, ObjectUI] = {}

    def is_seated(self, seat: Seat) -> bool:
        return seat in self.people

    @property
    def ui(self) -> ObjectUI:
        """Of our first object."""
        return next(iter(self.uis.values()))

    @property
    def panel(self) -> dict[str, str]:
        """The texts that the host sees on that object's panel, by id."""
        return {name: attributes["text"] for name, attributes in self.ui.elements().items()}
