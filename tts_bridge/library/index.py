"""What is in the folder of logs. The files are the truth: a log is read again only when its file changes."""

import hashlib
import os
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from engine.cards import Seat
from engine.corrections import corrected
from engine.games import GAMES
from engine.log import ANY, Correction, GameLog, Player, Status
from engine.message import Message, Problem, say
from engine.secrecy import showable
from engine.state import Score
from tts_bridge.library.files.reading import UserFile
from tts_bridge.library.files.salvage import salvage_log
from tts_bridge.library.folder import DataFolder
from tts_bridge.library.replayable import flaw_in

_DIGESTED: Mapping[str, Any] = {
    "game": True,
    "options": True,
    "deal": True,
    "moves": {"__all__": {"seat", "move", "turn", "time", "drew", "face_down", "uncertain", "table"}},
    "violations": {"__all__": {"seat", "rule", "turn", "message", "cards", "secret", "dismissed"}},
    "score": True,
}
"""Reviews are stored under the digest, so a field that is added to the log must not change it."""


class GameSummary(NamedTuple):
    """A game, as far as a list of games needs it. It holds no card."""

    id: str
    path: Path
    game: str
    started: datetime
    day: date
    """On which it started, by the host's clock."""
    status: Status
    simulated: bool
    players: tuple[Player, ...]
    totals: dict[Seat, int]
    winners: tuple[Seat, ...]
    violations: tuple[Seat, ...]
    """The seat of each that stands."""
    damage: Message | None
    """Why the log cannot be replayed to its end. Such a game has no totals and no winners."""
    digest: str
    doubtful: bool = False
    title: str = ""
    """The mod's name, if the game is `any`."""
    has_rules: bool = True
    corrections: tuple[Correction, ...] = ()


def local_time(moment: datetime) -> datetime:
    with suppress(OSError, OverflowError):  # Windows knows no time zone near 1970 or after 3001.
        return moment.astimezone()
    return moment


def digest(log: GameLog) -> str:
    """Names how a game went, whoever played it. A game that is judged anew may get another."""
    played = log.model_dump_json(include=_DIGESTED)
    leavers = [(each.seat, each.turn) for each in log.overrides if each.type == "leave"]
    return hashlib.sha256(f"{log.seats}{leavers}{played}".encode()).hexdigest()[:24]


class Index:
    """It only reads. `Library` writes."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._read: dict[str, tuple[tuple[int, int], GameSummary | Message]] = {}
        self._lock = Lock()

    def entries(self) -> list[GameSummary]:
        """The newest first. Of two files with the same game, the one that bears its id counts."""
        return self.scan()[0]

    def scan(self) -> tuple[list[GameSummary], list[Message]]:
        """The entries, and what is wrong with each file that is no log at all."""
        with self._lock:
            self._read = {
                name: self._current(name, stamp) for name, stamp in _stamps(self._folder.games).items()
            }
            found = [each for _, each in self._read.values()]
        games: dict[str, GameSummary] = {}
        for entry in found:
            if isinstance(entry, GameSummary) and (entry.id not in games or entry.path.stem == entry.id):
                games[entry.id] = entry
        for alias in self._folder.aliases.glob("*"):
            games.pop(alias.name, None)
        newest = sorted(games.values(), key=lambda entry: (entry.started, entry.id), reverse=True)
        return newest, [each for each in found if isinstance(each, Message)]

    def log(self, game_id: str) -> tuple[GameLog, Message | None]:
        """A game as anyone may see it, and what is wrong with its file, if anything.

        Of a game that is not installed, that is only its players and its result.
        """
        path = self._path(self._folder.main_id(game_id))
        try:
            return self._log_at(path)
        except Problem as problem:
            return result_only(path, problem), None

    def whole_log(self, game_id: str) -> tuple[GameLog, Message | None]:
        """The same for changing it or passing it on, so it raises Problem if the game is not installed."""
        return self._log_at(self._path(self._folder.main_id(game_id)))

    def _log_at(self, path: Path) -> tuple[GameLog, Message | None]:
        log, damage = salvage_log(path)
        return corrected(showable(log), self._folder.marked_void(log.id)), damage

    def _summary_at(self, path: Path) -> GameSummary:
        try:
            log, damage = self._log_at(path)
        except Problem as problem:
            return _summary(path, result_only(path, problem), None)
        return _summary(path, log, damage or flaw_in(log))

    def _path(self, game_id: str) -> Path:
        """Where the bridge writes a game's log, or else where somebody put it under another name."""
        if (usual := self._folder.log_path(game_id)).exists():
            return usual
        if entry := next((entry for entry in self.entries() if entry.id == game_id), None):
            return entry.path
        raise Problem(say("file-no-such-game", name=game_id))

    def _current(self, name: str, stamp: tuple[int, int]) -> tuple[tuple[int, int], GameSummary | Message]:
        if (known := self._read.get(name)) and known[0] == stamp:
            return known
        try:
            return stamp, self._summary_at(self._folder.games / name)
        except Problem as problem:  # A file that is only locked is tried again.
            return (0, 0) if isinstance(problem.__cause__, OSError) else stamp, problem.message


def _stamps(folder: Path) -> dict[str, tuple[int, int]]:
    stamps = {}
    with suppress(FileNotFoundError), os.scandir(folder) as files:
        for file in files:
            with suppress(OSError):
                if file.name.endswith(".json"):
                    stamps[file.name] = (file.stat().st_mtime_ns, file.stat().st_size)
    return stamps


def result_only(path: Path, problem: Problem) -> GameLog:
    """Who played a game that is not installed, and how it came out. Any other problem is raised again."""
    log = UserFile(path).log_of_any_game()
    if log.game in GAMES or not log.has_rules:
        raise problem
    renamed = {"game": ANY, "title": log.game, "missing_game": log.game}
    emptied: dict[str, object] = {"options": {}, "deal": {}, "moves": (), "violations": (), "overrides": ()}
    score = log.score and Score(
        log.score.totals, log.score.winners, say("any-winners", seats=log.score.winners), ()
    )
    corrections = tuple(each for each in log.corrections if each.type != "move")
    return log.model_copy(update=renamed | emptied | {"score": score, "corrections": corrections})


def _summary(path: Path, log: GameLog, damage: Message | None) -> GameSummary:
    score = log.score if log.status == "finished" and not damage else None
    return GameSummary(
        id=log.id,
        path=path,
        game=log.game,
        started=log.started,
        day=local_time(log.started).date(),
        status=log.status,
        simulated=log.simulated,
        players=log.players,
        totals=score.totals if score else {},
        winners=score.winners if score else (),
        violations=tuple(violation.seat for violation in log.standing_violations),
        damage=damage,
        digest=digest(log),
        doubtful=log.doubtful,
        title=log.title,
        has_rules=log.has_rules,
        corrections=log.corrections,
    )
