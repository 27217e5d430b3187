"""TTS's Player, as far as the stand-in offers it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from engine.cards import Seat
from tts_bridge.standin.objects import vector
from tts_bridge.standin.runtime import to_python
from tts_bridge.standin.screen import Dialog
from tts_bridge.tts.objects import SEATS

if TYPE_CHECKING:
    from tts_bridge.standin.script import Script


@dataclass(frozen=True)
class Person:
    name: str
    steam_id: str
    host: bool


class PlayerApi:
    """The static `Player`, and an instance for each colour."""

    def __init__(self, script: "Script") -> None:
        self._script = script
        self._members = {
            seat: script.runtime.to_lua(self._methods(seat)) for seat in (*SEATS, "Grey", "Black")
        }
        self.instances = {
            seat: script.runtime.sandbox.strict("Player", m) for seat, m in self._members.items()
        }
        zoned = {seat for seat, _ in script.table.hand_zones}
        self.static = script.runtime.strict(
            "Player",
            {
                **self.instances,
                "getAvailableColors": lambda: [seat for seat in SEATS if seat in zoned],
                "getPlayers": lambda: [self.instances[seat] for seat in script.people],
            },
        )
        self.update()

    def update(self) -> None:
        for seat, members in self._members.items():
            person = self._script.people.get(seat)
            members.seated, members.host = bool(person) and seat != "Grey", bool(person and person.host)
            members.steam_name, members.steam_id = (person.name, person.steam_id) if person else (None, None)

    def _methods(self, seat: Seat) -> dict[str, object]:
        script = self._script
        zones = [zone for owner, zone in script.table.hand_zones if owner == seat]

        def transform(index: int) -> object:
            at = zones[index - 1]
            size = vector(at.width, at.height, at.depth)
            return {"position": vector(at.x, at.y, at.z), "rotation": vector(0, at.angle, 0), "scale": size}

        def objects(index: int) -> object:
            """The stand-in keeps all of a seat's cards in its last zone's list."""
            return [script.handle(card) for card in script.table.hand(seat)] if index == len(zones) else []

        def confirm(question: str, callback: Any) -> None:
            script.screen.dialogs[seat] = Dialog(question, [], lambda _: script.run(callback, seat))

        def ask(question: str, default: str, callback: Any) -> None:
            script.screen.dialogs[seat] = Dialog(
                question, [], lambda typed: script.run(callback, typed, seat)
            )

        def offer(question: str, options: Any, default: int, callback: Any) -> None:
            choices = to_python(options)
            script.screen.dialogs[seat] = Dialog(
                question,
                choices,
                lambda choice: script.run(callback, choice, choices.index(choice) + 1, seat),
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
