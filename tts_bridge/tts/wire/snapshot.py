"""A snapshot: the whole table at one moment, as the Lua script exports it.

These are TypedDicts because pydantic reads them at half the cost of models.
"""

import marshal
from typing import Annotated, Any, Literal, NotRequired, cast

from pydantic import Field, TypeAdapter
from typing_extensions import TypedDict

from engine.zone import CARD_WIDTH as CARD_WIDTH
from engine.zone import Zone as Zone

_Coordinate = float | None
"""None, NaN or infinite for an object that has left the world."""


class CardFace(TypedDict, total=False):
    id: int | None
    """100 × sheet + slot."""
    name: str | None
    description: str
    """Its beginning, for a card with no name."""


class TableObject(TypedDict):
    """A card, a stack or a bag."""

    guid: str
    """Changes as cards enter and leave stacks, so it is never a card's identity."""
    x: _Coordinate
    y: _Coordinate
    z: _Coordinate
    face_down: bool
    cards: list[CardFace]
    """From the physical top down."""
    hand: NotRequired[str | None]
    held_by: NotRequired[str | None]
    moved_by: NotRequired[str | None]
    moving: NotRequired[bool | None]
    hidden: NotRequired[bool | None]
    """In a hidden zone."""
    width: NotRequired[float | None]
    depth: NotRequired[float | None]
    angle: NotRequired[float | None]
    """Degrees, clockwise from above."""
    bag: NotRequired[bool]
    """Then `cards` are all those in it, in inner bags too, and `hidden` is true."""
    name: NotRequired[str]
    """Of a bag."""


class Marker(TypedDict):
    """A piece that is no card."""

    guid: str
    kind: str
    """`die`, `counter`, `chip` or `token`."""
    x: _Coordinate
    z: _Coordinate
    name: NotRequired[str]
    value: NotRequired[str]
    """What a die, a coin or a counter shows."""
    count: NotRequired[int]
    """How many are stacked."""
    colour: NotRequired[str]
    """Its tint, as `#rrggbb`."""
    width: NotRequired[float | None]
    face_down: NotRequired[bool]
    hand: NotRequired[str]
    moved_by: NotRequired[str]
    moving: NotRequired[bool]
    """It rolls, falls or is carried."""
    hidden: NotRequired[bool]


class Seated(TypedDict):
    seat: str
    name: str
    id: NotRequired[str | None]
    """Follows a person through renames."""
    bot: NotRequired[str | None]
    """The level of the bot that has this seat: `easy`, `medium` or `hard`."""


class Sheet(TypedDict):
    url: str
    columns: int
    rows: int
    back: NotRequired[str]
    """The picture of its cards' backs, if they share one."""


class Event(TypedDict):
    """Something that was pressed, or that the script has done."""

    type: str
    """`dismiss`, `leave`, `end`, `void` or `bookmark`, and for chores `deal`, `undo`, `done`, `answer` or
    `command`. Any other is ignored."""
    seat: NotRequired[str | None]
    """Who leaves, whose violation is dismissed, or who pressed `undo` or `done`."""
    rule: NotRequired[str | None]
    turn: NotRequired[int | None]
    """With `seat` and `rule`, the violation to dismiss. Without them it is the latest."""
    id: NotRequired[str | None]
    """The question that is answered, or the command that has ended."""
    choice: NotRequired[int | None]
    """The option that was chosen, counted from 1."""
    guids: NotRequired[list[str] | None]
    """The cards that were chosen in the hand."""
    host: NotRequired[bool | None]
    """It was the host who pressed `undo`."""


class Settings(TypedDict, total=False):
    """How the host wants the bridge to speak and act. Settings never change a log."""

    announce: str
    """`hints` (and violations; the default), `violations`, or `silent` until the end."""
    running_score: bool
    show_places: bool
    language: str
    chores: bool
    """The bridge may move cards."""
    send_back: bool
    """It may send an illegal play back to its hand."""


class Snapshot(TypedDict):
    """The whole table at one moment."""

    format: Literal["tts-snapshot"]
    version: Literal[1]
    table: str
    """Names the table. Survives saving and loading."""
    run: str
    """New each time the script loads."""
    seq: int
    """Counts from 1 within a run. A gap means lost snapshots."""
    time: Annotated[float, Field(ge=0, le=1e11)]
    """Seconds since 1970."""
    game: str
    title: NotRequired[str]
    """The mod's name."""
    options: NotRequired[dict[str, bool]]
    players: Annotated[list[Seated], Field(max_length=100)]
    zones: Annotated[list[Zone], Field(max_length=1000)]
    objects: Annotated[list[TableObject], Field(max_length=20_000)]
    markers: NotRequired[Annotated[list[Marker], Field(max_length=5000)]]
    """These and the bags are recorded only while the game is `any`."""
    sheets: NotRequired[dict[str, Sheet] | None]
    script: NotRequired[int | str | None]
    """The script's version."""
    events: NotRequired[list[Event] | None]
    settings: NotRequired[Settings | None]
    simulated: NotRequired[bool | None]
    """The table and its people are simulated."""


SNAPSHOT = TypeAdapter(Snapshot)


class Seen:
    """Tells a resend from a new snapshot, which may reuse a run and a number but not the content too."""

    _MEMORY = 8 * 250_000
    """Eight bytes for each of the latest snapshots: those of about a thousand games."""

    def __init__(self) -> None:
        self._prints = bytearray()
        self._latest = (-1.0, 0)

    def __contains__(self, snapshot: Snapshot) -> bool:
        return self._knows(snapshot, _fingerprint(snapshot))

    def add(self, snapshot: Snapshot, line: bytes = b"") -> bool:
        """Remember the snapshot, and say whether it was new. In one file, its `line` tells that faster."""
        fingerprint = _fingerprint(snapshot, line)
        if self._knows(snapshot, fingerprint):
            return False
        self._latest = max(self._latest, moment(snapshot))
        self._prints += fingerprint
        del self._prints[: -self._MEMORY]
        return True

    def _knows(self, snapshot: Snapshot, fingerprint: bytes) -> bool:
        return moment(snapshot) <= self._latest and self._prints.rfind(fingerprint) >= 0


def moment(snapshot: Snapshot) -> tuple[float, int]:
    return snapshot["time"], snapshot["seq"]


def _fingerprint(snapshot: Snapshot, line: bytes = b"") -> bytes:
    """marshal is the fastest way to all of the content, and its version 2 ignores which parts are shared."""
    return hash(line.strip() or marshal.dumps(cast(Any, snapshot), 2)).to_bytes(8, signed=True)


def asks_for_silence(settings: Settings) -> bool:
    return settings.get("announce") == "silent"


def is_carried(thing: TableObject) -> bool:
    """Somebody holds it, or it is in flight. Cards that only shift within a hand are not."""
    return bool(thing.get("held_by") or (thing.get("moving") and not thing.get("hand")))
