"""A session of the stand-in: who is connected, loading and saving, and the scripts that run."""

from collections.abc import Mapping
from random import Random
from zlib import crc32

from engine.cards import Seat
from tts_bridge.sim.fake_tts.clock import Clock
from tts_bridge.sim.fake_tts.fake_object import Thing
from tts_bridge.sim.fake_tts.network import Send, nobody
from tts_bridge.sim.fake_tts.player import Player
from tts_bridge.sim.fake_tts.script import Script
from tts_bridge.sim.fake_tts.world import Person, Room
from tts_bridge.tts.objects import Data
from tts_bridge.tts.saves import is_bridge_object

_FIRST_STEAM_ID = 76561197960265728


class StandIn(Room):
    """Runs our object's script and no other. The same seed and acts give the same session."""

    def __init__(
        self,
        save: Data,
        players: Mapping[Seat, str],
        send: Send = nobody,
        seed: int = 0,
        start: float = 1_780_000_000,
    ) -> None:
        """The first of the players hosts. `start` is the time on the clock, in seconds since 1970."""
        super().__init__(Clock(start), Random(seed))
        self.send = send
        """May be replaced at any time, as a bridge comes and goes."""
        self.scripts: dict[Thing, Script] = {}
        self.on_event, self.on_change = self._fire, self._note
        self._host = next(iter(players.values()), None)
        for seat, name in players.items():
            self.join(seat, name)
        self.load(save)

    def wait(self, seconds: float) -> None:
        self.clock.run(seconds)

    def player(self, seat: Seat) -> Player:
        return Player(self, seat)

    def join(self, seat: Seat, name: str, account: str = "") -> None:
        """`account` tells people apart where their names don't, or follows one who has a new name."""
        steam_id = str(_FIRST_STEAM_ID + crc32((account or name).encode("utf-8")))
        self.people[seat] = Person(seat, name, steam_id, host=(account or name) == self._host)
        self._seating_changed(seat)

    def leave(self, seat: Seat) -> None:
        del self.people[seat]
        self._seating_changed("Grey")

    def add(self, data: Data) -> Thing:
        """Put an object on the table, as from the Saved Objects menu."""
        thing = Thing.of(data)
        return self.spawn(thing, lambda: self._start(thing))

    def save(self) -> Data:
        """What TTS writes to a save or keeps as a rewind point."""
        states = {thing: {"LuaScriptState": script.call("onSave")} for thing, script in self.scripts.items()}
        return self._rest | {"ObjectStates": [thing.saved() | states.get(thing, {}) for thing in self.things]}

    def load(self, save: Data) -> None:
        """Load a save or rewind to one. Timers, requests and dialogs are lost."""
        for passing in (self.clock, self.scripts, self.decors, self.dialogs, self.lit):
            passing.clear()
        self._rest = save
        self.lay_out(save)
        for thing in self.things:
            self._start(thing)

    def _fire(self, event: str, *arguments: object) -> None:
        for script in self.scripts.values():
            if script.call(event, *arguments) is not None:
                raise ValueError(f"{event} returned a value, which would silence other scripts")

    def _start(self, thing: Thing) -> None:
        if is_bridge_object(thing.data):
            self.scripts[thing] = Script(thing, self, self.scripts, lambda url, body: self.send(url, body))
            self.scripts[thing].load()

    def _note(self, thing: Thing) -> None:
        for script in self.scripts.values():
            script.stale.add(thing)

    def _seating_changed(self, seat: Seat) -> None:
        for script in self.scripts.values():
            script.players.update()
        self._fire("onPlayerChangeColor", seat)
