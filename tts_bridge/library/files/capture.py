"""The capture of one table in the data folder. It is the truth: all else is derived from it."""

import heapq
import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from engine.message import Problem
from tts_bridge.library.files import limits
from tts_bridge.library.files.disk import sync_folder, write_whole
from tts_bridge.library.files.documents import is_torn, parse
from tts_bridge.library.files.errors import about
from tts_bridge.library.files.formats import as_snapshot
from tts_bridge.library.files.unpack import require_size
from tts_bridge.tts.wire.cardmap import picture
from tts_bridge.tts.wire.snapshot import Snapshot, moment

_SHEET_URL = re.compile(rb'"url": ?("[^"\\]*(?:\\.[^"\\]*)*")')


class CaptureLine(NamedTuple):
    """A valid snapshot as a line of a capture, with the fields that this version does not know."""

    table: str
    moment: tuple[float, int]
    line: bytes

    @classmethod
    def of(cls, document: Any) -> "CaptureLine":
        parsed = parse(document) if isinstance(document, bytes) else document
        snapshot = as_snapshot(parsed)
        line = json.dumps(parsed, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"
        require_size(len(line), limits.LINE)
        return cls(snapshot["table"], moment(snapshot), line)


class Capture:
    def __init__(self, path: Path, scratch: Path) -> None:
        self.path, self._scratch = path, scratch

    def size(self) -> int:
        with about(self.path):
            return self.path.stat().st_size if self.path.exists() else 0

    def read(self, start: int = 0) -> Iterator[Snapshot]:
        """The snapshots from a byte onwards. A damaged line counts as a lost snapshot."""
        return (snapshot for _, snapshot in self._lines(start) if snapshot)

    def pictures(self) -> set[str]:
        """Those of its card sheets, found without parsing its snapshots."""
        with about(self.path), self.path.open("rb") as file:
            quoted = {url for line in file for url in _SHEET_URL.findall(line)}
        found = set()
        for url in quoted:
            with suppress(ValueError):  # A damaged line.
                found.add(picture(json.loads(url)))
        return found

    def samples(self, count: int) -> Iterator[Snapshot]:
        """About so many snapshots, spread evenly from the first to the last."""
        if not (size := self.size()):
            return
        with about(self.path), self.path.open("rb") as file:
            lines = [file.readline()]
            for step in range(1, count):
                file.seek(size * step // count)
                file.readline()  # The rest of a line.
                lines.append(file.readline())
            file.seek(max(0, size - limits.MEGABYTE))
            lines.append(file.read().rstrip().rpartition(b"\n")[2])
        for line in dict.fromkeys(filter(None, lines)):
            with suppress(Problem):
                yield as_snapshot(line)

    def append(self, entries: Sequence[CaptureLine]) -> None:
        """They are all on disk when this returns, and none of them if it fails."""
        size = self.size()
        with about(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            try:
                with self.path.open("ab") as file:
                    file.writelines(entry.line for entry in entries)
                    file.flush()
                    os.fsync(file.fileno())
            except OSError:
                with suppress(OSError):  # Then `mend` does it.
                    os.truncate(self.path, size)
                raise
            if not size:
                sync_folder(self.path.parent)

    def merge(self, entries: Sequence[CaptureLine]) -> None:
        """Put in snapshots that belong before the end."""
        stored = ((moment(snapshot) if snapshot else (0.0, 0), line) for line, snapshot in self._lines(0))
        merged = heapq.merge(stored, (entry[1:] for entry in entries), key=lambda pair: pair[0])
        write_whole(self.path, (line for _, line in merged), self._scratch)

    def mend(self) -> None:
        """Cut off what a crash left of a last line, and sync what it left unsynced."""
        if not (size := self.size()):
            return
        with about(self.path), self.path.open("r+b") as file:
            file.seek(size - 1)
            if file.read(1) != b"\n":
                file.seek(max(0, size - limits.LINE))
                tail = file.read().rpartition(b"\n")[2]
                if is_torn(tail) or b"\0" in tail:
                    file.truncate(size - len(tail))
                else:
                    file.write(b"\n")
            file.flush()
            os.fsync(file.fileno())

    def _lines(self, start: int) -> Iterator[tuple[bytes, Snapshot | None]]:
        if start >= self.size():
            return
        with about(self.path), self.path.open("rb") as file:
            file.seek(start)
            for line in file:
                try:
                    yield line, as_snapshot(line)
                except Problem:
                    yield line, None
