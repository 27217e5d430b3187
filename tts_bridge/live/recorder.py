"""All tables that talk to one bridge: what they send goes to the library, and what comes of it is told."""

import time
from collections.abc import Callable, Iterable

from engine.log import GameLog
from engine.message import Message, say
from tts_bridge.library.files.capture import by_table
from tts_bridge.library.files.reading import UserFile
from tts_bridge.library.folder import DataFolder
from tts_bridge.library.importing import ImportReport, import_file
from tts_bridge.library.library import TABLES_IN_MEMORY, Library, OpenTable
from tts_bridge.live.chores import BotThinker
from tts_bridge.live.notice import Notice
from tts_bridge.live.request import TableRequest
from tts_bridge.live.session import TableSession, TableView, worded
from tts_bridge.live.standings import GAMES_KEPT, RecentResults
from tts_bridge.text.escape import one_line
from tts_bridge.tts.wire import HOST, PORT
from tts_bridge.tts.wire.cardmap import CardMap
from tts_bridge.tts.wire.reply import Reply

SILENCE = 30.0
"""Seconds without a heartbeat after which a table counts as silent."""


class Recorder:
    """Safe for threads: its sessions change only while the library holds their table open."""

    def __init__(
        self, folder: DataFolder, home: str = f"http://{HOST}:{PORT}", thinker: BotThinker | None = None
    ) -> None:
        self.folder, self.home, self._thinker = folder, home, thinker or BotThinker()
        self.library = Library(folder, self.warn, self._publish)
        self.on_log: list[Callable[[GameLog], object]] = []
        """Called with each log that was stored, as it was stored."""
        self.on_notice: list[Callable[[Notice], object]] = []
        """Called with whatever the host may read."""
        self._sessions: dict[tuple[str, int], TableSession] = {}
        """By the table's id, and its number among the tables that have that id. The latest comes last."""
        self._views: dict[tuple[str, int], TableView] = {}
        self._silent: set[str] = set()
        self._results = RecentResults()

    def tables(self) -> list[TableView]:
        """The tables in memory, the most recently active first."""
        return list(self._views.values())[::-1]

    def answer(self, request: TableRequest) -> Reply:
        """Store, judge and reply. Raises Problem if something could not be written."""
        others = by_table(request.lines)
        own = others.pop(request.table, [])
        for name, lines in others.items():
            with self.library.open(name) as table:
                table.capture.record(lines)
                self._publish(table, table.save(), behind=True)
        with self.library.open(request.table) as table:
            fresh = table.capture.record(own)
            table.capture.note_settings(request.run, request.settings)
            changed = table.save()
            session = self._session(table, table.capture.table_number(request.run))
            self._notify(session.note_contact(request, resent=fresh < len(own)))
            self._publish(table, changed, request.behind)
            with session.recording.catching_bugs():
                return session.reply(request, self._results, self.home)
            return Reply(version=1, status=worded(say("bridge-status-bug"), request.language))

    def take(self, file: UserFile) -> ImportReport:
        return import_file(self.library, file)

    def teach(self, card_map: CardMap) -> list[GameLog]:
        return self.library.teach(card_map)

    def resume(self) -> None:
        """Carry on where the last bridge stopped."""
        for log in self.folder.read_logs(self.folder.log_paths()[-GAMES_KEPT:]):
            self._results.note(log)
        self.library.resume()

    def warn_of_silent_tables(self) -> None:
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

    def _session(self, table: OpenTable, number: int) -> TableSession:
        key, recording = (table.name, number), table.capture.tables[number]
        if not (session := self._sessions.pop(key, None)):
            session = TableSession(
                f"{table.name} ({number + 1})" if number else table.name, recording, self._thinker
            )
            with recording.catching_bugs():
                session.news([], behind=False)  # An earlier bridge has told how things stand.
        self._sessions[key], session.recording = session, recording
        if len(self._sessions) > TABLES_IN_MEMORY:
            del self._sessions[next(iter(self._sessions))]
        return session

    def _publish(self, table: OpenTable, changed: list[GameLog], behind: bool = False) -> None:
        """Spread the news of the logs that were stored. Each table hears of its own games."""
        for log in changed:
            self._results.note(log)
            for listener in self.on_log:
                listener(log)
        for number, recording in enumerate(table.capture.tables):
            session, own = self._session(table, number), table.ids_played_at(recording)
            if recording.log:
                self._results.note(recording.log)  # Another process may have corrected it.
            with recording.catching_bugs():
                session.tell(news := session.news([log for log in changed if log.id in own], behind))
                self._notify(news)
            if recording.latest or session.view().contact:
                self._show((table.name, number), session.view())

    def _show(self, key: tuple[str, int], view: TableView) -> None:
        """The dict is replaced and never changed, so any thread may read it."""
        others = {each: it for each, it in self._views.items() if each != key and each in self._sessions}
        self._views = others | {key: view}

    def _notify(self, notices: Iterable[Notice]) -> None:
        for notice in notices:
            for listener in () if notice.to else self.on_notice:
                listener(notice)
