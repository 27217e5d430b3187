"""The script's compact form: batches of changes, sent to the bridge or kept in its saved state.

A batch is a list of steps. The first holds the whole table, and each later one what changed. So a
batch can be read alone, in any state of the bridge, and losing one harms no other.
"""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, NamedTuple, NotRequired, cast

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter
from typing_extensions import TypedDict

from engine.message import Problem, say
from tts_bridge.tts.wire.snapshot import (
    CardFace,
    Event,
    Marker,
    Seated,
    Settings,
    Sheet,
    Snapshot,
    TableObject,
    Zone,
)

SCRIPT = 2
"""The version of the script in `lua/`."""
MAX_STEPS, MAX_CARDS = 500, 20_000
"""Of one batch, and of one table. The script ends a batch at 200 steps."""

_FACE_DOWN, _MOVING, _HIDDEN = 1, 2, 4
_NEEDED = ("table", "run", "seq", "time", "game", "players", "zones")
_FACE = ("id", "name", "description")
_Time = Annotated[float, Field(ge=0, le=1e11)]


class _PackedObject(NamedTuple):
    """A card, a stack or a bag. An empty text stands for no seat."""

    x: float | None
    y: float | None
    z: float | None
    flags: int
    hand: str
    held_by: str
    moved_by: str
    width: float | None
    faces: list[Annotated[int, Field(ge=0)]]
    depth: float | None = None
    angle: float | None = None
    bag_name: str | None = None
    """Only a bag has one, though it may be empty."""


class _Step(TypedDict):
    """A field that is absent stays as it was, except `events`."""

    seq: int
    time: _Time
    table: NotRequired[str]
    run: NotRequired[str]
    script: NotRequired[int]
    simulated: NotRequired[bool]
    game: NotRequired[str]
    title: NotRequired[str]
    options: NotRequired[dict[str, bool]]
    settings: NotRequired[Settings]
    players: NotRequired[list[Seated]]
    zones: NotRequired[list[Zone]]
    sheets: NotRequired[dict[str, Sheet]]
    events: NotRequired[list[Event]]
    faces: NotRequired[list[tuple[int | None, str] | tuple[int | None, str, str]]]
    """Ids, names and perhaps descriptions, added to the list that objects point into."""
    objects: NotRequired[dict[str, _PackedObject | Marker | None]]
    """By GUID, with null for one that is gone."""


_Steps = Annotated[list[_Step], Field(max_length=MAX_STEPS)]
_BATCH: TypeAdapter[list[_Step]] = TypeAdapter(_Steps)
_HEADER = TypeAdapter(dict[str, Any])


class Changes(BaseModel):
    """One request of the script. Without steps it is the heartbeat."""

    model_config = ConfigDict(frozen=True)

    format: Literal["tts-changes"]
    version: Literal[1]
    table: str
    """Who is asking now. The steps of a backlog may be of an earlier run."""
    run: str
    script: int
    time: _Time
    settings: Settings = Field(default_factory=Settings)
    behind: bool = False
    """More batches are waiting."""
    refused: int = 0
    """How many batches the script has set aside because the bridge refused them."""
    steps: _Steps = Field(default_factory=list)

    def snapshots(self) -> Iterator[Snapshot]:
        """They share their unchanged parts. Raises ValueError if the steps don't add up to a table."""
        return _expand(self.steps)


class MarkedZone(TypedDict):
    """A zone that the host marked with two pings."""

    x: float
    z: float
    width: float
    depth: float
    angle: float


class SavedState(BaseModel):
    """The first line of the object's saved state. Each further line is a batch."""

    format: Literal["tts-bridge-state"]
    version: Literal[1]
    game: str | None = None
    port: int | None = None
    options: dict[str, dict[str, bool]] | None = None
    marks: dict[str, dict[str, MarkedZone]] = {}
    """By game and place."""
    refused: int = 0
    """How many of the batches, from the first, were set aside."""

    @classmethod
    def read(cls, state: str) -> "SavedState":
        try:
            header = _HEADER.validate_json(state.partition("\n")[0])
            if isinstance(version := header.get("version"), int) and version > 1:
                raise Problem(say("object-state-newer", version=version))
            return cls.model_validate(header)
        except ValueError:
            raise Problem(say("object-state-damaged")) from None


def without_choices(state: str, *keys: str) -> str:
    """The state with some of the host's choices forgotten, so that the object's baked ones apply."""
    line, newline, batches = state.partition("\n")
    try:
        header = _HEADER.validate_json(line)
    except ValueError:
        return state
    kept = {key: value for key, value in header.items() if key not in keys}
    return _HEADER.dump_json(kept).decode() + newline + batches


def backlog_in(state: str) -> Iterator[Snapshot]:
    """What the script had not delivered. A damaged batch leaves a gap, unless there is nothing else."""
    if not state.strip():
        return
    refused = SavedState.read(state).refused
    batches = [line for line in state.split("\n")[1:] if line.strip()]
    damaged = 0
    for batch in batches:
        try:
            yield from _expand(_BATCH.validate_json(batch))
        except ValueError:
            damaged += 1
    if damaged == len(batches) > refused:
        raise Problem(say("object-state-damaged"))


def _expand(steps: list[_Step]) -> Iterator[Snapshot]:
    lasting: dict[str, Any] = {"format": "tts-snapshot", "version": 1}
    faces: list[CardFace] = []
    objects: dict[str, TableObject] = {}
    markers: dict[str, Marker] = {}
    for step in steps:
        lasting |= {key: value for key, value in step.items() if key not in ("faces", "objects", "events")}
        if missing := [key for key in _NEEDED if key not in lasting]:
            raise ValueError(f"the first step lacks {missing[0]}")
        faces += (cast(CardFace, dict(zip(_FACE, face, strict=False))) for face in step.get("faces", ()))
        for guid, packed in step.get("objects", {}).items():
            objects.pop(guid, None)
            markers.pop(guid, None)
            if isinstance(packed, dict):
                markers[guid] = packed
            elif packed:
                objects[guid] = _table_object(guid, packed, faces)
        if sum(len(thing["cards"]) or 1 for thing in objects.values()) > MAX_CARDS:
            raise ValueError(f"more than {MAX_CARDS} cards")
        events = {"events": step["events"]} if "events" in step else {}
        lying = {"objects": [objects[guid] for guid in sorted(objects)]}
        pieces = {"markers": [markers[guid] for guid in sorted(markers)]} if markers else {}
        yield cast(Snapshot, lasting | events | lying | pieces)


def _table_object(guid: str, packed: _PackedObject, faces: list[CardFace]) -> TableObject:
    if max(packed.faces, default=-1) >= len(faces):
        raise ValueError(f"object {guid} shows a card that the batch does not list")
    always = {"guid": guid, "x": packed.x, "y": packed.y, "z": packed.z}
    cards = {"face_down": bool(packed.flags & _FACE_DOWN), "cards": [faces[index] for index in packed.faces]}
    seats = {"hand": packed.hand, "held_by": packed.held_by, "moved_by": packed.moved_by}
    flags = {"moving": bool(packed.flags & _MOVING), "hidden": bool(packed.flags & _HIDDEN)}
    optional = {**seats, **flags, "width": packed.width, "depth": packed.depth, "angle": packed.angle}
    bag = {} if packed.bag_name is None else {"bag": True, "name": packed.bag_name, "hidden": True}
    return cast(TableObject, always | cards | {key: value for key, value in optional.items() if value} | bag)
