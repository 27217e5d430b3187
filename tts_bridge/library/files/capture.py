"""The capture of one table in the data folder. It is the truth: all else is derived from it."""

import json
import os
import re
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from engine.message import Problem
from tts_bridge.library.files import limits
from tts_bridge.library.files.deltas import DeltaWriter, whole_lines
from tts_bridge.library.files.disk import sync_folder, write_whole
from tts_bridge.library.files.documents import is_torn, parse
from tts_bridge.library.files.errors import about
from tts_bridge.library.files.formats import as_snapshot, plain_snapshot
from tts_bridge.library.files.unpack import require_size
from tts_bridge.tts.wire.cardmap import picture
from tts_bridge.tts.wire.snapshot import Snapshot

_SHEET_URL = re.compile(rb'"url": ?("[^"\\]*(?:\\.[^"\\]*)*")')
_ANY_GAME = re.compile(rb'"game": ?"any"')


class CaptureLine(NamedTuple):
    """A valid snapshot as a line of a capture, with the fields that this version does not know."""

    snapshot: Snapshot
    line: bytes

    @classmethod
    def of(cls, document: Any) -> "CaptureLine":
        """A line of a file is kept as it is, if it is plain JSON."""
        if isinstance(document, bytes) and (snapshot := plain_snapshot(document)):
            return cls(snapshot, document.strip() + b"\n")
        parsed = parse(document) if isinstance(document, bytes) else document
        snapshot = as_snapshot(parsed)
        line = json.dumps(parsed, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"
        require_size(len(line), limits.LINE)
        return cls(snapshot, line)


def by_table(lines: Iterable[CaptureLine]) -> dict[str, list[CaptureLine]]:
    tables: dict[str, list[CaptureLine]] = {}
    for line in lines:
        tables.setdefault(line.snapshot["table"], []).append(line)
    return tables


class Capture:
    def __init__(self, path: Path, scratch: Path) -> None:
        self.path, self._scratch = path, scratch
        self._writer = DeltaWriter()

    def size(self) -> int:
        with about(self.path):
            return self.path.stat().st_size if self.path.exists() else 0

    def stamp(self) -> tuple[int, int] | None:
        """Changes whenever the file does."""
        with about(self.path), suppress(FileNotFoundError):
            return (found := self.path.stat()).st_size, found.st_mtime_ns
        return None

    def read(self) -> Iterator[Snapshot]:
        """A damaged line counts as a lost snapshot."""
        return filter(None, self.read_lines())

    def read_lines(self, skip: int = 0) -> Iterator[Snapshot | None]:
        """With None for each damaged line."""
        for line in islice(self._lines(), skip, None):
            try:
                yield as_snapshot(line)
            except Problem:
                yield None

    def pictures(self) -> set[str]:
        """Those of its card sheets, found without parsing its snapshots."""
        quoted = {url for line in self._lines() for url in _SHEET_URL.findall(line)}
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

    def append(self, lines: Sequence[CaptureLine]) -> None:
        """They are all on disk when this returns, and none of them if it fails."""
        size = self.size()
        with about(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            try:
                with self.path.open("ab") as file:
                    file.writelines(_stored(self._writer, each.line) for each in lines)
                    file.flush()
                    os.fsync(file.fileno())
            except OSError:
                self._writer = DeltaWriter()
                with suppress(OSError):  # Then `mend` does it.
                    os.truncate(self.path, size)
                raise
            if not size:
                sync_folder(self.path.parent)

    def rewrite(self, arrange: Callable[[Iterator[bytes]], Iterable[bytes]]) -> None:
        """Replace the file, at one stroke, with its lines in another order."""

        writer, self._writer = DeltaWriter(), DeltaWriter()

        def arranged() -> Iterator[bytes]:
            with closing(self._lines()) as lines:  # Windows cannot replace a file that is open.
                yield from (_stored(writer, line) for line in arrange(lines))

        write_whole(self.path, arranged(), self._scratch)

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

    def _lines(self) -> Generator[bytes, None, None]:
        if self.size():
            with about(self.path), self.path.open("rb") as file:
                yield from whole_lines(file)


def _stored(writer: DeltaWriter, line: bytes) -> bytes:
    """Other programs may count on whole snapshots, unless the game is `any`."""
    return writer.shortened(line, may_shorten=bool(_ANY_GAME.search(line)))
