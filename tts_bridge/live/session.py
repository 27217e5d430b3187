"""The bridge's session with one table's script."""

import time
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from engine.games import GAMES
from engine.log import GameLog
from engine.message import Message, say
from tts_bridge.library.judging import TableStatus
from tts_bridge.library.table_recording import TableRecording
from tts_bridge.live import panel
from tts_bridge.live.announcer import Announcer
from tts_bridge.live.chores import BotThinker, Chores
from tts_bridge.live.notice import Notice
from tts_bridge.live.people import PeopleAtTable, people_of
from tts_bridge.live.request import TableRequest
from tts_bridge.live.standings import RecentResults
from tts_bridge.text import render
from tts_bridge.text.escape import for_tts, one_line
from tts_bridge.tts.wire.reply import Reply, ReplyLine
from tts_bridge.tts.wire.snapshot import Event, Settings, Sheet, Zone, asks_for_silence

_LINES_KEPT = 20
"""TTS decodes JSON slowly, so after a long absence only the latest news is told."""


class TableView(NamedTuple):
    """What anybody may know of a table. It never changes, so any thread may read it."""

    id: str
    game: str | None
    script: int | str | None
    contact: float | None
    """When its script was last heard, in seconds since 1970. None if it is known only from files."""
    settings: Settings
    log: GameLog | None
    table_status: TableStatus
    """Without hints."""
    sheets: tuple[Sheet, ...] = ()
    """The pictures of its cards."""


