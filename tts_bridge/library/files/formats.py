"""Tells what kind of document one is by its content, and checks it against its model."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal, TypeVar

from pydantic import ValidationError

from engine.message import Problem, say
from tts_bridge.library.files import limits
from tts_bridge.library.files.documents import levels, parse
from tts_bridge.library.files.errors import NotOurs, glimpse, invalid
from tts_bridge.text import tr
from tts_bridge.tts.wire.snapshot import SNAPSHOT, Snapshot

Kind = Literal["capture", "log", "cards", "save"]
T = TypeVar("T")

_KINDS: dict[str, Kind] = {"tts-snapshot": "capture", "tts-game-log": "log", "tts-card-map": "cards"}
_VERSION = 1


def kind_of(document: Any) -> Kind:
    if isinstance(document, bytes):
        return "capture"
    if isinstance(document, dict):
        if kind := _KINDS.get(str(document.get("format"))):
            require_version(document)
            return kind
        if isinstance(document.get("ObjectStates"), list):
            return "save"
    raise NotOurs(say("file-foreign"))


def require_version(document: dict[str, Any]) -> None:
    version = document.get("version")
    if isinstance(version, int | float) and version > _VERSION:
        raise Problem(say("file-newer", found=glimpse(version), known=_VERSION))


def wrong_kind(found: Kind, *wanted: Kind) -> Problem:
    if wanted == ("log",) and found in ("capture", "save"):
        return NotOurs(say("file-not-yet-log", found=say(f"file-kind-{found}")))
    names = tuple(tr(f"file-kind-{kind}") for kind in wanted)
    return NotOurs(say("file-wrong-kind", found=say(f"file-kind-{found}"), wanted=names))


def validated(validate: Callable[[Any], T], document: Any, most: int = limits.VALUES) -> T:
    """The size is checked first, because pydantic hangs if it runs out of memory."""
    if sum(map(len, levels(document))) > most:
        raise Problem(say("file-too-many-values", most=most))
    try:
        return validate(document)
    except ValidationError as error:
        raise invalid(error) from None


def plain_snapshot(line: bytes) -> Snapshot | None:
    """The fast way to read a line. The slow way forgives more, and can name the cause."""
    if len(line) < limits.CARDS * len("{},") or (
        len(line) <= limits.LINE and line.count(b",") < limits.CARDS
    ):
        with suppress(ValidationError):
            return SNAPSHOT.validate_json(line)
    return None


def as_snapshot(document: Any) -> Snapshot:
    """A snapshot from its parsed JSON or, faster, from its line."""
    if isinstance(document, bytes):
        if snapshot := plain_snapshot(document):
            return snapshot
        document = parse(document)
    if (kind := kind_of(document)) != "capture":
        raise wrong_kind(kind, "capture")
    with suppress(KeyError, TypeError):  # The model names what is malformed.
        if sum(len(thing["cards"]) for thing in document["objects"]) > limits.CARDS:
            raise Problem(say("file-too-many-cards", most=limits.CARDS))
    return validated(SNAPSHOT.validate_python, document)
