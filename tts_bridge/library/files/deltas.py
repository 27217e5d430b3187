"""The compact form of a capture: a line may say only how it differs from the line before.

    {"format":"tts-snapshot-delta","version":1,"check":3522149671,"parts":[[0,3],"\\"id\\":105},",[4,90]]}

The line before is split at each `{`. A pair takes so many of its parts from that index on, a text is a new
part, and all are joined with `{` again. `check` is the CRC-32 of the result. Nothing is lost that way, not
even a field that this version does not know.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, count, islice
from operator import ne
from zlib import crc32

from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict

from tts_bridge.library.files import limits

_START = b'{"format":"tts-snapshot-delta","version":1,'
_WHOLE_EVERY = 100
"""A damaged line takes those with it that follow, up to the next whole one."""


class _Delta(TypedDict):
    check: int
    parts: list[tuple[int, int] | str]


_DELTA = TypeAdapter(_Delta)


class DeltaWriter:
    """Give it every line that is written, in order."""

    def __init__(self) -> None:
        self._parts: list[bytes] = []
        self._deltas = 0

    def shortened(self, line: bytes, may_shorten: bool) -> bytes:
        old, self._parts = self._parts, line.strip().split(b"{") if may_shorten else []
        self._deltas += 1
        if old and self._parts and self._deltas < _WHOLE_EVERY:
            delta = {"check": crc32(line.strip()), "parts": _differences(old, self._parts)}
            text = _START + json.dumps(delta, ensure_ascii=False, separators=(",", ":")).encode()[1:] + b"\n"
            if len(text) < len(line):
                return text
        self._deltas = 0
        return line


def whole_lines(lines: Iterable[bytes]) -> Iterator[bytes]:
    """With each delta made whole again. One that does not fit the line before stays as it is."""
    before = b""
    for line in lines:
        whole = _applied(line, before) if line.startswith(_START) else line
        before = whole if whole.strip() else before
        yield whole


def _applied(line: bytes, before: bytes) -> bytes:
    try:
        delta = _DELTA.validate_json(line)
    except ValidationError:
        return line
    old, parts, size = before.strip().split(b"{"), [], 0
    for part in delta["parts"]:
        parts.append(part.encode() if isinstance(part, str) else b"{".join(old[part[0] : sum(part)]))
        if (size := size + len(parts[-1])) > limits.LINE:
            return line
    whole = b"{".join(parts)
    return whole + b"\n" if crc32(whole) == delta["check"] else line


def _differences(old: Sequence[bytes], new: Sequence[bytes]) -> list[tuple[int, int] | str]:
    """Copies of a card are equal parts, so where the last run ended is tried as well as an equal part."""
    index_of = dict(zip(old, count()))
    found: list[tuple[int, int] | str] = []
    at = end = 0
    while at < len(new):
        if (index := index_of.get(new[at])) is None:
            found.append(new[at].decode(errors="replace"))
            at += 1
            continue
        starts = {index, *(start for start in range(end, min(end + 4, len(old))) if old[start] == new[at])}
        length, start = max((_common(old, start, new, at), start) for start in starts)
        found.append((start, length))
        at, end = at + length, start + length
    return found


def _common(old: Sequence[bytes], start: int, new: Sequence[bytes], at: int) -> int:
    """How many parts are equal from these places on."""
    unequal = compress(count(), map(ne, islice(old, start, None), islice(new, at, None)))
    return next(unequal, min(len(old) - start, len(new) - at))
