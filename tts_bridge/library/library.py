"""Every way into the data folder: a table's snapshots, a file, a card map, a correction, a restart."""

import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from engine.games import GAMES
from engine.log import Correction, GameLog
from engine.message import Message, Problem, say
from tts_bridge.library.amending import completed
from tts_bridge.library.files.capture import Capture
from tts_bridge.library.files.errors import about
from tts_bridge.library.folder import DataFolder
from tts_bridge.library.index import Index
from tts_bridge.library.judged_capture import JudgedCapture
from tts_bridge.library.records import RecordFiles
from tts_bridge.library.table_games import TableGames
from tts_bridge.library.table_recording import TableRecording
from tts_bridge.tts.wire.cardmap import CardMap, deck_pictures

TABLES_IN_MEMORY = 16


class OpenTable:
    """All that is stored under one table id."""

    def __init__(self, name: str, capture: JudgedCapture, games: TableGames) -> None:
        self.name, self.capture, self.games = name, capture, games
        self.renewed: set[str] = set()
        """The ids of the logs that changed by being judged again when the table was opened."""

    def save(self) -> list[GameLog]:
        """Bring the logs up to date with the capture, and return those that have changed."""
        judged = self.capture.judge()
        self.games.update(judged, is_complete=not any(table.failed for table in self.capture.tables))
        for table in self.capture.tables:
            if game := self.games.holding(table.current):
                table.show(game.log, game.corrections)
            else:
                table.show(None, ())
        return self.games.take_changes()

    def ids_played_at(self, table: TableRecording) -> set[str]:
        own = set(table.games())
        return {game.log.id for game in self.games if not own.isdisjoint(game.copies)}


class Library:
    """Safe for threads, and beside another process that writes to the same folder."""

    def __init__(
        self,
        folder: DataFolder,
        warn: Callable[[Message], object] = lambda message: None,
        on_save: Callable[[OpenTable, list[GameLog]], object] = lambda table, changed: None,
    ) -> None:
        self.folder, self._warn, self._on_save = folder, warn, on_save
        self._files = RecordFiles(folder, warn)
        self._captures: dict[str, JudgedCapture] = {}
        self._games: dict[str, TableGames] = {}
        self._maps: tuple[object, list[CardMap]] = (None, [])
        self._signature = uuid4().hex
        self._last_bug = ""
        self._lock = threading.RLock()

    @contextmanager
    def open(self, name: str, game_id: str | None = None) -> Iterator[OpenTable]:
        """A table as it is on disk, and the sole right to write. After an error it is read anew.

        So it is if it lacks the game that is wanted, whose log somebody may have put there by hand.
        """
        with self._writing():
            maps = self.card_maps()
            capture, games = self._captures.pop(name, None), self._games.pop(name, None)
            if not (capture and capture.is_current(maps)):
                stored = Capture(self.folder.capture_path(name), self.folder.scratch)
                capture, games = JudgedCapture(stored, maps, self._report), None
            if games and not (game_id and games.has_missed(game_id)):
                table = OpenTable(name, capture, games)
            else:
                games = TableGames(name, self.folder, self._files, capture.order, capture.judge())
                table = OpenTable(name, capture, games)
                table.renewed = {log.id for log in self.save(table)}
            yield table
            self._captures[name], self._games[name] = capture, games
            if len(self._captures) > TABLES_IN_MEMORY:
                del self._captures[oldest := next(iter(self._captures))]
                self._games.pop(oldest, None)

    def save(self, table: OpenTable) -> list[GameLog]:
        self._on_save(table, changed := table.save())
        return changed

    def teach(self, card_map: CardMap) -> list[GameLog]:
        """Remember a card map, judge again every capture that shows its pictures, and return their games."""
        self.folder.save_card_map(card_map)
        return [log for capture in self.captures_showing(card_map) for log in self.judge(capture)]

    def captures_showing(self, card_map: CardMap) -> list[Capture]:
        pictures = set(deck_pictures(card_map))
        return [capture for capture in self.folder.all_captures() if pictures & capture.pictures()]

    def judge(self, capture: Capture) -> list[GameLog]:
        """Bring the logs of a stored capture up to date, and return them."""
        if not (first := next(capture.read(), None)):
            return []
        with self.open(first["table"]) as table:
            self.save(table)
            return sorted((game.log for game in table.games), key=lambda log: log.started)

    def correct(self, game_id: str, corrections: Sequence[Correction]) -> GameLog:
        """Add corrections to a game at one stroke, or raise Problem and change nothing."""
        log, damage = Index(self.folder).whole_log(game_id)
        if damage:
            raise Problem(say("records-damaged", why=damage))
        with self.open(log.table, log.id) as table:
            if not (game := table.games.get(self.folder.main_id(log.id))):
                raise Problem(say("file-no-such-game", name=game_id))
            game = table.games.store(
                game.with_corrections(completed(corrections, game.log, game.corrections))
            )
            self.save(table)
            return game.log

    def resume(self) -> None:
        """Finish what a crash cut short. Writes take turns, so only the latest capture can be ahead."""
        with self._writing():
            self.folder.sweep()
            for capture in (captures := self.folder.all_captures()):
                with self._warning():
                    capture.mend()
        with self._warning():
            for capture in captures[-1:]:
                self.judge(capture)
            self._judge_newly_installed()

    def _judge_newly_installed(self) -> None:
        """The games that were recorded with no rules because their game was not installed then."""
        waiting = (path for path in self.folder.log_paths() if _mentions(path, b'"missing_game"'))
        for name in {log.table for log in self.folder.read_logs(waiting) if log.missing_game in GAMES}:
            with self.open(name) as table:
                self.save(table)

    def card_maps(self) -> list[CardMap]:
        stamp = {path: path.stat().st_mtime_ns for path in self.folder.cards.glob("*.json")}
        if stamp != self._maps[0]:
            self._maps = stamp, self.folder.card_maps(self._warn)
        return self._maps[1]

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """Each writer signs a file, so the next one knows whether the records in its memory still hold."""
        with self._lock, self.folder.writing():
            with about(path := self.folder.scratch / "last-writer"):
                if not path.exists() or path.read_bytes() != self._signature.encode():
                    self._games.clear()
                    path.write_bytes(self._signature.encode())
            yield

    @contextmanager
    def _warning(self) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            self._warn(problem.message)

    def _report(self, bug: Exception) -> None:
        """The details go to a file, because they may name a hidden card."""
        if (trace := "".join(traceback.format_tb(bug.__traceback__))) != self._last_bug:
            self._last_bug, path = trace, self.folder.root / "referee-bug.txt"
            with suppress(Problem):
                self.folder.write(path, "".join(traceback.format_exception(bug)))
            self._warn(say("bridge-bug", file=str(path), folder=str(self.folder.captures)))


def _mentions(log: Path, field: bytes) -> bool:
    """Much faster than reading the log, whose short fields come first."""
    with suppress(OSError), log.open("rb") as file:
        return field in file.read(1024)
    return False
