"""Turns a table's snapshots into the table states that the timeline follows."""

import re
from collections.abc import Callable
from math import isfinite
from statistics import median

from engine.cards import Card, Cards, Place, Seat, kind, owner
from engine.timeline import Person, Stack, TableState
from engine.timeline.geometry import Box, clockwise
from engine.zone import CARD_WIDTH, Zone
from tts_bridge.tts.wire.snapshot import CardFace, Seated, Snapshot, TableObject, is_carried

_ZONE_NAME = re.compile(r"[a-z]+(:[A-Za-z0-9_-]{1,64})?")
_WORLD = 1e6
"""An object further out than this, or at NaN, has left the world."""

Naming = Callable[[CardFace], Card | None]
"""Gives a card the name that its copies share, which has no `#`, or None to leave it out."""


class TableStates:
    """Feed it one table's snapshots in order. Most objects are as they were, and are not read again."""

    def __init__(self, name: Naming) -> None:
        self._name = name
        self._state = TableState()
        self._last: Snapshot | None = None
        self._known: dict[str, tuple[TableObject, Stack | None]] = {}
        self._width: float | None = None
        self.mixed: set[Stack] = set()
        """The stacks that also hold cards which were left out."""

    def rename(self, name: Naming) -> None:
        self._name, self._known = name, {}

    def read(self, snapshot: Snapshot) -> TableState:
        last, self._last, state = self._last, snapshot, self._state
        is_scaled = self._width is not None
        width = self._width = self._width or self._usual_width(snapshot)
        chairs, zones, people = state.chairs, state.zones, state.people
        if not last or not is_scaled or snapshot["zones"] != last["zones"]:
            chairs, zones = _boxes(snapshot["zones"], width or CARD_WIDTH, dict(chairs) if is_scaled else {})
        if not last or snapshot["players"] != last["players"]:
            people = {seated["seat"]: _person(seated) for seated in snapshot["players"]}
        run, seq, time = snapshot["run"], snapshot["seq"], snapshot["time"]
        restart = last is not None and last["run"] != run
        gap = restart or seq != (last["seq"] + 1 if last else 1)
        stacks, stamp = self._stacks(snapshot["objects"]), f"{run} {seq} {time}"
        self._state = TableState(
            stacks, chairs, zones, people, width or CARD_WIDTH, time, stamp, gap, restart
        )
        return self._state

    def _usual_width(self, snapshot: Snapshot) -> float | None:
        widths = [
            thing.get("width") or CARD_WIDTH
            for thing in snapshot["objects"]
            if not thing.get("bag")
            for card in thing["cards"]
            if self._name(card)
        ]
        return median([width if 0.01 < width < 1000 else CARD_WIDTH for width in widths]) if widths else None

    def _stacks(self, things: list[TableObject]) -> tuple[Stack, ...]:
        before, now, stacks = self._known, {}, []
        for thing in things:
            known = before.get(guid := thing["guid"])
            if not known or (known[0] is not thing and known[0] != thing):
                known = thing, self._stack(thing, self._names(thing["cards"], known))
            now[guid] = known
            if known[1]:
                stacks.append(known[1])
        self._known = now
        if self.mixed:
            self.mixed.intersection_update(stacks)
        return tuple(stacks)

    def _names(self, faces: list[CardFace], known: tuple[TableObject, Stack | None] | None) -> Cards:
        """From the bottom up. A deck that has only changed on top keeps the names below."""
        old, stack = (known[0]["cards"], known[1]) if known else ([], None)
        bottom = stack.cards[: len(faces)] if stack and len(stack.cards) == len(old) else ()
        if old[-len(bottom) :] != faces[-len(bottom) :]:
            bottom = ()
        return (*bottom, *filter(None, map(self._name, reversed(faces[: len(faces) - len(bottom)]))))

    def _stack(self, thing: TableObject, cards: Cards) -> Stack | None:
        x, y, z, hand = thing["x"], thing["y"], thing["z"], thing.get("hand") or ""
        if not cards or x is None or y is None or z is None or not abs(x) + abs(y) + abs(z) < _WORLD:
            return None
        stack = Stack(
            cards,
            complex(x, z) / (self._width or CARD_WIDTH),
            y,
            thing["face_down"],
            hand,
            is_carried(thing),
            bool(thing.get("hidden") or thing.get("bag")),
            thing.get("moved_by") or "",
            thing["guid"],
            thing.get("name", "") if thing.get("bag") else None,
        )
        if len(cards) < len(thing["cards"]):
            self.mixed.add(stack)
        return stack


def _person(seated: Seated) -> Person:
    return Person(seated["name"], seated.get("id"), seated.get("bot"))


def _boxes(
    zones: list[Zone], unit: float, chairs: dict[Seat, Box]
) -> tuple[dict[Seat, Box], dict[Place, Box]]:
    """The chairs and the other zones. A chair stays when its zone goes, and a seat's first zone counts."""
    sound = [z for z in zones if isfinite(z["x"] + z["z"] + z["width"] + z["depth"] + z["angle"])]
    boxes = {
        z["name"]: Box.of(z).scaled(1 / unit) for z in reversed(sound) if _ZONE_NAME.fullmatch(z["name"])
    }
    chairs |= {owner(name): box for name, box in boxes.items() if kind(name) == "hand" and owner(name)}
    order = clockwise({seat: box.centre for seat, box in chairs.items()})
    return {seat: chairs[seat] for seat in order}, {n: box for n, box in boxes.items() if kind(n) != "hand"}
