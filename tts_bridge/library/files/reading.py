"""Reads the user's files: captures, game logs, card maps and TTS saves."""

import pickle
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from engine.log import GameLog
from engine.message import Problem, say
from tts_bridge.library.files import limits
from tts_bridge.library.files.capture import CaptureLine
from tts_bridge.library.files.documents import peek
from tts_bridge.library.files.errors import about, at_line
from tts_bridge.library.files.formats import Kind, T, kind_of, validated, wrong_kind
from tts_bridge.library.files.repeats import SnapshotReader
from tts_bridge.library.replayable import require_known_game, require_sound
from tts_bridge.library.snapshot_order import OrderWatcher, SnapshotOrder, reordered
from tts_bridge.tts.card_maps import require_whole
from tts_bridge.tts.wire.cardmap import CardMap
from tts_bridge.tts.wire.snapshot import Seen, Snapshot


class UserFile:
    """A file of any kind, to be read once. Every Problem names it, by `name` if that is given."""

    def __init__(self, path: Path, name: str = "") -> None:
        self.name, self._path = name or str(path), path
        self.last: Snapshot | None = None
        """The latest of its `snapshots` so far."""
        with about(self.name):
            self._first, self._rest = peek(path)
            self.kind = kind_of(self._first[1])

    def require(self, *kinds: Kind) -> None:
        with about(self.name):
            if self.kind not in kinds:
                raise wrong_kind(self.kind, *kinds)

    def snapshots(self) -> Iterator[Snapshot]:
        """Those of a capture, or those that our object could not send and kept in a save. No resends."""
        seen, reader = Seen(), SnapshotReader()
        for document, snapshot in self._each(lambda document: (document, reader.read(document))):
            if seen.add(snapshot, document if isinstance(document, bytes) else b""):
                self.last = snapshot
                yield snapshot

    def lines(self) -> Iterator[CaptureLine]:
        """The same with their resends, ready to be stored."""
        return self._each(CaptureLine.of)

    def log_of_any_game(self) -> GameLog:
        """The log as it is written, even if its game is not installed."""
        with about(self.name):
            return validated(GameLog.model_validate, self.unchecked("log"), limits.LOG_VALUES)

    def log(self) -> GameLog:
        """The log as it is written, even if its moves cannot be right."""
        with about(self.name):
            require_known_game(log := self.log_of_any_game())
            return log

    def proven_log(self) -> GameLog:
        """The log, replayed through the rules, so that an edited move or score is caught."""
        log = self.log()
        with about(self.name):
            require_sound(log)
        return log

    def card_map(self) -> CardMap:
        with about(self.name):
            card_map = validated(CardMap.model_validate, self.unchecked("cards"))
            require_whole(card_map)
            return card_map

    def unchecked(self, kind: Kind) -> dict[str, Any]:
        """The file's one document, as plain JSON."""
        self.require(kind)
        with about(self.name):
            if more := next(self._rest, None):
                raise at_line(more[0], Problem(say("file-second-document")))
        document: dict[str, Any] = self._first[1]
        return document

    def save(self) -> dict[str, Any]:
        return self.unchecked("save")

    def games(self, maps: Sequence[CardMap] = ()) -> Iterator[GameLog]:
        """The games in a capture, a log or a save. They hold hidden cards: see `engine.secrecy`."""
        self.require("capture", "log", "save")
        if self.kind == "log":
            yield self.log()
            return
        from tts_bridge.library.judging import games_of

        watcher = OrderWatcher()
        games = list(games_of(map(watcher.see, self.snapshots()), maps))
        yield from (log for log in games if log.table not in watcher.unsorted)
        for table in sorted(watcher.unsorted):
            for snapshots in self._sorted(table):
                yield from games_of(snapshots, maps)

    def _sorted(self, table: str) -> Iterator[Iterator[Snapshot]]:
        """The snapshots of each table that has this id, in order. What comes too early is held packed."""

        def again() -> Iterator[Snapshot]:
            return (each for each in UserFile(self._path, self.name).snapshots() if each["table"] == table)

        order = SnapshotOrder()
        for snapshot in again():
            if not order.add(snapshot):
                order.skip()
        for runs in order.tables():
            packed = reordered(map(pickle.dumps, again()), order.positions([runs]))
            yield map(order.with_names, map(pickle.loads, packed))

    def _each(self, convert: Callable[[Any], T]) -> Iterator[T]:
        self.require("capture", "save")
        with about(self.name):
            if self.kind == "save":
                from tts_bridge.tts.saves import backlog

                yield from map(convert, backlog(self.save()))
                return
            for line, document in chain([self._first], self._rest):
                try:
                    yield convert(document)
                except Problem as problem:
                    raise at_line(line, problem) from None


def read_log(path: Path) -> GameLog:
    return UserFile(path).log()


def read_card_map(path: Path) -> CardMap:
    return UserFile(path).card_map()


def read_save(path: Path) -> dict[str, Any]:
    return UserFile(path).save()
