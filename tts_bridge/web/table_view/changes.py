"""What each snapshot changed on the table, in the form that the table view draws. See `types.js`."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import isfinite
from statistics import fmean
from typing import Any, NamedTuple, TypeAlias, TypeVar

from engine.cards import Seat, kind, owner
from engine.timeline import CardId, face, first_frame, follow
from engine.zone import CARD_WIDTH
from tts_bridge.tts.card_faces import CardFaces
from tts_bridge.tts.table_states import TableStates
from tts_bridge.tts.wire.snapshot import Marker, Snapshot, TableObject

_Lying = TypeVar("_Lying", TableObject, Marker)
_MARKERS = ("die", "counter", "chip", "token")

Drawn: TypeAlias = dict[str, Any]
"""One thing on the table: a `TableThing` of `types.js`."""


class TableChange(NamedTuple):
    time: float
    run: str
    things: dict[str, Drawn | None]
    """By a key that says only where it lies. None for one that has gone."""
    places: dict[CardId, str | None]
    """The key of the thing that each of these cards is now part of."""
    settled: bool
    """Nothing is being carried."""


class ChangeReader:
    """Feed it one table's snapshots in order.

    With `public`, each snapshot loses its hidden cards before anything else looks at it. So nothing that
    comes out can depend on which card is where among them.
    """

    def __init__(self, public: bool) -> None:
        self.faces = CardFaces()
        self._public = public
        self._states, self._frame = TableStates(self.faces.name), first_frame()
        self._things: dict[str, Drawn] = {}
        self._places: dict[CardId, str] = {}

    def read(self, snapshot: Snapshot) -> TableChange:
        objects = [each for each in snapshot["objects"] if _in_world(each["x"], each["y"], each["z"])]
        markers = [each for each in snapshot.get("markers", ()) if _in_world(each["x"], each["z"])]
        if self._public:
            objects = [each for each in objects if each.get("bag") or not each.get("hidden")]
            markers = [
                _public_marker(each) for each in markers if not (each.get("hidden") or each.get("hand"))
            ]
        held = [each for each in objects if each.get("hand") and not each.get("bag")]
        lying = _by_position(
            each for each in objects if not each.get("hand") and (each["cards"] or each.get("bag"))
        )
        places = self._locate(snapshot, held, lying)
        pieces = {key: _marker(each) for key, each in _by_position(markers).items()}
        things = {**_zones(snapshot), **_hands(snapshot, held), **self._piles(lying), **pieces}
        settled = not any(map(_is_carried, objects))
        changed = _changes(self._things, things), _changes(self._places, places)
        self._things, self._places = things, places
        return TableChange(snapshot["time"], snapshot["run"], *changed, settled)

    def _locate(
        self, snapshot: Snapshot, held: list[TableObject], lying: dict[str, TableObject]
    ) -> dict[CardId, str]:
        """Where each card is. The timeline tells copies apart."""
        if self.faces.use_sheets(snapshot.get("sheets")):
            self._states.rename(self.faces.name)
        known = [each | {"guid": key} for key, each in lying.items()]
        if self._public:
            known = [each | {"cards": each["cards"][:1]} for each in known if _shows_face(each)]
        else:
            known += held
        self._frame = follow(self._frame, self._states.read(snapshot | {"objects": known}))
        places: dict[CardId, str] = {}
        for stack in self._frame.stacks.values():
            places.update(dict.fromkeys(stack.cards, f"hand:{stack.hand}" if stack.hand else stack.guid))
        return places

    def _piles(self, lying: dict[str, TableObject]) -> dict[str, Drawn]:
        tops = {stack.guid: stack.cards[-1] for stack in self._frame.stacks.values()}
        return {key: self._pile(each, tops.get(key)) for key, each in lying.items()}

    def _pile(self, thing: TableObject, top: CardId | None) -> Drawn:
        x, y, z, width = thing["x"], thing["y"], thing["z"], _finite(thing.get("width")) or CARD_WIDTH
        if thing.get("bag"):
            count = None if self._public else len(thing["cards"])
            return _given(kind="bag", x=x, y=y, z=z, width=width, name=thing.get("name"), count=count)
        sheet = self.faces.sheets.get(face(top)) if top and not self._public else None
        return _given(
            kind="pile",
            x=x,
            y=y,
            z=z,
            width=width,
            depth=_finite(thing.get("depth")),
            angle=_finite(thing.get("angle")),
            count=len(thing["cards"]),
            top=None if thing["face_down"] else top,
            back=sheet and sheet.get("back"),
            carried=_is_carried(thing),
            hidden=thing.get("hidden"),
        )


def _by_position(things: Iterable[_Lying]) -> dict[str, _Lying]:
    """Under keys, and in an order, that say only where each one lies."""
    taken: Counter[str] = Counter()
    keyed = {}
    for thing in things:
        taken[spot := f"{thing['x']} {thing.get('y', '')} {thing['z']}"] += 1
        keyed[f"{spot} {taken[spot]}"] = thing
    return {key: keyed[key] for key in sorted(keyed)}


def _public_marker(marker: Marker) -> Marker:
    if marker["kind"] == "token" and marker.get("face_down"):
        return Marker(guid="", kind="token", x=marker["x"], z=marker["z"], face_down=True)
    return marker


def _marker(marker: Marker) -> Drawn:
    return _given(
        kind=marker["kind"] if marker["kind"] in _MARKERS else "token",
        x=marker["x"],
        z=marker["z"],
        width=_finite(marker.get("width")) or 1,
        **{field: marker.get(field) for field in ("name", "value", "count", "colour", "hidden")},
        faceDown=marker["kind"] == "token" and marker.get("face_down"),
        owner=marker.get("hand"),
    )


def _zones(snapshot: Snapshot) -> dict[str, Drawn]:
    return {
        zone["name"]: {"kind": "zone"} | {key: value for key, value in zone.items() if key != "name"}
        for zone in reversed(snapshot["zones"])
        if isfinite(zone["x"] + zone["z"] + zone["width"] + zone["depth"] + zone["angle"])
    }


def _hands(snapshot: Snapshot, objects: list[TableObject]) -> dict[str, Drawn]:
    """A hand is its zone and a count: the order of its cards would tell them apart."""
    zones = {owner(name): zone for name, zone in _zones(snapshot).items() if kind(name) == "hand"}
    held: dict[Seat, list[TableObject]] = {seat: [] for seat in zones}
    for thing in objects:
        if seat := thing.get("hand"):
            held.setdefault(seat, []).append(thing)
    return {
        f"hand:{seat}": (zones.get(seat) or _zone_around(things))
        | {
            "kind": "hand",
            "seat": seat,
            "count": sum(len(thing["cards"]) for thing in things),
            "cardWidth": max((_finite(thing.get("width")) or CARD_WIDTH for thing in things), default=0),
        }
        for seat, things in sorted(held.items())
    }


def _zone_around(things: list[TableObject]) -> Drawn:
    x, z = (
        round(fmean(thing["x"] or 0 for thing in things)),
        round(fmean(thing["z"] or 0 for thing in things)),
    )
    return {"x": x, "z": z, "width": 5 * CARD_WIDTH, "depth": 2 * CARD_WIDTH, "angle": 0}


def _changes(before: Mapping[str, Any], now: Mapping[str, Any]) -> dict[str, Any]:
    changed = {key: value for key, value in now.items() if before.get(key) != value}
    return changed | dict.fromkeys(sorted(before.keys() - now.keys()))


def _given(**fields: object) -> Drawn:
    return {name: value for name, value in fields.items() if value is not None and value is not False}


def _finite(number: Any) -> float | None:
    return number if number is not None and isfinite(number) else None


def _in_world(*coordinates: float | None) -> bool:
    return all(each is not None and abs(each) < 1e5 for each in coordinates)


def _is_carried(thing: TableObject) -> bool:
    return bool(thing.get("held_by") or (thing.get("moving") and not thing.get("hand")))


def _shows_face(thing: TableObject) -> bool:
    """A card on its way to or from a hand is face up, and yet TTS may hide it."""
    return not (thing["face_down"] or thing.get("bag") or _is_carried(thing))
