"""One table: its capture, the onlooker who follows it, and the logs that come of it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from engine.log import GameLog
from engine.secrecy import showable
from tts_bridge.library.files.capture import Capture, CaptureLine
from tts_bridge.library.files.errors import about
from tts_bridge.library.files.formats import as_snapshot
from tts_bridge.library.folder import DataFolder
from tts_bridge.library.judging import Onlooker, Outlook
from tts_bridge.tts.wire.cardmap import CardMap
from tts_bridge.tts.wire.snapshot import Seen, Snapshot, moment

_NO_OUTLOOK = Outlook(None, (), None, ())


class TableRecording:
    """Judges only what it reads back from the capture, so live play, a restart and an import agree."""

    def __init__(self, name: str, folder: DataFolder, on_bug: Callable[[Exception], None]) -> None:
        self.capture = Capture(folder.capture_path(name), folder.scratch)
        self.stored: set[str] = set()
        """The ids of the logs that were written for it."""
        self._folder, self._on_bug = folder, on_bug
        self._forget(None)

    def _forget(self, maps: Sequence[CardMap] | None) -> None:
        self.onlooker, self.outlook = Onlooker(maps or ()), _NO_OUTLOOK
        self.latest: Snapshot | None = None
        self.log: GameLog | None = None
        """The current game, with its hidden cards."""
        self.shown: GameLog | None = None
        """The same as anybody may see it."""
        self.failed = False
        """The referee has met a bug since the current game began."""
        self._maps, self._read, self._seen = maps, 0, Seen()
        self._past: set[str] = set()
        self._unsaved: dict[str, GameLog] = {}

    def refresh(self, maps: Sequence[CardMap]) -> None:
        """Judge the capture from its start, unless neither it nor the card maps changed behind our back."""
        if maps != self._maps or self.capture.size() != self._read:
            self._forget(maps)
            self.capture.mend()
            self._read_on()

    def record(self, entries: Sequence[CaptureLine], in_order: bool) -> int:
        """Store and judge those that are no resends, and count them."""
        batch = Seen()
        fresh = [
            entry
            for entry in entries
            if (snapshot := as_snapshot(entry.line)) not in self._seen and batch.add(snapshot)
        ]
        if not fresh:
            return 0
        if in_order or not self.latest or fresh[0].moment >= moment(self.latest):
            self.capture.append(fresh)
        else:
            self.capture.merge(fresh)
            self._forget(self._maps)
        self._read_on()
        return len(fresh)

    def save_logs(self) -> list[GameLog]:
        """Write and return the logs that changed, and remove those of games that turned out to be none."""
        for log in (changed := list(self._unsaved.values())):
            self._folder.save_log(log)
            self.stored.add(log.id)
        gone = self.stored - self._past - {self.log and self.log.id}
        for game_id in () if self.failed else gone:
            with about(path := self._folder.log_path(game_id)):
                path.unlink(missing_ok=True)
            self.stored.remove(game_id)
        self._unsaved.clear()
        return changed

    @contextmanager
    def catching_bugs(self) -> Iterator[None]:
        """A bug in the referee must not stop the recording."""
        try:
            yield
        except Exception as bug:
            self.failed = True
            self._on_bug(bug)

    def _read_on(self) -> None:
        for snapshot in self.capture.read(self._read):
            if self._seen.add(snapshot):
                self.latest = snapshot
                self._see(snapshot)
        self._read, self.outlook = self.capture.size(), _NO_OUTLOOK
        with self.catching_bugs():
            before, self.log = self.log, self.onlooker.log()
            if self.log != before:
                self.shown = self.log and showable(self.log)
                if self.log:
                    self._unsaved[self.log.id] = self.log
            self.outlook = self.onlooker.outlook()

    def _see(self, snapshot: Snapshot) -> None:
        onlooker = self.onlooker
        try:
            displaced = onlooker.see(snapshot)
        except Exception as bug:
            # Half updated, it might accuse wrongly. A new one joins the game as if the recording began here.
            self.onlooker, self.failed, displaced = Onlooker(self._maps or ()), True, []
            self._on_bug(bug)
            with self.catching_bugs():
                displaced = [log] if (log := onlooker.log()) else []
        else:
            self.failed = self.failed and not displaced
        for log in displaced:
            self._past.add(log.id)
            self._unsaved[log.id] = log