class TableSession:
    def __init__(self, name: str, recording: TableRecording, thinker: BotThinker) -> None:
        self.name, self.recording = name, recording
        self._chores = Chores(thinker)
        self._announcer = Announcer()
        self._outbox: deque[Notice] = deque(maxlen=_LINES_KEPT)
        self._request: TableRequest | None = None
        self._contact: float | None = None
        self._board: str | None = None
        self._places: tuple[Zone, ...] | None = None
        self._is_score_wanted = False
        """The host has just pressed End and score."""

    @property
    def settings(self) -> Settings:
        if self._request:
            return self._request.settings
        return (self.recording.latest and self.recording.latest.get("settings")) or {}

    def view(self) -> TableView:
        recording, script = self.recording, self._request and self._request.script
        game, table_status = (
            recording.latest and recording.latest["game"],
            recording.table_status._replace(hints=()),
        )
        sheets = tuple(((recording.latest and recording.latest.get("sheets")) or {}).values())
        return TableView(
            self.name, game, script, self._contact, self.settings, recording.shown, table_status, sheets
        )

    def note_contact(self, request: TableRequest, resent: bool) -> list[Notice]:
        """Note the contact, and return what the host should know of it."""
        before, self._request, self._contact = self._request, request._replace(lines=[]), time.time()
        if resent or not before or before.behind or before.run != request.run:
            self._board = self._places = None  # The script may not have them.
        events = (event for line in request.lines for event in line.snapshot.get("events") or ())
        self._is_score_wanted = not resent and any(event["type"] == "end" for event in events)
        notices = [] if before else [Notice(say("bridge-connected", table=one_line(self.name)))]
        if request.refused > (before.refused if before else 0):
            notices.append(Notice(say("bridge-refused", count=request.refused), "warning"))
        return notices

    def news(self, logs: Iterable[GameLog], behind: bool) -> list[Notice]:
        """What has not been told yet of these games and the current one. Of a backlog, only results are."""
        current, is_score_wanted = self.recording.log, self._is_score_wanted
        self._is_score_wanted = False
        notices = self._announcer.corrections(current, self.recording.corrections) if current else []
        for log in {log.id: log for log in (*logs, current) if log}.values():
            if behind and log.status == "running":
                continue
            if log is current:
                news = self._announcer.news(log, self.recording.table_status, self.settings, is_score_wanted)
            else:
                news = self._announcer.news(log, None, self.settings)
            notices += map(self._people(log).addressed, news)
        if is_score_wanted and (not current or current.status == "void"):
            notices.append(Notice(say("bridge-nothing-to-score")))
        return notices

    def tell(self, notices: Iterable[Notice]) -> None:
        self._outbox.extend(notices)

    def reply(self, request: TableRequest, results: RecentResults, home: str) -> Reply:
        recording, lang = self.recording, request.language
        chores = self._chores.answer(request, recording)
        people = self._people(recording.log)
        hints = () if chores.command or chores.ask else self._hints(request)  # The table is seeing to it.
        notices = (*self._outbox, *map(people.addressed, (*chores.notices, *hints)))
        lines = [self._line(notice, lang) for notice in notices]
        self._outbox.clear()
        if request.behind:
            return Reply(version=1, status=worded(say("bridge-status-behind"), lang), say=tuple(lines))
        board = for_tts(self._score_board(results, people, lang))
        places = tuple(recording.follower.places()) if request.settings.get("show_places") else None
        reply = Reply(
            version=1,
            status=worded(people.named(self._status(home)), lang),
            say=tuple(lines),
            board=None if board == self._board else board,
            dismiss=self._dismissal(),
            places=None if places == self._places else places,
            resync=self._wants_snapshot(request),
            command=chores.command,
            ask=chores.ask,
            turn=chores.turn,
            again=chores.again,
        )
        self._board, self._places = board, places
        return reply

    def _people(self, log: GameLog | None) -> PeopleAtTable:
        """While a game runs, those who sit there now. Afterwards, those whom its log credits."""
        latest = self.recording.latest
        if log and log is self.recording.log and log.status == "running" and latest:
            return people_of(log.players, self.recording.table_status.chairs, latest["players"])
        return people_of(log.players if log else (), {}, ())

    def _status(self, home: str) -> Message:
        recording = self.recording
        if recording.failed:
            return say("bridge-status-bug")
        if recording.latest and recording.latest["game"] not in GAMES:
            return panel.status_without_rules(recording.latest["game"], recording.log, home)
        return panel.status(recording.log, recording.table_status, home)

    def _wants_snapshot(self, request: TableRequest) -> bool:
        """A run that still calls after a later one has begun is another table. A snapshot records that."""
        return not self.recording.latest or request.run in self.recording.runs[:-1]

    def _hints(self, request: TableRequest) -> list[Notice]:
        latest, log = self.recording.latest, self.recording.log
        if request.behind or not latest or latest["run"] != request.run:
            return []
        if not log or log.status != "running" or self.recording.table_status.is_lost:
            return []
        busy = any(thing.get("held_by") or thing.get("moving") for thing in latest["objects"])
        quiet = 0 if busy else request.time - latest["time"]
        return self._announcer.hints(log.id, self.recording.table_status.hints, quiet, request.settings)

    def _line(self, notice: Notice, lang: str) -> ReplyLine:
        return ReplyLine(
            text=worded(notice.message, lang),
            tone="news" if notice.tone == "warning" else notice.tone,
            to=notice.to,
            light=self.recording.follower.guids(notice.cards) if notice.cards else (),
        )

    def _score_board(self, results: RecentResults, people: PeopleAtTable, lang: str) -> str:
        log, state = self.recording.log, self.recording.table_status.state
        if log and log.score:
            return panel.final_board(log, log.score, results.standings(log), lang)
        if not (log and log.status == "running" and state):
            return ""
        if self.settings.get("running_score"):
            return panel.running_board(log, state, people, lang)
        return panel.players_board(state, people, lang)

    def _dismissal(self) -> Event | None:
        """While the referee is to keep silent, a lit button would speak for it."""
        log = self.recording.log
        if not log or (log.status == "running" and asks_for_silence(self.settings)):
            return None
        if not (standing := log.standing_violations):
            return None
        return Event(type="dismiss", seat=standing[-1].seat, rule=standing[-1].rule, turn=standing[-1].turn)


def worded(message: Message, lang: str) -> str:
    return for_tts(render(message, lang))
