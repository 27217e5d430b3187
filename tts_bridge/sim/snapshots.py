"""Take a simulation's snapshots with no script. That is far faster than playing it in the fake TTS."""

from collections.abc import Iterator
from math import hypot
from operator import itemgetter
from random import Random
from typing import NamedTuple

from engine.zone import CARD_WIDTH
from tts_bridge.sim.players.actions import Action, CardCopy, Connect, GoBack, Put, SavePoint, Shuffle
from tts_bridge.sim.simulation import Simulation
from tts_bridge.tts.wire.snapshot import Seated, Snapshot, TableObject

_START = 1_780_000_000
_SURFACE, _THICKNESS, _AIR = 1.0, 0.02, 3.0


class _Stack(NamedTuple):
    """One card or more."""

    copies: tuple[CardCopy, ...]
    """From the top down."""
    seen: TableObject


class SnapshotTaker:
    """Iterating gives the capture: a snapshot after each group of actions."""

    def __init__(self, simulation: Simulation) -> None:
        self.simulation, self.rng = simulation, Random(f"snapshots {simulation.seed}")
        self.table, self.run, self.seq = self.new_id(), self.new_id(), 0
        self.time = float(_START + 7200 * (simulation.seed % 100_000))
        self.present, self.card_width = dict(simulation.names), CARD_WIDTH
        self.stacks: dict[object, _Stack] = {}
        """By their spot on the table. A card in a hand or in the air is its own key."""
        self.keys: dict[CardCopy, object] = {}
        self.guids: dict[CardCopy, str] = {}
        self.saved: dict[str, tuple[dict[object, _Stack], dict[CardCopy, object]]] = {}

    def __iter__(self) -> Iterator[Snapshot]:
        for group in self.simulation.groups:
            for action in group.actions:  # Cards that move together don't land on each other.
                if isinstance(action, Put):
                    self.lift(action.copy)
            for action in group.actions:
                self.apply(action)
            yield self.snapshot()
            self.time += group.seconds * self.rng.uniform(1, 2)

    def apply(self, action: Action) -> None:
        match action:
            case Put():
                self.lift(action.copy)
                self._put(action)
            case Shuffle(_, copy):
                copies, seen = self.stacks[self.keys[copy]]
                self._set(self.keys[copy], tuple(self.rng.sample(copies, len(copies))), seen)
            case Connect(seat, True):
                self.present[seat] = self.simulation.names[seat]
            case Connect(seat, False):
                self.present.pop(seat, None)
            case SavePoint(name):
                self.saved[name] = dict(self.stacks), dict(self.keys)
            case GoBack(name):
                (self.stacks, self.keys), self.run, self.seq = self.saved.pop(name), self.new_id(), 0

    def snapshot(self) -> Snapshot:
        self.seq += 1
        return Snapshot(
            format="tts-snapshot",
            version=1,
            table=self.table,
            run=self.run,
            seq=self.seq,
            time=round(self.time, 2),
            game=self.simulation.game.id,
            options=dict.fromkeys(self.simulation.options, True),
            players=[Seated(seat=seat, name=name) for seat, name in self.present.items()],
            zones=self.simulation.zones,
            objects=sorted((stack.seen for stack in self.stacks.values()), key=itemgetter("guid")),
            simulated=True,
        )

    def lift(self, copy: CardCopy) -> None:
        if key := self.keys.pop(copy, None):
            copies, seen = self.stacks.pop(key)
            if rest := tuple(other for other in copies if other != copy):
                self._set(key, rest, seen)

    def new_id(self) -> str:
        return f"{self.rng.getrandbits(24):06x}"

    def _put(self, put: Put) -> None:
        x, z = round(put.spot.x, 2), round(put.spot.z, 2)
        is_down = put.pose == "resting" and not put.hand
        self.keys[put.copy] = key = put.spot[:2] if is_down else put.copy
        seen = TableObject(guid="", x=x, y=_AIR, z=z, face_down=put.face_down, cards=[])
        if put.hand:
            seen["hand"] = put.hand
        else:
            seen["moved_by"] = put.seat
        if put.pose == "held":
            seen["held_by"] = put.seat
        elif put.pose == "flying":
            seen["moving"] = True
        under = self.stacks.get(key)
        if is_down:
            seen["y"] = under.seen["y"] if under else self._height(x, z)
        self._set(key, (put.copy, *(under.copies if under else ())), seen)

    def _set(self, key: object, copies: tuple[CardCopy, ...], seen: TableObject) -> None:
        guid = self.guids.setdefault(copies[0], self.new_id()) if len(copies) == 1 else self.new_id()
        faces = [self.simulation.faces[copy.card] for copy in copies]
        self.stacks[key] = _Stack(copies, seen | {"guid": guid, "cards": faces})

    def _height(self, x: float, z: float) -> float:
        """Of a card that comes to rest on whatever it overlaps."""
        beneath = (
            (seen["y"] or 0) + _THICKNESS * len(copies)
            for key, (copies, seen) in self.stacks.items()
            if not isinstance(key, CardCopy)
            and hypot((seen["x"] or 0) - x, (seen["z"] or 0) - z) < 0.95 * self.card_width
        )
        return round(max(beneath, default=_SURFACE), 2)
