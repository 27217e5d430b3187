"""TTS's Object, as far as the stand-in offers it. The methods have TTS's own names."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from engine.cards import Seat
from tts_bridge.sim.fake_tts.fake_object import Thing
from tts_bridge.sim.fake_tts.runtime import to_python, vector
from tts_bridge.sim.fake_tts.world import Room


@dataclass
class ObjectApi:
    """The members that the script reads at every look are in `sandbox.lua`."""

    room: Room
    thing: Thing
    variable: Callable[[Thing, str], object]
    """Looks up a global in an object's script."""

    def getData(self) -> object:
        return self.thing.saved()

    def getRotation(self) -> object:
        return vector(0, self.thing.at.angle, 180 * self.thing.face_down)

    def getScale(self) -> object:
        return vector(self.thing.at.width, self.thing.at.height, self.thing.at.depth)

    def getBoundsNormalized(self) -> object:
        return {"size": vector(self.thing.width, 0.1, 1.4 * self.thing.width)}

    def getObjects(self, ignore_tags: bool = False) -> object:
        if self.thing.type not in ("Fog", "FogOfWar", "Scripting"):
            raise ValueError("the stand-in has getObjects for zones alone")
        return [card for card in self.room.cards if self.thing.at.contains(card.at)]

    def getVar(self, name: str) -> object:
        return self.variable(self.thing, name)

    def positionToLocal(self, point: Any) -> object:
        at = self.thing.at
        right, ahead = at.local(point.x, point.z)
        return vector(right / at.width, (point.y - at.y) / at.height, ahead / at.depth)

    def highlightOn(self, colour: Any, seconds: float) -> None:
        self.room.lit.append(self.thing)
        self.room.clock.later(seconds, lambda: self.room.lit.remove(self.thing))

    def deal(self, count: int, seat: Seat) -> None:
        self.room.deal(self.thing, seat, count)

    def destruct(self) -> None:
        self.room.destroy(self.thing)

    def setVectorLines(self, lines: Any) -> None:
        self.room.decors[self.thing].lines = to_python(lines)

    def clearButtons(self) -> None:
        self.room.decors[self.thing].labels = []

    def createButton(self, button: Any) -> None:
        if not self.variable(self.thing, button.click_function):
            raise ValueError(f"there is no function {button.click_function}")
        self.room.decors[self.thing].labels.append(button.label)


METHODS = [name for name in vars(ObjectApi) if not name.startswith("_")]
