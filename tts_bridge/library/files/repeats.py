"""Most objects in a capture's line are, to the byte, those of the line before. They are checked only once."""

from secrets import token_hex
from typing import Any

from pydantic import TypeAdapter

from tts_bridge.library.files import limits
from tts_bridge.library.files.formats import as_snapshot
from tts_bridge.tts.wire.snapshot import SNAPSHOT, Snapshot, TableObject

_OBJECT = TypeAdapter(TableObject)
_OBJECT_START = b'{"guid":'
_PLACEHOLDER = TableObject(guid=token_hex(), x=0, y=0, z=0, face_down=False, cards=[])
"""Stands in a line for the objects that were cut out, and so proves that they were its first objects."""
_PLACEHOLDER_TEXT = _OBJECT.dump_json(_PLACEHOLDER) + b","


class SnapshotReader:
    """Give it one file's documents in order. The snapshots share objects, so none may be changed."""

    def __init__(self) -> None:
        self._known: dict[bytes, TableObject] = {}

    def read(self, document: Any) -> Snapshot:
        """The same as `as_snapshot`, which also reads whatever is written otherwise, or is at fault."""
        is_small_line = isinstance(document, bytes) and len(document) < limits.CARDS * len("{},")
        return (is_small_line and self._by_objects(document)) or as_snapshot(document)

    def _by_objects(self, line: bytes) -> Snapshot | None:
        before_markers, *markers = line.partition(b'"markers"')  # They begin as objects do.
        head, *texts = before_markers.split(_OBJECT_START)
        if not texts:
            return None
        tail, known = b"".join([_OBJECT_START, texts.pop(), *markers]), self._known
        try:
            objects = [known.get(text) or _object(text) for text in texts]
            snapshot = SNAPSHOT.validate_json(head + _PLACEHOLDER_TEXT + tail)
        except ValueError:
            return None
        if snapshot["objects"][:1] != [_PLACEHOLDER]:
            return None
        self._known = dict(zip(texts, objects, strict=True))
        snapshot["objects"][:1] = objects
        return snapshot


def _object(text: bytes) -> TableObject:
    """From what lies between the start of one object and that of the next."""
    text, comma, rest = text.rpartition(b",")
    if not comma or rest.strip(b" "):
        raise ValueError("no comma follows the object")
    return _OBJECT.validate_json(_OBJECT_START + text)
