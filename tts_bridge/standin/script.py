"""One object's script, running on the table with the part of TTS's API that the stand-in offers."""

from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import Any

from engine.cards import Seat
from tts_bridge.standin.clock import FRAMES_A_SECOND
from tts_bridge.standin.network import Send
from tts_bridge.standin.objects import METHODS, ObjectApi
from tts_bridge.standin.people import Person, PlayerApi
from tts_bridge.standin.runtime import Runtime, to_python
from tts_bridge.standin.screen import Decor, Said, Screen, checked
from tts_bridge.standin.table import Table
from tts_bridge.standin.thing import Thing
from tts_bridge.tts.objects import text

_REFUSED_AFTER = 0.1
"""Seconds until a request to a closed port fails."""


@dataclass(eq=False)
class Script:
    """An error in the script is raised where the stand-in was asked to act or wait."""

    own: Thing
    table: Table
    people: dict[Seat, Person]
    screen: Screen
    others: dict[Thing, "Script"]
    send: Send
    decor: Decor = field(default_factory=Decor)
    runtime: Runtime = field(default_factory=Runtime)

    def __post_init__(self) -> None:
        self.stale: set[Thing] = set()
        """Things that have changed since Lua was last told."""
        self._objects: dict[Thing, tuple[Any, Any, Any]] = {}
        self._timers: set[int] = set()
        self._timer_ids = count(1)
        self.players = PlayerApi(self)

    def load(self) -> None:
        rng, to_lua = self.table.rng, self.runtime.to_lua
        time = to_lua(lambda: self.table.clock.now)
        random = to_lua(lambda *ends: rng.randint(*(1, *ends)[-2:]) if ends else rng.random())
        self._globals = self.runtime.sandbox.run(
            self.own.data["LuaScript"], to_lua(self._api()), time, random
        )
        self.call("onLoad", text(self.own.data.get("LuaScriptState")))

    def variable(self, name: str) -> Any:
        return self.runtime.sandbox.get(self._globals, name)

    def call(self, name: str, *arguments: object) -> Any:
        """Call a global function, if the script has it."""
        function = self.variable(name)
        return function and self.run(function, *arguments)

    def run(self, function: Any, *arguments: object) -> Any:
        if self.own.gone:
            return None
        values = [
            self.handle(each) if isinstance(each, Thing) else self.runtime.to_lua(each) for each in arguments
        ]
        self._catch_up()
        return function(*values)

    def handle(self, thing: Thing) -> Any:
        if thing not in self._objects:
            api, runtime = ObjectApi(self, thing), self.runtime
            call = runtime.to_lua(lambda name, *arguments: getattr(api, name)(*arguments))
            self._objects[thing] = runtime.sandbox.object(thing.type, runtime.to_lua(METHODS), call)
            self._update(thing)
        return self._objects[thing][0]

    def _catch_up(self) -> None:
        for thing in self.stale.intersection(self._objects):
            self._update(thing)
            if thing.gone:
                del self._objects[thing]
        self.stale.clear()

    def _update(self, thing: Thing) -> None:
        name, quantity = text(thing.data.get("Nickname")), len(thing.cards) if thing.type == "Deck" else -1
        state = (bool(thing.flight), thing.guid, thing.face_down, thing.held_by, thing.spawning, thing.gone)
        self._objects[thing][1](thing.x, thing.y, thing.z, name, quantity, *state)

    def _api(self) -> dict[str, Any]:
        strict, own = self.runtime.strict, self.handle(self.own)
        self._objects[self.own][2].UI = strict(
            "UI", {"setXmlTable": self._set_xml, "setAttribute": self._set}
        )
        return {
            "self": own,
            "Player": self.players.static,
            "Wait": strict(
                "Wait", {"time": self._wait, "frames": self._frames, "stop": self._timers.discard}
            ),
            "WebRequest": strict("WebRequest", {"custom": self._request}),
            "getObjects": lambda: self.runtime.lua.table_from([self.handle(t) for t in self.table.things]),
            "getObjectFromGUID": lambda guid: next(
                (self.handle(t) for t in self.table.things if t.guid == guid), None
            ),
            "spawnObjectData": self._spawn,
            "broadcastToAll": lambda line, tint: self._say(line, None),
            "broadcastToColor": lambda line, seat, tint: self._say(line, seat),
        }

    def _wait(self, function: Any, seconds: float, times: int = 1) -> int:
        timer = next(self._timer_ids)
        self._timers.add(timer)

        def ring(left: int) -> None:
            if timer not in self._timers or self.own.gone:
                return
            if left == 1:
                self._timers.remove(timer)
            else:
                self.table.clock.later(seconds, partial(ring, left - 1))
            self.run(function)

        self.table.clock.later(seconds, partial(ring, times))
        return timer

    def _frames(self, function: Any, frames: int) -> int:
        return self._wait(function, frames / FRAMES_A_SECOND)

    def _request(self, url: str, method: str, download: bool, body: str, headers: Any, callback: Any) -> Any:
        """It leaves in the next frame, and its answer comes later still."""
        disposed: list[bool] = []

        def leave() -> None:
            response = self.send(url, body.encode("utf-8"))
            status, answer, seconds = response or (0, "", _REFUSED_AFTER)
            result = {"is_error": not response, "response_code": status, "text": answer if download else ""}
            done = self.runtime.strict("WebRequest", result)
            self.table.clock.later(seconds, lambda: disposed or self.run(callback, done))

        self.table.clock.later(0, leave)
        return self.runtime.strict("WebRequest", {"dispose": lambda: disposed.append(True)})

    def _spawn(self, parameters: Any) -> Any:
        thing, at, turn = Thing.of(to_python(parameters.data)), parameters.position, parameters.rotation
        thing.at = thing.at._replace(x=at.x, y=at.y, z=at.z, angle=turn.y, face_down=turn.z == 180)
        callback = parameters.callback_function
        return self.handle(self.table.spawn(thing, lambda: callback and self.run(callback, thing)))

    def _say(self, line: str, seat: Seat | None) -> None:
        if not isinstance(line, str) or (seat and seat not in self.people):
            raise ValueError(f"cannot say {line!r} to {seat}")
        self.screen.chat.append(Said(seat, line))

    def _set_xml(self, xml: Any) -> None:
        """As in TTS, it takes effect a little later."""
        self.table.clock.later(
            2 / FRAMES_A_SECOND, partial(setattr, self.decor, "xml", checked(to_python(xml)))
        )

    def _set(self, element: str, attribute: str, value: object) -> None:
        self.decor.elements()[element][attribute] = value
