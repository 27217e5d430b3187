"""One table as the referee follows it: what was seen last, and the games so far."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from engine.corrections import corrected
from engine.log import Correction, GameLog
from engine.secrecy import log_for, showable
from tts_bridge.library.game_copy import GameCopy, last_time
from tts_bridge.library.judging import TableFollower, TableStatus
from tts_bridge.library.replayable import replayable
from tts_bridge.tts.wire.cardmap import CardMap
from tts_bridge.tts.wire.snapshot import Snapshot, asks_for_silence

_NO_STATUS = TableStatus(None, (), None, ())


class TableRecording:
    def __init__(self, maps: Sequence[CardMap], on_bug: Callable[[Exception], None]) -> None:
        self.follower, self.table_status = TableFollower(maps), _NO_STATUS
        self.runs: list[str] = []
        self.latest: Snapshot | None = None
        self.log: GameLog | None = None
        """The current game under the library's id, with its hidden cards."""
        self.shown: GameLog | None = None
        """The same as it is stored, which anybody may see."""
        self.corrections: Sequence[Correction] = ()
        """All that were made to it, also those that were undone."""
        self.failed = False
        """The referee has met a bug since the current game began."""
        self.is_silent = False
        """The host wants no violation shown before the end."""
        self.current: GameCopy | None = None
        """The current game as it is judged."""
        self._maps, self._on_bug = maps, on_bug
        self._past: dict[str, GameCopy] = {}
        self._judged: GameLog | None = None
        self._interrupted: set[tuple[str, float]] = set()
        """The games that were running when a run ended, each with the time of its last move."""

    def see(self, snapshot: Snapshot) -> None:
        if self.runs[-1:] != [snapshot["run"]]:
            self.runs.append(snapshot["run"])
            with self.catching_bugs():
                if (log := self.follower.log()) and log.status == "running":
                    self._interrupted.add((log.id, last_time(log)))
        self.latest, follower = snapshot, self.follower
        self.is_silent = asks_for_silence(snapshot.get("settings") or {})
        try:
            displaced = follower.see(snapshot)
        except Exception as bug:
            # Half updated, it might accuse wrongly. A new one joins the game as if the recording began here.
            self.follower, self.failed, displaced = TableFollower(self._maps), True, []
            self._on_bug(bug)
            with self.catching_bugs():
                displaced = [log] if (log := follower.log()) else []
        else:
            self.failed = self.failed and not displaced
        for log in displaced:
            if copy := self._copy_of(log):
                self._past[log.id] = copy

    def judge(self) -> None:
        """Bring `current` and `table_status` up to the latest snapshot."""
        self.table_status = _NO_STATUS
        with self.catching_bugs():
            if (log := self.follower.log()) and log.status == "running" and self.is_silent:
                log = log.model_copy(update={"silent": True})
            if log != self._judged:
                self._judged, self.current = log, self._copy_of(log) if log else None
            self.table_status = self.follower.table_status()

    def games(self) -> list[GameCopy]:
        current = {self.current.log.id: self.current} if self.current else {}
        return list((self._past | current).values())

    def show(self, stored: GameLog | None, corrections: Sequence[Correction]) -> None:
        """Take the current game as the library has stored it, with its id, names and corrections."""
        self.log, self.shown, self.corrections = stored, stored, corrections
        if stored and stored.status == "running" and self.current:
            self.log = corrected(self.current.whole.model_copy(update={"id": stored.id}), corrections)

    @contextmanager
    def catching_bugs(self) -> Iterator[None]:
        """A bug in the referee must not stop the recording."""
        try:
            yield
        except Exception as bug:
            self.failed = True
            self._on_bug(bug)

    def _copy_of(self, judged: GameLog) -> GameCopy | None:
        """A game that another run cut short keeps its hands hidden: that run may be another table's."""
        if not (log := replayable(judged)):
            return None
        may_go_on = log.status == "unfinished" and (judged.id, last_time(judged)) in self._interrupted
        return GameCopy(log_for(None, log) if may_go_on else showable(log), is_judged=True, whole=log)
