"""A session of the fake TTS: who is connected, loading and saving, and the scripts that run."""

from collections.abc import Mapping
from random import Random
from zlib import crc32

from engine.cards import Seat
from tts_bridge.sim.fake_tts.clock import Clock
from tts_bridge.sim.fake_tts.fake_object import FakeObject
from tts_bridge.sim.fake_tts.network import Send, nobody
from tts_bridge.sim.fake_tts.player import FakePlayer
from tts_bridge.sim.fake_tts.sandbox import MakeInterpreter, usual_interpreter
from tts_bridge.sim.fake_tts.script import RunningScript
from tts_bridge.sim.fake_tts.world import ConnectedPlayer, World
from tts_bridge.tts.objects import Data, mapping
from tts_bridge.tts.saves import hand_zones, is_bridge_object

_FIRST_STEAM_ID = 76561197960265728
_USUAL_HANDS = (("White", 15, -20, 0), ("Red", -15, -20, 0), ("Green", -15, 20, 180), ("Blue", 15, 20, 180))


class FakeTTS(World):
    """Runs our object's script and no other. The same seed and acts give the same session."""

    def __init__(
        self,
        save: Data,
        players: Mapping[Seat, str],
        send: Send = nobody,
        seed: int = 0,
        start: float = 1_780_000_000,
        *,
        harsh: bool = True,
        interpreter: MakeInterpreter = usual_interpreter,
    ) -> None:
        """The first of the players hosts. `start` is the time on the clock, in seconds since 1970.

        Only a script of version 2 or later stands a `harsh` table.
        """
        super().__init__(Clock(start), Random(seed), harsh)
        self._interpreter = interpreter
        self.send = send
        """May be replaced at any time, as a bridge comes and goes."""
        self.scripts: dict[FakeObject, RunningScript] = {}
        self.on_event, self.on_change = self._fire, self._note
        self._host = next(iter(players.values()), None)
        for seat, name in players.items():
            self.join(seat, name)
        self.load(save)

    def wait(self, seconds: float) -> None:
        self.clock.run(seconds)

    def player(self, seat: Seat) -> FakePlayer:
        return FakePlayer(self, seat)

    def join(self, seat: Seat, name: str, account: str = "") -> None:
        """`account` tells people apart where their names don't, or follows one who has a new name."""
        steam_id = str(_FIRST_STEAM_ID + crc32((account or name).encode("utf-8")))
        self.people[seat] = ConnectedPlayer(seat, name, steam_id, host=(account or name) == self._host)
        self._seating_changed()
        self._fire("onPlayerConnect", self.people[seat])
        self._fire("onPlayerChangeColor", seat)

    def leave(self, seat: Seat) -> None:
        self._fire("onPlayerDisconnect", self.people[seat])
        del self.people[seat]
        self._seating_changed()
        self._fire("onPlayerChangeColor", "Grey")

    def add(self, data: Data) -> FakeObject:
        """Put an object on the table, as from the Saved Objects menu."""
        obj = FakeObject.of(data)
        return self.spawn(obj, lambda: self._start(obj))

    def save(self) -> Data:
        """What TTS writes to a save or keeps as a rewind point."""
        states = {obj: {"LuaScriptState": script.call("onSave")} for obj, script in self.scripts.items()}
        hands = mapping(self._rest.get("Hands")) | {"DisableUnused": self.unused_hands_off}
        return self._rest | {
            "Hands": hands,
            "ObjectStates": [obj.saved() | states.get(obj, {}) for obj in self.objects],
        }

    def load(self, save: Data) -> None:
        """Load a save or rewind to one. Timers, requests and dialogs are lost."""
        for passing in (self.clock, self.scripts, self.uis, self.dialogs, self.hand_choices, self.lit):
            passing.clear()
        self._rest, self.turn = _with_hands(save), None
        self.lay_out(self._rest)
        for obj in self.objects:
            self._start(obj)

    def _fire(self, event: str, *arguments: object) -> None:
        for script in self.scripts.values():
            if script.call(event, *arguments) is not None:
                raise ValueError(f"{event} returned a value, which would silence other scripts")

    def _start(self, obj: FakeObject) -> None:
        if is_bridge_object(obj.data):
            self.scripts[obj] = RunningScript(obj, self, self.scripts, self._interpreter)
            self.scripts[obj].load(lambda url, body: self.send(url, body))

    def _note(self, obj: FakeObject) -> None:
        for script in self.scripts.values():
            script.object_changed(obj)

    def _seating_changed(self) -> None:
        for script in self.scripts.values():
            script.seating_changed()


def _with_hands(save: Data) -> Data:
    """A save that lists no hand zones gets those of TTS's table."""
    if hand_zones(save):
        return save
    size = {"scaleX": 11, "scaleY": 6, "scaleZ": 4}
    zones = [
        {"Color": seat, "Transform": {"posX": x, "posY": 4, "posZ": z, "rotY": angle, **size}}
        for seat, x, z, angle in _USUAL_HANDS
    ]
    return save | {"Hands": mapping(save.get("Hands")) | {"HandTransforms": zones}}
