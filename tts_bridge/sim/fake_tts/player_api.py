"""TTS's Player, as far as the fake TTS offers it."""

from collections.abc import Callable
from typing import Any

from engine.cards import Seat
from tts_bridge.sim.fake_tts.runtime import Runtime, to_python, vector
from tts_bridge.sim.fake_tts.ui import Dialog
from tts_bridge.sim.fake_tts.world import World
from tts_bridge.tts.objects import SEATS


class PlayerApi:
    """The static `Player`, and an instance for each colour. `run` calls a function of the script."""

    def __init__(self, world: World, runtime: Runtime, run: Callable[..., Any]) -> None:
        self._world, self._run = world, run
        self._members = {seat: runtime.to_lua(self._methods(seat)) for seat in (*SEATS, "Grey", "Black")}
        self.instances = {seat: runtime.sandbox.strict("Player", own) for seat, own in self._members.items()}
        available = [seat for seat in SEATS if seat in dict(world.hand_zones)]
        manager = {"getAvailableColors": lambda: available, "getPlayers": lambda: list(world.people.values())}
        self.static = runtime.strict("Player", self.instances | manager)
        self.update()

    def update(self) -> None:
        for seat, members in self._members.items():
            person = self._world.people.get(seat)
            members.seated, members.host = bool(person) and seat != "Grey", bool(person and person.host)
            members.steam_name, members.steam_id = (person.name, person.steam_id) if person else (None, None)

    def _methods(self, seat: Seat) -> dict[str, object]:
        world, run = self._world, self._run
        zones = [zone for owner, zone in world.hand_zones if owner == seat]

        def transform(index: int) -> object:
            at = zones[index - 1]
            size = vector(at.width, at.height, at.depth)
            return {"position": vector(at.x, at.y, at.z), "rotation": vector(0, at.angle, 0), "scale": size}

        def objects(index: int) -> object:
            """The fake TTS lists all of a seat's cards under its last zone."""
            return world.hand(seat) if index == len(zones) else []

        def confirm(question: str, callback: Any) -> None:
            world.dialogs[seat] = Dialog(question, [], lambda _: run(callback, seat))

        def ask(question: str, default: str, callback: Any) -> None:
            world.dialogs[seat] = Dialog(question, [], lambda typed: run(callback, typed, seat))

        def offer(question: str, options: Any, default: int, callback: Any) -> None:
            choices = to_python(options)
            world.dialogs[seat] = Dialog(
                question, choices, lambda choice: run(callback, choice, choices.index(choice) + 1, seat)
            )

        return {
            "color": seat,
            "getHandCount": lambda: len(zones),
            "getHandTransform": transform,
            "getHandObjects": objects,
            "showConfirmDialog": confirm,
            "showInputDialog": ask,
            "showOptionsDialog": offer,
        }
