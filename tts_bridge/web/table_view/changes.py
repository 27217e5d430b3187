"""What each snapshot changed on the table, in the form that the table view draws. See `types.js`."""

from collections.abc import Iterable, Mapping
from math import isfinite
from statistics import fmean
from typing import Any, NamedTuple, TypeAlias, TypeVar

from engine.cards import Seat, kind, owner
from engine.timeline import CardId, face, first_frame, follow
from engine.zone import CARD_WIDTH
from tts_bridge.tts.card_faces import CardFaces
from tts_bridge.tts.table_states import TableStates
from tts_bridge.tts.wire.snapshot import Marker, Snapshot, TableObject, is_carried

_Lying = TypeVar("_Lying", TableObject, Marker)
_T = TypeVar("_T")
_Spot: TypeAlias = tuple[object, ...]
"""Coordinates, made longer for each further thing that has the same."""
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
        self._objects: dict[_Spot, TableObject] = {}
        self._markers: dict[_Spot, Marker] = {}
        self._followed: dict[str, TableObject] = {}
        """What the timeline is shown of the objects on the table, each with its key for a guid."""
        self._zones: dict[str, Drawn] = {}
        self._things: dict[str, Drawn] = {}
        self._places: dict[CardId, str] = {}

    def read(self, snapshot: Snapshot) -> TableChange:
        """Most objects are as they were, and only the others are looked at."""
        objects, markers = snapshot["objects"], snapshot.get("markers", [])
        if self._public:
            objects = [each for each in objects if each.get("bag") or not each.get("hidden")]
            markers = [each for each in markers if not (each.get("hidden") or each.get("hand"))]
        held = [each for each in objects if each.get("hand") and not each.get("bag") and _in_world(each)]
        lying, pieces = _by_spot(each for each in objects if not each.get("hand")), _by_spot(markers)
        moved, moved_pieces = _moved(self._objects, lying), _moved(self._markers, pieces)
        places, tops = self._locate(snapshot, held, moved)
        zones = _zones(snapshot) | _hands(snapshot, held)
        things = {
            **dict.fromkeys(self._zones),
            **zones,
            **{key: each and self._pile(each, tops.get(key)) for key, each in moved.items()},
            **{key: each and self._marker(each) for key, each in moved_pieces.items()},
        }
        self._objects, self._markers, self._zones = lying, pieces, zones
        changed = _update(self._things, things), _update(self._places, places)
        return TableChange(snapshot["time"], snapshot["run"], *changed, not any(map(is_carried, objects)))

    def _locate(
        self, snapshot: Snapshot, held: list[TableObject], moved: Mapping[str, TableObject | None]
    ) -> tuple[dict[CardId, str | None], dict[str, CardId]]:
        """Where the cards of the changed stacks are, and which is on top. The timeline tells copies apart."""
        if self.faces.use_sheets(snapshot.get("sheets")):
            self._states.rename(self.faces.name)
        _update(self._followed, {key: each and self._to_follow(key, each) for key, each in moved.items()})
        objects = [*self._followed.values(), *(() if self._public else held)]
        before = self._frame.stacks
        self._frame = follow(self._frame, self._states.read(snapshot | {"objects": objects}))
        now = self._frame.stacks
        places: dict[CardId, str | None] = {
            card: None for seen in before if seen not in now for card in before[seen].cards
        }
        for stack in (now[seen] for seen in now if seen not in before):
            places.update(dict.fromkeys(stack.cards, f"hand:{stack.hand}" if stack.hand else stack.guid))
        return places, {stack.guid: stack.cards[-1] for stack in now.values()}

    def _to_follow(self, key: str, thing: TableObject) -> TableObject | None:
        if not self._public:
            return thing | {"guid": key}
        if thing["face_down"] or thing.get("bag") or is_carried(thing):  # TTS hides a card near its hand.
            return None
        return thing | {"guid": key, "cards": thing["cards"][:1]}

    def _pile(self, thing: TableObject, top: CardId | None) -> Drawn | None:
        x, y, z, width = thing["x"], thing["y"], thing["z"], _finite(thing.get("width")) or CARD_WIDTH
        if thing.get("bag"):
            count = None if self._public else len(thing["cards"])
            return _given(kind="bag", x=x, y=y, z=z, width=width, name=thing.get("name"), count=count)
        if not thing["cards"]:
            return None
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
            carried=is_carried(thing),
            hidden=thing.get("hidden"),
        )

    def _marker(self, marker: Marker) -> Drawn:
        x, z = marker["x"], marker["z"]
        face_down = marker["kind"] == "token" and marker.get("face_down")
        if face_down and self._public:
            return _given(kind="token", x=x, z=z, width=1, faceDown=True)
        return _given(
            kind=marker["kind"] if marker["kind"] in _MARKERS else "token",
            x=x,
            z=z,
            width=_finite(marker.get("width")) or 1,
            **{field: marker.get(field) for field in ("name", "value", "count", "colour", "hidden")},
            faceDown=face_down,
            owner=marker.get("hand"),
        )


def _by_spot(things: Iterable[_Lying]) -> dict[_Spot, _Lying]:
    spots: dict[_Spot, _Lying] = {}
    for thing in things:
        spot: _Spot = thing["x"], thing.get("y"), thing["z"]
        while spot in spots:
            spot = (*spot, 0)
        spots[spot] = thing
    return spots


def _moved(before: Mapping[_Spot, _Lying], now: Mapping[_Spot, _Lying]) -> dict[str, _Lying | None]:
    """What has changed or gone, under keys and in an order that say only where each one lies."""
    moved: dict[str, _Lying | None] = {str(spot): None for spot in before.keys() - now.keys()}
    moved |= {str(spot): each for spot, each in now.items() if before.get(spot) != each and _in_world(each)}
    return {key: moved[key] for key in sorted(moved)}


def _update(known: dict[str, _T], news: Mapping[str, _T | None]) -> dict[str, _T | None]:
    """Take in the news, in which None removes a key, and return what was really new."""
    changed = {key: value for key, value in news.items() if known.get(key) != value}
    for key, value in changed.items():
        if value is None:
            del known[key]
        else:
            known[key] = value
    return changed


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


def _given(**fields: object) -> Drawn:
    return {name: value for name, value in fields.items() if value is not None and value is not False}


def _finite(number: Any) -> float | None:
    return number if number is not None and isfinite(number) else None


def _in_world(thing: TableObject | Marker) -> bool:
    coordinates: tuple[Any, ...] = thing["x"], thing.get("y", 0), thing["z"]
    return all(each is not None and abs(each) < 1e5 for each in coordinates)
