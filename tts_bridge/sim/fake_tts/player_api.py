"""TTS's Player, as far as the fake TTS offers it."""

from collections.abc import Callable

from engine.cards import Seat
from tts_bridge.sim.fake_tts.object_api import Caller
from tts_bridge.sim.fake_tts.sandbox import Api, vector
from tts_bridge.sim.fake_tts.ui import Dialog
from tts_bridge.tts.objects import SEATS


class PlayerApi(Api):
    """One colour, whether or not somebody sits there."""

    def __init__(self, script: Caller, seat: Seat) -> None:
        self._world, self._run, self._seat = script.world, script.run, seat
        self._zones = [zone for owner, zone in script.world.hand_zones if owner == seat]

    def fields(self) -> dict[str, object]:
        person = self._world.people.get(self._seat)
        return {
            "color": self._seat,
            "seated": bool(person) and self._seat != "Grey",
            "host": bool(person and person.host),
            "steam_name": person and person.name,
            "steam_id": person and person.steam_id,
            "getHandCount": len(self._zones),
        }

    def getHandTransform(self, index: int) -> object:
        at = self._zones[index - 1]
        size = vector(at.width, at.height, at.depth)
        return {"position": vector(at.x, at.y, at.z), "rotation": vector(0, at.angle, 0), "scale": size}

    def getHandObjects(self, index: int) -> object:
        """The fake TTS lists all of a seat's cards under its last zone."""
        return self._world.hand(self._seat) if index == len(self._zones) else []

    def showConfirmDialog(self, question: str, callback: Callable[..., None]) -> None:
        self._world.dialogs[self._seat] = Dialog(question, [], lambda _: self._run(callback, self._seat))

    def showInputDialog(self, question: str, default: str, callback: Callable[..., None]) -> None:
        self._world.dialogs[self._seat] = Dialog(
            question, [], lambda typed: self._run(callback, typed, self._seat)
        )

    def showOptionsDialog(
        self, question: str, options: list[str], default: int, callback: Callable[..., None]
    ) -> None:
        def answer(choice: str) -> None:
            self._run(callback, choice, options.index(choice) + 1, self._seat)

        self._world.dialogs[self._seat] = Dialog(question, options, answer)


class PlayerManagerApi(Api):
    """The global `Player`."""

    def __init__(self, script: Caller) -> None:
        self._world = script.world
        self.colours = {seat: PlayerApi(script, seat) for seat in (*SEATS, "Grey", "Black")}

    def fields(self) -> dict[str, object]:
        with_hands = dict(self._world.hand_zones)
        return {**self.colours, "getAvailableColors": [seat for seat in SEATS if seat in with_hands]}

    def getPlayers(self) -> object:
        return [self.colours[seat] for seat in self._world.people]
