"""TTS's Object, as far as the stand-in offers it. The methods have TTS's own names."""

from typing import TYPE_CHECKING, Any

from engine.cards import Seat
from tts_bridge.standin.runtime import to_python
from tts_bridge.standin.thing import Thing

if TYPE_CHECKING:
    from tts_bridge.standin.script import Script


def vector(x: float, y: float, z: float) -> dict[str, float]:
    return {"x": x, "y": y, "z": z}


class ObjectApi:
    """The members that the script reads at every look are in `sandbox.lua`."""

    def __init__(self, script: "Script", thing: Thing) -> None:
        self._script, self._table, self._thing = script, script.table, thing

    def getData(self) -> object:
        return self._thing.saved()

    def getRotation(self) -> object:
        return vector(0, self._thing.at.angle, 180 * self._thing.face_down)

    def getScale(self) -> object:
        return vector(self._thing.at.width, self._thing.at.height, self._thing.at.depth)

    def getBoundsNormalized(self) -> object:
        return {"size": vector(self._thing.width, 0.1, 1.4 * self._thing.width)}

    def getObjects(self, ignore_tags: bool = False) -> object:
        if self._thing.type not in ("Fog", "FogOfWar", "Scripting"):
            raise ValueError("the stand-in has getObjects for zones alone")
        return [self._script.handle(card) for card in self._table.cards if self._thing.at.contains(card.at)]

    def getVar(self, name: str) -> object:
        other = self._script.others.get(self._thing)
        return other.variable(name) if other else None

    def positionToLocal(self, point: Any) -> object:
        at = self._thing.at
        right, ahead = at.local(point.x, point.z)
        return vector(right / at.width, (point.y - at.y) / at.height, ahead / at.depth)

    def highlightOn(self, colour: Any, seconds: float) -> None:
        lit = self._script.screen.lit
        lit.append(self._thing)
        self._table.clock.later(seconds, lambda: lit.remove(self._thing))

    def deal(self, count: int, seat: Seat) -> None:
        self._table.deal(self._thing, seat, count)

    def destruct(self) -> None:
        self._table.destroy(self._thing)

    def setVectorLines(self, lines: Any) -> None:
        self._script.decor.lines = to_python(lines)

    def clearButtons(self) -> None:
        self._script.decor.labels = []

    def createButton(self, button: Any) -> None:
        if not self._script.variable(button.click_function):
            raise ValueError(f"there is no function {button.click_function}")
        self._script.decor.labels.append({"label": button.label, "position": to_python(button.position)})


METHODS = [name for name in vars(ObjectApi) if not name.startswith("_")]
