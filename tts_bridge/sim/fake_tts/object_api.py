"""TTS's Object and its UI, as far as the fake TTS offers them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from engine.cards import Seat
from tts_bridge.sim.fake_tts.fake_object import FakeObject
from tts_bridge.sim.fake_tts.sandbox import Api, CallFailed, vector
from tts_bridge.sim.fake_tts.table import FALL, FLIGHT
from tts_bridge.sim.fake_tts.ui import check_xml
from tts_bridge.sim.fake_tts.world import World
from tts_bridge.tts.objects import Data, mapping, text

_ZONES = ("Fog", "FogOfWar", "Scripting")


class Caller(Protocol):
    """The script that uses the API."""

    world: World

    def run(self, function: Callable[..., Any], *arguments: object) -> Any: ...

    def variable(self, obj: FakeObject, name: str) -> object:
        """Look up a global in an object's script."""


@dataclass(eq=False)
class UiApi(Api):
    world: World
    obj: FakeObject

    def setXmlTable(self, xml: list[Data]) -> None:
        """As in TTS, it takes effect a little later."""
        if self.world.harsh:
            check_xml(xml)
        self.world.clock.later(0, partial(setattr, self.world.uis[self.obj], "xml", xml))

    def setAttribute(self, element: str, attribute: str, value: object) -> None:
        self.world.uis[self.obj].elements()[element][attribute] = value


class ObjectApi(Api):
    def __init__(self, script: Caller, obj: FakeObject) -> None:
        self.obj, self._script, self._world = obj, script, script.world
        self._ui = UiApi(script.world, obj) if obj in script.world.uis else None

    def fields(self) -> dict[str, object]:
        obj = self.obj
        return {
            "type": obj.type,
            "guid": obj.early_guid if obj.spawning else obj.guid,
            "is_face_down": obj.face_down,
            "held_by_color": obj.held_by,
            "spawning": obj.spawning,
            "remainder": obj.remainder,
            "script_state": text(obj.data.get("LuaScriptState")),
            "UI": self._ui,
            "dead": obj.dead,
            "getPosition": vector(obj.x, obj.y, obj.z),
            "getName": text(obj.data.get("Nickname")),
            "getQuantity": obj.quantity,
            "getValue": obj.value,
            "getLock": obj.locked,
            "isSmoothMoving": bool(obj.flight),
            "isDestroyed": obj.gone,
        }

    def getData(self) -> object:
        return self.obj.saved()

    def getRotation(self) -> object:
        return vector(0, self.obj.at.angle, 180 * self.obj.face_down)

    def getColorTint(self) -> object:
        return {"r": 1, "g": 1, "b": 1} | mapping(self.obj.data.get("ColorDiffuse"))

    def getScale(self) -> object:
        return vector(self.obj.at.width, self.obj.at.height, self.obj.at.depth)

    def getBoundsNormalized(self) -> object:
        return {"size": vector(self.obj.width, 0.1, 1.4 * self.obj.width)}

    def getObjects(self, ignore_tags: bool = False) -> object:
        if self.obj.type in _ZONES:
            return [
                each for each in self._world.objects if each is not self.obj and self.obj.at.contains(each.at)
            ]
        if self.obj.type != "Deck":
            raise CallFailed(f"a {self.obj.type} holds no objects")
        names = [text(card.get("Nickname")) or "Card" for card in self.obj.cards]
        return [{"index": index, "name": name} for index, name in enumerate(names)]

    def getVar(self, name: str) -> object:
        return self._script.variable(self.obj, name)

    def positionToLocal(self, point: Data) -> object:
        at = self.obj.at
        right, ahead = at.local(point["x"], point["z"])
        return vector(right / at.width, (point["y"] - at.y) / at.height, ahead / at.depth)

    def setPosition(self, point: Data) -> None:
        self._world.place(self.obj, point["x"], point["z"], point["y"])

    def setRotation(self, angles: Data) -> None:
        self._world.shift(self.obj, angle=angles["y"] % 360, face_down=90 < angles["z"] % 360 < 270)

    def setPositionSmooth(self, point: Data, collide: bool, fast: bool) -> None:
        self._world.glide(self.obj, (point["x"], point["y"], point["z"]))

    def setRotationSmooth(self, angles: Data, collide: bool, fast: bool) -> None:
        """It shows its old face for a while. A later smooth move cancels it."""
        flight = self.obj.flight

        def finish() -> None:
            if self.obj.flight in (flight, None):
                self.setRotation(angles)

        self._world.clock.later(FALL, finish)

    def setLock(self, locked: bool) -> None:
        self.obj.locked = locked
        self._world.on_change(self.obj)

    def drop(self) -> None:
        self.obj.held_by = None
        self._world.on_change(self.obj)

    def takeObject(self, parameters: Data) -> FakeObject:
        """By `index`, or from the top. It lands on whatever lies at `position`."""
        deck, world = self.obj, self._world
        if deck.type != "Deck" or deck.gone or deck.spawning:
            raise CallFailed("nothing can be taken from this object")
        order = range(len(deck.cards))[:: 1 if deck.face_down else -1]
        card = world.take(deck, order.index(parameters.get("index", order[0])))
        taken = ObjectApi(self._script, card)
        if "rotation" in parameters:
            taken.setRotation(parameters["rotation"])
        to = parameters.get("position", vector(deck.x + 2, deck.y, deck.z))
        if parameters.get("smooth", True):
            world.fly(card, (to["x"], to["y"], to["z"]), FLIGHT, lambda: world.fall(card))
        else:
            taken.setPosition(to)
        if callback := parameters.get("callback_function"):
            world.clock.later(0, lambda: card.gone or self._script.run(callback, card))
        return card

    def putObject(self, other: "ObjectApi") -> FakeObject:
        """It goes on top if it is higher, and else underneath. A locked stack refuses it silently."""
        stack, added = self.obj, other.obj
        if any(each.gone or each.spawning or not each.cards for each in (stack, added)):
            raise CallFailed("these objects cannot be stacked")
        return stack if stack.locked else self._world.merge(added, stack, on_top=added.y > stack.y)

    def shuffle(self) -> None:
        self._world.rng.shuffle(self.obj.cards)

    def deal(self, count: int, seat: Seat) -> None:
        self._world.deal(self.obj, seat, count)

    def highlightOn(self, colour: object, seconds: float) -> None:
        self._world.lit.append(self.obj)
        self._world.clock.later(seconds, lambda: self._world.lit.remove(self.obj))

    def setVectorLines(self, lines: list[Data]) -> None:
        self._world.uis[self.obj].lines = lines

    def clearButtons(self) -> None:
        self._world.uis[self.obj].labels = []

    def createButton(self, button: Data) -> None:
        if not self._script.variable(self.obj, button["click_function"]):
            raise ValueError(f"there is no function {button['click_function']}")
        self._world.uis[self.obj].labels.append(button["label"])
