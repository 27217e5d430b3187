"""Play a simulation in the fake TTS, where the real script records it."""

from collections import Counter
from collections.abc import Iterator
from math import dist

from engine.cards import Card
from engine.layout import Spot
from tts_bridge.sim.fake_tts import FakeObject, FakePlayer, FakeTTS
from tts_bridge.sim.fake_tts.table import LIFTED
from tts_bridge.sim.players.actions import (
    Action,
    ActionGroup,
    CardCopy,
    Connect,
    GoBack,
    Put,
    SavePoint,
    Shuffle,
)
from tts_bridge.sim.simulation import Simulation
from tts_bridge.tts.build.bridge_object import bridge_object
from tts_bridge.tts.objects import Data
from tts_bridge.tts.wire import PORT

_MARK = "GMNotes"
"""The field of a card in which the simulated players note which copy it is. The script doesn't read it."""
_SLOW_FLIGHT, _LOADING = 3.0, 2.0
"""Seconds."""


class TableDriver:
    def __init__(self, simulation: Simulation, table: FakeTTS, port: int = PORT) -> None:
        """Set the table, which has the simulation's cards and players, and put the bridge's object on it."""
        self.simulation, self.table = simulation, table
        self._saved: dict[str, Data] = {}
        names: dict[int | None, Card] = {face["id"]: card for card, face in simulation.faces.items()}
        copies = Counter[Card]()
        for found in table.cards:
            for data, number in zip(found.top_down, found.ids, strict=True):
                data[_MARK] = str(CardCopy(card := names[number], copies[card]))
                copies[card] += 1
        self._act(simulation.groups[0])
        options = dict.fromkeys(simulation.options, True)
        table.add(bridge_object(simulation.game.id, port=port, options=options, simulated=True))
        table.wait(_LOADING)

    def play(self) -> Iterator[ActionGroup]:
        """Each group of actions, once it has been done."""
        for group in self.simulation.groups[1:]:
            self._act(group)
            yield group

    def _act(self, group: ActionGroup) -> None:
        for action in group.actions:
            self._make(action)
        self.table.wait(group.seconds)

    def _make(self, action: Action) -> None:
        match action:
            case Put():
                self._put(self.table.player(action.seat), action)
            case Shuffle(seat, copy):
                self.table.player(seat).shuffle(self._find(copy)[0])
            case Connect(seat, True):
                self.table.join(seat, self.simulation.names[seat])
            case Connect(seat, False):
                self.table.leave(seat)
            case SavePoint(point):
                self._saved[point] = self.table.save()
            case GoBack(point):
                self.table.load(self._saved.pop(point))
                self.table.wait(_LOADING)

    def _put(self, player: FakePlayer, put: Put) -> None:
        (found, index), (x, z) = self._find(put.copy), put.spot[:2]
        there = [other for other in self.table.cards if not other.held_by and _lies_at(other, put.spot)]
        if put.pose == "resting" and found in there and not put.hand:
            if found.face_down != put.face_down:
                player.flip(found)
            return
        if put.hand == player.seat and found.type == "Deck" and index == 0:
            player.draw(found)
            return
        card = player.take(found, index)
        if card.face_down != put.face_down:
            player.flip(card)
        if put.pose == "held":
            player.carry(card, x, z)
        elif put.pose == "flying":
            player.drop(card, card.x, card.z, merge=False)
            self.table.leave_hand(card)
            self.table.fly(card, (x, LIFTED, z), _SLOW_FLIGHT, lambda: None)
        else:
            player.drop(card, x, z, merge=False)
            if there and not put.hand:
                stack = player.group([there[0], card])
                if stack.y >= LIFTED - 1 and not stack.flight:  # Its cards were still falling.
                    self.table.fall(stack, merge=False)

    def _find(self, copy: CardCopy) -> tuple[FakeObject, int]:
        """The object that holds the card, and how far down it lies."""
        mark = str(copy)
        return next(
            (found, index)
            for found in self.table.cards
            for index, card in enumerate(found.top_down)
            if card.get(_MARK) == mark
        )


def _lies_at(found: FakeObject, spot: Spot) -> bool:
    return not found.hand and dist((found.x, found.z), spot[:2]) < 1e-6
