"""One object's script, running in the world with the part of TTS's API that the fake TTS offers."""

from collections.abc import Mapping
from functools import partial
from itertools import count
from typing import Any

from engine.cards import Seat
from tts_bridge.sim.fake_tts.clock import FRAMES_A_SECOND
from tts_bridge.sim.fake_tts.fake_object import FakeObject
from tts_bridge.sim.fake_tts.network import Send
from tts_bridge.sim.fake_tts.object_api import METHODS, ObjectApi
from tts_bridge.sim.fake_tts.player_api import PlayerApi
from tts_bridge.sim.fake_tts.runtime import Runtime, to_python
from tts_bridge.sim.fake_tts.ui import ChatLine, ObjectUI, checked
from tts_bridge.sim.fake_tts.world import ConnectedPlayer, World
from tts_bridge.tts.objects import text

_REFUSED_AFTER = 0.1
"""Seconds until a request to a closed port fails."""


class RunningScript:
    """An error in the script is raised where the fake TTS was asked to act or wait."""

    def __init__(
        self, own: FakeObject, world: World, scripts: Mapping[FakeObject, "RunningScript"], send: Send
    ) -> None:
        self._own, self._world, self._scripts, self._send = own, world, scripts, send
        self.stale: set[FakeObject] = set()
        """Objects that have changed since Lua was last told."""
        self._objects: dict[FakeObject, Any] = {}
        self._timers: set[int] = set()
        self._timer_ids = count(1)
        self.runtime = Runtime(
            {FakeObject: self._object, ConnectedPlayer: lambda one: self.players.instances[one.seat]}
        )
        self.players: PlayerApi = PlayerApi(world, self.runtime, self._run)
        self._ui = world.uis[own] = ObjectUI(self.call)

    def load(self) -> None:
        rng, to_lua = self._world.rng, self.runtime.to_lua
        time = to_lua(lambda: self._world.clock.now)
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
        for obj in self.stale.intersection(self._objects):
            self._update(obj)
            if obj.gone:
                del self._objects[obj]
        self.stale.clear()
        return function(*values)

    def _variable(self, obj: FakeObject, name: str) -> object:
        script = self._scripts.get(obj)
        return script and script.runtime.sandbox.get(script.globals, name)

    def _object(self, obj: FakeObject) -> Any:
        if obj not in self._objects:
            api, runtime = ObjectApi(self._world, obj, self._variable), self.runtime
            call = runtime.to_lua(lambda name, *arguments: getattr(api, name)(*arguments))
            self._objects[obj] = runtime.sandbox.object(obj.type, runtime.to_lua(METHODS), call)
            self._update(obj)
        return self._objects[obj].handle

    def _update(self, obj: FakeObject) -> None:
        name, quantity = text(obj.data.get("Nickname")), len(obj.cards) if obj.type == "Deck" else -1
        state = (bool(obj.flight), obj.guid, obj.face_down, obj.held_by, obj.spawning, obj.gone)
        self._objects[obj].update(obj.x, obj.y, obj.z, name, quantity, *state)

    def _api(self) -> dict[str, Any]:
        strict, world, own = self.runtime.strict, self._world, self._object(self._own)
        ui = {"setXmlTable": self._set_xml, "setAttribute": self._set_attribute}
        self._objects[self._own].members.UI = strict("UI", ui)
        return {
            "self": own,
            "Player": self.players.static,
            "Wait": strict(
                "Wait", {"time": self._wait, "frames": self._frames, "stop": self._timers.discard}
            ),
            "WebRequest": strict("WebRequest", {"custom": self._request}),
            "getObjects": lambda: world.objects,
            "getObjectFromGUID": lambda guid: next(
                (each for each in world.objects if each.guid == guid), None
            ),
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
                self._world.clock.later(seconds, partial(ring, left - 1))
            self._run(function)

        self._world.clock.later(seconds, partial(ring, times))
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
            self._world.clock.later(seconds, lambda: disposed or self._run(callback, done))

        self._world.clock.later(0, leave)
        return self.runtime.strict("WebRequest", {"dispose": lambda: disposed.append(True)})

    def _spawn(self, parameters: Any) -> FakeObject:
        obj, at, turn = FakeObject.of(to_python(parameters.data)), parameters.position, parameters.rotation
        obj.at = obj.at._replace(x=at.x, y=at.y, z=at.z, angle=turn.y, face_down=turn.z == 180)
        callback = parameters.callback_function
        return self._world.spawn(obj, lambda: callback and self._run(callback, obj))

    def _say(self, line: str, seat: Seat | None) -> None:
        if not isinstance(line, str) or (seat and seat not in self._world.people):
            raise ValueError(f"cannot say {line!r} to {seat}")
        self._world.chat.append(ChatLine(seat, line))

    def _set_xml(self, xml: Any) -> None:
        """As in TTS, it takes effect a little later."""
        self._world.clock.later(0, partial(setattr, self._ui, "xml", checked(to_python(xml))))

    def _set_attribute(self, element: str, attribute: str, value: object) -> None:
        self._ui.elements()[element][attribute] = value
