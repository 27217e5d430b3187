"""Imports the backlogs of TTS's saves as they are written. It only ever reads them."""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from watchdog.events import (
    FileCreatedEvent,
    FileModifiedEvent,
    FileMovedEvent,
    FileSystemEvent,
    FileSystemEventHandler,
)
from watchdog.observers import Observer

from engine.message import Problem, say
from tts_bridge.library.files import limits
from tts_bridge.library.files.disk import by_age
from tts_bridge.library.files.errors import about
from tts_bridge.library.files.reading import UserFile
from tts_bridge.library.files.unpack import unpacked
from tts_bridge.live import Recorder
from tts_bridge.tts.saves import MARK

SETTLE = 0.5
"""Seconds for which a file must be left alone before it is read."""
_TRIES = 5
_LOOK_BACK = 30 * 24 * 3600
"""Saves of the last month are read at the start, as they may have been written with no bridge running."""


@contextmanager
def watching(recorder: Recorder, saves: Path, settle: float = SETTLE) -> Iterator[None]:
    watcher, observer = _Watcher(recorder, saves, settle), Observer()
    try:
        events: list[type[FileSystemEvent]] = [FileCreatedEvent, FileModifiedEvent, FileMovedEvent]
        observer.schedule(watcher, str(saves), recursive=True, event_filter=events)
        observer.start()
    except OSError as error:
        recorder.warn(say("bridge-cannot-watch", folder=str(saves), cause=str(error)))
    thread = threading.Thread(target=watcher.run, name="saves", daemon=True)
    thread.start()
    try:
        yield
    finally:
        watcher.stopped.set()
        observer.stop()
        thread.join()


class _Watcher(FileSystemEventHandler):
    def __init__(self, recorder: Recorder, saves: Path, settle: float) -> None:
        self.stopped = threading.Event()
        self._recorder, self._saves, self._settle = recorder, saves, settle
        self._waiting: dict[Path, tuple[float, int]] = {}
        """When each file is to be read, and how often that has failed since it last changed."""

    def on_any_event(self, event: FileSystemEvent) -> None:
        path = Path(os.fsdecode(event.dest_path or event.src_path))
        if path.suffix.lower() == ".json":
            self._waiting[path] = time.monotonic() + self._settle, 0

    def run(self) -> None:
        for path in by_age(self._saves.rglob("*.json"), since=time.time() - _LOOK_BACK):
            self._waiting.setdefault(path, (0, 0))
        while not self.stopped.wait(self._settle / 2):
            for path, (due, _) in self._waiting.copy().items():
                if due <= time.monotonic() and not self.stopped.is_set():
                    self._read(path, self._waiting.pop(path)[1])

    def _read(self, path: Path, failures: int) -> None:
        try:
            if _has_our_object(path) and (file := UserFile(path)).kind == "save":
                self._recorder.take(file)
        except Problem as problem:  # It may be half written or locked, so wait longer each time.
            if failures + 1 < _TRIES:
                self._waiting.setdefault(path, (time.monotonic() + self._settle * 2**failures, failures + 1))
            else:
                self._recorder.warn(problem.message)


def _has_our_object(path: Path) -> bool:
    with about(path):
        if not path.is_file():
            return False
        with unpacked(path) as stream:
            return MARK.encode() in stream.read(limits.WHOLE)
