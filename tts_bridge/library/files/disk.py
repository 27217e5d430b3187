"""Writing that survives a crash."""

import math
import os
import sys
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from engine.message import Problem, say
from tts_bridge.library.files.errors import about

_PAUSES = (0.02, 0.1, 0.3)
"""On Windows a file cannot be replaced while a virus scanner or a reader has it open."""


def write_whole(path: Path, content: str | bytes | Iterable[bytes], scratch: Path | None = None) -> None:
    """Write or replace a file at one stroke, by way of a draft beside it or in the `scratch` folder."""
    content = content.encode() if isinstance(content, str) else content
    draft = (scratch or path.parent) / f".{uuid4().hex}.tmp"
    with about(path):
        for folder in (path.parent, draft.parent):
            folder.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.writelines([content] if isinstance(content, bytes) else content)
                file.flush()
                os.fsync(file.fileno())
            _replace(draft, path)
        finally:
            draft.unlink(missing_ok=True)
        sync_folder(path.parent)


def write_new(path: Path, content: bytes) -> None:
    """Write a file that the user named, unless it holds something else already."""
    with about(path):
        if path.exists() and path.read_bytes() not in (b"", content):
            raise Problem(say("file-exists"))
    write_whole(path, content)


def write_export(path: Path, content: bytes, *suffixes: str) -> None:
    """Replace an earlier export, which is known by its suffix, but no file of another kind."""
    write = write_whole if path.suffix.lower() in suffixes else write_new
    write(path, content)


def gzipped(blocks: Iterable[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(wbits=zlib.MAX_WBITS | 16)
    yield from map(packer.compress, blocks)
    yield packer.flush()


def sync_folder(folder: Path) -> None:
    """Make a new name in the folder last. Windows does so by itself, and some file systems cannot."""
    if sys.platform != "win32":
        handle = os.open(folder, os.O_RDONLY)
        try:
            with suppress(OSError):
                os.fsync(handle)
        finally:
            os.close(handle)


def by_age(paths: Iterable[Path], since: float = -math.inf) -> list[Path]:
    """The oldest first, without those that are gone or were last changed before a time."""
    changed: dict[Path, float] = {}
    for path in paths:
        with suppress(OSError):
            changed[path] = path.stat().st_mtime
    return sorted((path for path in changed if changed[path] >= since), key=changed.__getitem__)


def _replace(draft: Path, path: Path) -> None:
    for pause in _PAUSES:
        try:
            draft.replace(path)
            return
        except PermissionError:
            time.sleep(pause)
    draft.replace(path)
