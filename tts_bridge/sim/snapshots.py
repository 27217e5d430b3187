"""Film an evening with no script: a snapshot after each beat. It is far faster than the stand-in table."""

from collections.abc import Iterator
from math import hypot
from operator import itemgetter
from random import Random
from typing import NamedTuple

from tts_bridge.sim.simulation import Evening
from tts_bridge.sim.players.actions import Connect, Gesture, Piece, Put, Rewind, Save, Shuffle
from tts_bridge.tts.wire.snapshot import CARD_WIDTH, Seated, Snapshot, TableObject

_START = 1_780_000_000
_FELT, _THICKNESS, _AIR = 1.0, 0.02, 3.0


class _Thing(NamedTuple):
    pieces: tuple[Piece, ...]
    """From the top down."""
    seen: TableObject


def film(evening: Evening) -> Iterator[Snapshot]:
    """The capture, with the losses and the resends that the evening's habits ask for."""
    rng = Random(f"camera {evening.seed}")
    camera, time = _Camera(evening, rng), float(_START + 7200 * (evening.seed % 100_000))
    recent: list[Snapshot] = []
    for index, beat in enumerate(evening.beats):
        for gesture in beat.gestures:
            camera.make(gesture)
        snapshot = camera.shoot(round(time, 2))
        time += beat.seconds * rng.uniform(1, 2)
        if index not in evening.lost:
            recent = [*recent[-2:], snapshot]
            yield snapshot
            if "resend" in evening.habits and rng.random() < 0.1:
                yield from recent[-rng.randint(1, 3) :]


class _Camera:
    def __init__(self, evening: Evening, rng: Random) -> None:
        self.evening, self.rng = evening, rng
        self.table, self.run, self.seq = self._id(), self._id(), 0
        self.present = dict(evening.props.names)
        self.things: dict[object, _Thing] = {}
        """By their spot on the felt. A card in a hand or in the air is its own key."""
        self.keys: dict[Piece, object] = {}
        self.guids: dict[Piece, str] = {}
        self.saved: dict[str, tuple[dict[object, _Thing], dict[Piece, object]]] = {}

    def make(self, gesture: Gesture) -> None:
        match gesture:
            case Put():
                self._lift(gesture.piece)
                self._put(gesture)
            case Shuffle(_, piece):
                pieces, seen = self.things[self.keys[piece]]
                self._set(self.keys[piece], tuple(self.rng.sample(pieces, len(pieces))), seen)
            case Connect(seat, True):
                self.present[seat] = self.evening.props.names[seat]
            case Connect(seat, False):
                del self.present[seat]
            case Save(point):
                self.saved[point] = dict(self.things), dict(self.keys)
            case Rewind(point):
                (self.things, self.keys), self.run, self.seq = self.saved.pop(point), self._id(), 0

    def shoot(self, time: float) -> Snapshot:
        evening = self.evening
        objects = sorted((thing.seen for thing in self.things.values()), key=itemgetter("guid"))
        self.seq += 1
        snapshot = Snapshot(
            format="tts-snapshot",
            version=1,
            table=self.table,
            run=self.run,
            seq=self.seq,
            time=time,
            game=evening.game.id,
            options=dict.fromkeys(evening.options, True),
            players=[Seated(seat=seat, name=name) for seat, name in self.present.items()],
            zones=evening.zones,
            objects=objects,
            simulated=True,
        )
        if evening.props.maps:
            snapshot["sheets"] = evening.props.sheets
        return snapshot

    def _lift(self, piece: Piece) -> None:
        if piece in self.keys:
            pieces, seen = self.things.pop(key := self.keys[piece])
            if rest := tuple(other for other in pieces if other != piece):
                self._set(key, rest, seen)
                if "guids" in self.evening.habits:
                    self.guids.pop(piece, None)

    def _put(self, put: Put) -> None:
        scale, x, z = self.evening.scale, round(put.spot.x, 2), round(put.spot.z, 2)
        is_down = put.pose == "resting" and not put.hand
        self.keys[put.piece] = key = put.spot[:2] if is_down else put.piece
        seen = TableObject(guid="", x=x, y=_AIR, z=z, face_down=put.face_down, cards=[])
        if put.hand:
            seen["hand"] = put.hand
        else:
            seen["moved_by"] = put.seat
        if put.pose == "held":
            seen["held_by"] = put.seat
        elif put.pose == "flying":
            seen["moving"] = True
        if scale != 1:
            seen["width"] = round(CARD_WIDTH * scale, 2)
        under = self.things.get(key)
        if is_down:
            seen["y"] = under.seen["y"] if under else self._height(x, z)
        self._set(key, (put.piece, *(under.pieces if under else ())), seen)

    def _set(self, key: object, pieces: tuple[Piece, ...], seen: TableObject) -> None:
        guid = self.guids.setdefault(pieces[0], self._id()) if len(pieces) == 1 else self._id()
        self.things[key] = _Thing(
            pieces, seen | {"guid": guid, "cards": [self.evening.props.faces[piece.card] for piece in pieces]}
        )

    def _height(self, x: float, z: float) -> float:
        """Of a card that comes to rest on whatever it overlaps."""
        reach = 0.95 * CARD_WIDTH * self.evening.scale
        beneath = (
            (seen["y"] or 0) + _THICKNESS * len(pieces)
            for key, (pieces, seen) in self.things.items()
            if not isinstance(key, Piece) and hypot((seen["x"] or 0) - x, (seen["z"] or 0) - z) < reach
        )
        return round(max(beneath, default=_FELT), 2)

    def _id(self) -> str:
        return f"{self.rng.getrandbits(24):06x}"
