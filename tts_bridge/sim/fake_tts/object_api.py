"""TTS's Object, as far as the fake TTS offers it. The methods have TTS's own names."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from engine.cards import Seat
from tts_bridge.sim.fake_tts.fake_object import FakeObject
from tts_bridge.sim.fake_tts.runtime import to_python, vector
from tts_bridge.sim.fake_tts.world import World


@dataclass
class ObjectApi:
    """The members that the script reads at every look are in `sandbox.lua`."""

    world: World
    obj: FakeObject
    variable: Callable[[FakeObject, str], object]
    """Looks up a global in an object's script."""

    def getData(self) -> object:
        return self.obj.saved()

    def getRotation(self) -> object:
        return vector(0, self.obj.at.angle, 180 * self.obj.face_down)

    def getScale(self) -> object:
        return vector(self.obj.at.width, self.obj.at.height, self.obj.at.depth)

    def getBoundsNormalized(self) -> object:
        return {"size": vector(self.obj.width, 0.1, 1.4 * self.obj.width)}

    def getObjects(self, ignore_tags: bool = False) -> object:
        if self.obj.type not in ("Fog", "FogOfWar", "Scripting"):
            raise ValueError("the fake TTS has getObjects for zones alone")
        return [card for card in self.world.cards if self.obj.at.contains(card.at)]

    def getVar(self, name: str) -> object:
        return self.variable(self.obj, name)

    def positionToLocal(self, point: Any) -> object:
        at = self.obj.at
        right, ahead = at.local(point.x, point.z)
        return vector(right / at.width, (point.y - at.y) / at.height, ahead / at.depth)

    def highlightOn(self, colour: Any, seconds: float) -> None:
        self.world.lit.append(self.obj)
        self.world.clock.later(seconds, lambda: self.world.lit.remove(self.obj))

    def deal(self, count: int, seat: Seat) -> None:
        self.world.deal(self.obj, seat, count)

    def destruct(self) -> None:
        self.world.destroy(self.obj)

    def setVectorLines(self, lines: Any) -> None:
        self.world.uis[self.obj].lines = to_python(lines)

    def clearButtons(self) -> None:
        self.world.uis[self.obj].labels = []

    def createButton(self, button: Any) -> None:
        if not self.variable(self.obj, button.click_function):
            raise ValueError(f"there is no function {button.click_function}")
        self.world.uis[self.obj].labels.append(button.label)


METHODS = [name for name in vars(ObjectApi) if not name.startswith("_")]
