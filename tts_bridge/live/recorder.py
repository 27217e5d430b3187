"""All tables of one data folder."""

import threading
import time
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice

from engine.log import GameLog
from engine.message import Message, Problem, say
from engine.secrecy import showable
from tts_bridge.library.files.capture import Capture, CaptureLine
from tts_bridge.library.files.reading import UserFile
from tts_bridge.library.folder import DataFolder
from tts_bridge.library.table_recording import TableRecording
from tts_bridge.live.notice import Notice
from tts_bridge.live.request import TableRequest
from tts_bridge.live.session import TableSession, TableView, worded
from tts_bridge.live.standings import GAMES_KEPT, RecentResults
from tts_bridge.text.escape import one_line
from tts_bridge.tts.wire import PORT
from tts_bridge.tts.wire.cardmap import CardMap, deck_pictures
from tts_bridge.tts.wire.reply import Reply

SILENCE = 30.0
"""Seconds without a heartbeat after which a table counts as silent."""
_TABLES_IN_MEMORY = 16
_ENTRIES_AT_ONCE = 500


class Recorder:
    """Safe for threads, and beside another process that writes to the same folder."""

    def __init__(self, folder: DataFolder, home: str = f"http://127.0.0.1:{PORT}") -> None:
        self.folder, self.home = folder, home
        self.on_log: list[Callable[[GameLog], object]] = []
        """Called with each log that was stored, as it was stored."""
        self.on_notice: list[Callable[[Notice], object]] = []
        """Called with whatever the host may read."""
        self._sessions: dict[str, TableSession] = {}
        self._views: dict[str, TableView] = {}
        self._silent: set[str] = set()
        self._results = RecentResults()
        self._maps: tuple[object, list[CardMap]] = (None, [])
        self._last_bug = ""
        self._lock = threading.RLock()

    def tables(self) -> list[TableView]:
        """The tables in memory, the most recently active first."""
        return list(self._views.copy().values())[::-1]

    def answer(self, request: TableRequest) -> Reply:
        """Store, judge and reply. Raises Problem if something could not be written."""
        by_table = _by_table(request.entries)
        own = by_table.pop(request.table, [])
        for name, entries in by_table.items():
            with self._open(name) as session:
                session.recording.record(entries, in_order=True)
                self._publish(session, behind=True)
        with self._open(request.table) as session:
            fresh = session.recording.record(own, in_order=True)
            self._notify(session.note_contact(request, resent=fresh < len(own)))
            self._publish(session, request.behind)
            with session.recording.catching_bugs():
                return session.reply(request, self._results, self.home)
            return Reply(version=1, status=worded(say("bridge-status-bug"), request.language))

    def take(self, file: UserFile) -> list[GameLog]:
        """Import a file of any kind, and return the logs that it concerns, as they were stored."""
        if file.kind == "cards":
            return self.teach(file.card_map())
        if file.kind == "log":
            return [self._adopt(file.proven_log())]
        games: dict[str, set[str]] = {}
        entries = file.entries()
        while some := list(islice(entries, _ENTRIES_AT_ONCE)):
            for name, its in _by_table(some).items():
                with self._open(name) as session:
                    session.recording.record(its, in_order=False)
                    self._publish(session, behind=len(some) == _ENTRIES_AT_ONCE)
                    games[name] = set(session.recording.stored)
        return self._stored(game_id for ids in games.values() for game_id in ids)

    def teach(self, card_map: CardMap) -> list[GameLog]:
        """Remember a card map, and judge again every capture that shows its pictures."""
        self.folder.save_card_map(card_map)
        pictures = set(deck_pictures(card_map))
        shown = (capture for capture in self.folder.all_captures() if pictures & capture.pictures())
        return self._stored(game_id for capture in shown for game_id in self._judge(capture))

    def resume(self) -> None:
        """Finish what a crash cut short. Writes take turns, so only the latest capture can be ahead."""
        with self._lock, self.folder.writing():
            self.folder.sweep()
            recent = self.folder.read_logs(self.folder.log_paths()[-GAMES_KEPT:])
            for log in recent:
                self._results.note(log)
            for capture in (captures := self.folder.all_captures()):
                with self._warning():
                    capture.mend()
        with self._warning():
            for capture in captures[-1:]:
                self._judge(capture, [log for log in recent if log.status == "running"])

    def listen_for_silence(self) -> None:
        """Warn once of a table that has stopped calling in mid-game, and say when it is back."""
        heard = {view.id: (time.time() - view.contact, view.log) for view in self.tables() if view.contact}
        for name, (age, log) in heard.items():
            if age > SILENCE and log and log.status == "running" and name not in self._silent:
                self._silent.add(name)
                self.warn(say("bridge-silent", table=one_line(name)))
            elif age <= SILENCE and name in self._silent:
                self._silent.remove(name)
                self._notify([Notice(say("bridge-back", table=one_line(name)))])

    def warn(self, message: Message) -> None:
        self._notify([Notice(message, "warning")])

    @contextmanager
    def _warning(self) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            self.warn(problem.message)

    @contextmanager
    def _open(self, name: str) -> Iterator[TableSession]:
        """A table that is up to date with its capture, and the sole right to write."""
        with self._lock, self.folder.writing():
            known = self._sessions.pop(name, None)
            session = self._sessions[name] = known or TableSession(
                name, TableRecording(name, self.folder, self._report)
            )
            if len(self._sessions) > _TABLES_IN_MEMORY:
                self._views.pop(self._sessions.pop(next(iter(self._sessions))).name, None)
            session.recording.refresh(self._card_maps())
            if not known:
                self._publish(session, behind=False, told=True)
            yield session

    def _publish(self, session: TableSession, behind: bool, told: bool = False) -> None:
        """Store the logs that changed, and spread the news unless an earlier bridge has `told` it."""
        changed = session.recording.save_logs()
        others = {name: view for name, view in self._views.items() if name != session.name}
        self._views = others | {session.name: session.view()}
        with session.recording.catching_bugs():
            news = session.news(changed, behind)
            for log in changed:
                self._results.note(log)
                for listener in () if told and log.status != "running" else self.on_log:
                    listener(showable(log))
            if not told:
                session.tell(news)
                self._notify(news)

    def _judge(self, capture: Capture, doubtful: Sequence[GameLog] = ()) -> set[str]:
        """Bring a capture's logs up to date. Those that are `doubtful` go unless it bears them out."""
        if not (first := next(capture.read(), None)):
            return set()
        with self._open(first["table"]) as session:
            session.recording.stored.update(log.id for log in doubtful if log.table == session.name)
            self._publish(session, behind=False)
            return set(session.recording.stored)

    def _adopt(self, log: GameLog) -> GameLog:
        """A log from elsewhere never replaces ours unless it tells more of the game."""
        with self._lock, self.folder.writing():
            ours = self._stored([log.id])
            if ours and _extent(log) <= _extent(ours[0]):
                return ours[0]
            self.folder.save_log(log)
        for listener in self.on_log:
            listener(showable(log))
        return showable(log)

    def _stored(self, ids: Iterable[str]) -> list[GameLog]:
        return self.folder.read_logs(map(self.folder.log_path, ids))

    def _card_maps(self) -> list[CardMap]:
        stamp = {path: path.stat().st_mtime_ns for path in self.folder.cards.glob("*.json")}
        if stamp != self._maps[0]:
            self._maps = stamp, self.folder.card_maps(self.warn)
        return self._maps[1]

    def _notify(self, notices: Iterable[Notice]) -> None:
        for notice in notices:
            for listener in () if notice.to else self.on_notice:
                listener(notice)

    def _report(self, bug: Exception) -> None:
        """The details go to a file, because they may name a hidden card."""
        if (trace := "".join(traceback.format_tb(bug.__traceback__))) != self._last_bug:
            self._last_bug, path = trace, self.folder.root / "referee-bug.txt"
            with suppress(Problem):
                self.folder.write(path, "".join(traceback.format_exception(bug)))
            self.warn(say("bridge-bug", file=str(path), folder=str(self.folder.captures)))


def _by_table(entries: Iterable[CaptureLine]) -> dict[str, list[CaptureLine]]:
    tables: dict[str, list[CaptureLine]] = {}
    for entry in entries:
        tables.setdefault(entry.table, []).append(entry)
    return tables


def _extent(log: GameLog) -> tuple[int, bool]:
    return len(log.moves), log.status != "running"
