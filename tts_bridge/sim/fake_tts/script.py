"""One object's script, running in the room with the part of TTS's API that the stand-in offers."""

from collections.abc import Mapping
from functools import partial
from itertools import count
from typing import Any

from engine.cards import Seat
from tts_bridge.sim.fake_tts.clock import FRAMES_A_SECOND
from tts_bridge.sim.fake_tts.fake_object import Thing
from tts_bridge.sim.fake_tts.network import Send
from tts_bridge.sim.fake_tts.object_api import METHODS, ObjectApi
from tts_bridge.sim.fake_tts.player_api import PlayerApi
from tts_bridge.sim.fake_tts.runtime import Runtime, to_python
from tts_bridge.sim.fake_tts.ui import Decor, Said, checked
from tts_bridge.sim.fake_tts.world import Person, Room
from tts_bridge.tts.objects import text

_REFUSED_AFTER = 0.1
"""Seconds until a request to a closed port fails."""


class Script:
    """An error in the script is raised where the stand-in was asked to act or wait."""

    def __init__(self, own: Thing, room: Room, scripts: Mapping[Thing, "Script"], send: Send) -> None:
        self._own, self._room, self._scripts, self._send = own, room, scripts, send
        self.stale: set[Thing] = set()
        """Things that have changed since Lua was last told."""
        self._objects: dict[Thing, Any] = {}
        self._timers: set[int] = set()
        self._timer_ids = count(1)
        self.runtime = Runtime({Thing: self._object, Person: lambda one: self.players.instances[one.seat]})
        self.players: PlayerApi = PlayerApi(room, self.runtime, self._run)
        self._decor = room.decors[own] = Decor(self.call)

    def load(self) -> None:
        rng, to_lua = self._room.rng, self.runtime.to_lua
        time = to_lua(lambda: self._room.clock.now)
        random = to_lua(lambda *ends: rng.randint(*(1, *ends)[-2:]) if ends else rng.random())
        self.globals = self.runtime.sandbox.run(
            self._own.data["LuaScript"], to_lua(self._api()), time, random
        )
        self.call("onLoad", text(self._own.data.get("LuaScriptState")))

    def call(self, name: str, *arguments: object) -> Any:
        """Call a global function, if the script has it."""
        function = self.runtime.sandbox.get(self.globals, name)
        return function and self._run(function, *arguments)

    def _run(self, function: Any, *arguments: object) -> Any:
        if self._own.gone:
            return None
        values = [self.runtime.to_lua(each) for each in arguments]
        for thing in self.stale.intersection(self._objects):
            self._update(thing)
            if thing.gone:
                del self._objects[thing]
        self.stale.clear()
        return function(*values)

    def _variable(self, thing: Thing, name: str) -> object:
        script = self._scripts.get(thing)
        return script and script.runtime.sandbox.get(script.globals, name)

    def _object(self, thing: Thing) -> Any:
        if thing not in self._objects:
            api, runtime = ObjectApi(self._room, thing, self._variable), self.runtime
            call = runtime.to_lua(lambda name, *arguments: getattr(api, name)(*arguments))
            self._objects[thing] = runtime.sandbox.object(thing.type, runtime.to_lua(METHODS), call)
            self._update(thing)
        return self._objects[thing].handle

    def _update(self, thing: Thing) -> None:
        name, quantity = text(thing.data.get("Nickname")), len(thing.cards) if thing.type == "Deck" else -1
        state = (bool(thing.flight), thing.guid, thing.face_down, thing.held_by, thing.spawning, thing.gone)
        self._objects[thing].update(thing.x, thing.y, thing.z, name, quantity, *state)

    def _api(self) -> dict[str, Any]:
        strict, room, own = self.runtime.strict, self._room, self._object(self._own)
        ui = {"setXmlTable": self._set_xml, "setAttribute": self._set_attribute}
        self._objects[self._own].members.UI = strict("UI", ui)
        return {
            "self": own,
            "Player": self.players.static,
            "Wait": strict(
                "Wait", {"time": self._wait, "frames": self._frames, "stop": self._timers.discard}
            ),
            "WebRequest": strict("WebRequest", {"custom": self._request}),
            "getObjects": lambda: room.things,
            "getObjectFromGUID": lambda guid: next((each for each in room.things if each.guid == guid), None),
            "spawnObjectData": self._spawn,
            "broadcastToAll": lambda line, tint: self._say(line, None),
            "broadcastToColor": lambda line, seat, tint: self._say(line, seat),
        }

    def _wait(self, function: Any, seconds: float, times: int = 1) -> int:
        timer = next(self._timer_ids)
        self._timers.add(timer)

        def ring(left: int) -> None:
            if timer not in self._timers:
                return
            if left == 1:
                self._timers.remove(timer)
            else:
                self._room.clock.later(seconds, partial(ring, left - 1))
            self._run(function)

        self._room.clock.later(seconds, partial(ring, times))
        return timer

    def _frames(self, function: Any, frames: int) -> int:
        return self._wait(function, frames / FRAMES_A_SECOND)

    def _request(self, url: str, method: str, download: bool, body: str, headers: Any, callback: Any) -> Any:
        """It leaves in the next frame, and its answer comes later still."""
        disposed: list[bool] = []

        def leave() -> None:
            response = self._send(url, body.encode("utf-8"))
            status, answer, seconds = response or (0, "", _REFUSED_AFTER)
            result = {"is_error": not response, "response_code": status, "text": answer if download else ""}
            done = self.runtime.strict("WebRequest", result)
            self._room.clock.later(seconds, lambda: disposed or self._run(callback, done))

        self._room.clock.later(0, leave)
        return self.runtime.strict("WebRequest", {"dispose": lambda: disposed.append(True)})

    def _spawn(self, parameters: Any) -> Thing:
        thing, at, turn = Thing.of(to_python(parameters.data)), parameters.position, parameters.rotation
        thing.at = thing.at._replace(x=at.x, y=at.y, z=at.z, angle=turn.y, face_down=turn.z == 180)
        callback = parameters.callback_function
        return self._room.spawn(thing, lambda: callback and self._run(callback, thing))

    def _say(self, line: str, seat: Seat | None) -> None:
        if not isinstance(line, str) or (seat and seat not in self._room.people):
            raise ValueError(f"cannot say {line!r} to {seat}")
        self._room.chat.append(Said(seat, line))

    def _set_xml(self, xml: Any) -> None:
        """As in TTS, it takes effect a little later."""
        self._room.clock.later(0, partial(setattr, self._decor, "xml", checked(to_python(xml))))

    def _set_attribute(self, element: str, attribute: str, value: object) -> None:
        self._decor.elements()[element][attribute] = value
