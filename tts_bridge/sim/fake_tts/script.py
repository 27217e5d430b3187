"""One object's script, running with the part of TTS's API that the fake TTS offers."""

from collections.abc import Callable, Mapping
from typing import Any

from tts_bridge.sim.fake_tts.fake_object import FakeObject
from tts_bridge.sim.fake_tts.global_api import GlobalApi
from tts_bridge.sim.fake_tts.network import Send
from tts_bridge.sim.fake_tts.object_api import ObjectApi
from tts_bridge.sim.fake_tts.player_api import PlayerManagerApi
from tts_bridge.sim.fake_tts.sandbox import Api, MakeInterpreter, Sandbox
from tts_bridge.sim.fake_tts.ui import ObjectUI
from tts_bridge.sim.fake_tts.world import ConnectedPlayer, World
from tts_bridge.tts.objects import text


class RunningScript:
    """An error in the script is raised where the fake TTS was asked to act or wait."""

    def __init__(
        self,
        own: FakeObject,
        world: World,
        scripts: Mapping[FakeObject, "RunningScript"],
        interpreter: MakeInterpreter,
    ) -> None:
        self.world, self._own, self._scripts = world, own, scripts
        self.sandbox = Sandbox(interpreter, self._api_of, refuse_nil=world.harsh)
        self.sandbox.failing = world.failing
        self._objects: dict[FakeObject, ObjectApi] = {}
        self._players = PlayerManagerApi(self)
        world.uis[own] = ObjectUI(self.call)

    def load(self, send: Send) -> None:
        """Nothing promises that `onLoad` comes first, so a harsh table asks for the state before it."""
        self.sandbox.start(self._own.data["LuaScript"], GlobalApi(self, self._own, self._players, send))
        state = self.call("onSave") if self.world.harsh else self._own.data.get("LuaScriptState")
        self.call("onLoad", text(state))

    def call(self, name: str, *arguments: object) -> Any:
        """Call a global function, if the script has it and its object is still there."""
        return None if self._own.gone else self.sandbox.call(name, *arguments)

    def run(self, function: Callable[..., Any], *arguments: object) -> Any:
        """Call back. At a harsh table that goes on after the object is deleted."""
        if self._own.gone and not self.world.harsh:
            return None
        return self.sandbox.run(function, *arguments)

    def variable(self, obj: FakeObject, name: str) -> object:
        script = self._scripts.get(obj)
        return script and script.sandbox.variable(name)

    def object_changed(self, obj: FakeObject) -> None:
        if api := self._objects.get(obj):
            self.sandbox.stale.add(api)

    def seating_changed(self) -> None:
        self.sandbox.stale.update(self._players.colours.values())

    def _api_of(self, value: FakeObject | ConnectedPlayer) -> Api:
        if isinstance(value, ConnectedPlayer):
            return self._players.colours[value.seat]
        if value not in self._objects:
            self._objects[value] = ObjectApi(self, value)
        return self._objects[value]
