"""The stored reviews, and the queue that makes them in the background.

Each is made by a process of its own, on one core and at the lowest priority, so that no table waits
for it. That process is this module: it reads a log, and prints its progress and then the review.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Event, Lock, Thread

from pydantic import BaseModel, TypeAdapter, ValidationError

from engine.cards import Seat
from engine.log import GameLog
from engine.message import Message, Problem, say
from engine.review.report import Review, Summary
from tts_bridge.library.folder import DataFolder
from tts_bridge.library.index import digest
from tts_bridge.library.plugins import load_plugins

PATIENCE = 15
"""Seconds for which a review that nobody waits for is put off, as the table may still correct its game."""
_PROJECT = Path(__file__).resolve().parents[2]
_IDLE_AND_UNSEEN = getattr(subprocess, "IDLE_PRIORITY_CLASS", 0) | getattr(subprocess, "CREATE_NO_WINDOW", 0)
_LINE: TypeAdapter[float | Review | Message] = TypeAdapter(float | Review | Message)


class _ReviewedPlayers(BaseModel):
    """The part of a review that the statistics need. It is read much faster than the whole."""

    players: tuple[Summary, ...]


class Reviews:
    """A review is kept under its log's `digest`, so one that is out of date is never found."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._accuracies: dict[str, dict[Seat, float | None]] = {}
        self._waiting: dict[str, GameLog] = {}
        self._progress: dict[str, float | Message] = {}
        """How far each that was asked for has come, or why it failed."""
        self._lock, self._hurry = Lock(), Event()
        self._worker: Thread | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False

    def stored(self, key: str) -> Review | None:
        with suppress(OSError, ValidationError):
            return Review.model_validate_json(self._path(key).read_bytes())
        return None

    def accuracies(self) -> dict[str, dict[Seat, float | None]]:
        """Of all stored reviews, by key. No file is read twice."""
        names: list[str] = []
        with suppress(OSError):
            names = os.listdir(self._folder.root / "reviews")  # noqa: PTH208 (far faster)
        for key in {name.removesuffix(".json") for name in names}.difference(self._accuracies):
            with suppress(OSError, ValidationError):
                players = _ReviewedPlayers.model_validate_json(self._path(key).read_bytes()).players
                self._accuracies[key] = {each.seat: each.accuracy for each in players}
        return dict(self._accuracies)

    def keep(self, key: str, review: Review) -> None:
        self._folder.write(self._path(key), review.model_dump_json())

    def carry_over(self, old: GameLog, new: GameLog) -> None:
        """A review still holds for a log that has changed in other ways than its moves."""
        is_same_play = _play(old) == _play(new) and digest(old) != digest(new)
        if is_same_play and (review := self.stored(digest(old))):
            self.keep(digest(new), review)

    def now(self, log: GameLog, progress: Callable[[int, int], object]) -> Review:
        """The stored review, or else one that is made here on every core."""
        if known := self.stored(digest(log)):
            return known
        from engine.review.reviewer import review

        return review(log, progress=progress)

    def request(self, log: GameLog, urgent: bool = True) -> None:
        """Have the game reviewed. The latest request is served first, as somebody may be waiting for it."""
        if not (urgent or log.has_rules):
            return
        log.require_rules()
        if log.status == "running":
            raise Problem(say("review-running"))
        key = digest(log)
        with self._lock:
            begun = isinstance(self._progress.get(key), float) and key not in self._waiting
            if begun or self._closed or self.stored(key):
                return
            others = {each: other for each, other in self._waiting.items() if each != key}
            self._waiting, self._progress[key] = others | {key: log}, 0.0
            if urgent:
                self._hurry.set()
            if not self._worker:
                self._worker = Thread(target=self._work, name="reviews", daemon=True)
                self._worker.start()

    def progress(self, key: str) -> float:
        """From 0 to 1. Raise Problem if the review failed."""
        if isinstance(progress := self._progress.get(key, 0.0), Message):
            raise Problem(progress)
        return progress

    def close(self) -> None:
        with self._lock:
            self._closed, worker = True, self._worker
            self._hurry.set()
            if self._process:
                self._process.kill()
        if worker:
            worker.join()

    def _path(self, key: str) -> Path:
        return self._folder.root / "reviews" / f"{key}.json"

    def _work(self) -> None:
        self._hurry.wait(PATIENCE)
        while job := self._next():
            key, log = job
            try:
                self.keep(key, self._make(key, log))
                del self._progress[key]
            except Problem as problem:
                self._progress[key] = problem.message

    def _next(self) -> tuple[str, GameLog] | None:
        with self._lock:
            if self._waiting and not self._closed:
                return self._waiting.popitem()
            self._worker = None
            self._hurry.clear()
            return None

    def _make(self, key: str, log: GameLog) -> Review:
        with suppress(OSError, ValidationError), self._start() as process:
            assert process.stdin and process.stdout
            process.stdin.write(log.model_dump_json().encode())
            process.stdin.close()
            for line in process.stdout:
                match _LINE.validate_json(line):
                    case Review() as review:
                        return review
                    case Message() as refusal:
                        raise Problem(refusal)
                    case share:
                        self._progress[key] = share
        raise Problem(say("library-review-failed"))

    def _start(self) -> "subprocess.Popen[bytes]":
        with self._lock:
            self._process = subprocess.Popen(
                [sys.executable, "-m", __name__, self._folder.root],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                cwd=_PROJECT,
                creationflags=_IDLE_AND_UNSEEN,
            )
            if self._closed:
                self._process.kill()
            return self._process


def _play(log: GameLog) -> object:
    moves = [(move.seat, move.move, move.drew, move.uncertain) for move in log.moves]
    deal = {place: sorted(cards) for place, cards in log.deal.items()}
    return log.options, deal, moves, [(each.seat, each.rule, each.turn) for each in log.violations]


def _review_one(folder: DataFolder) -> None:
    answers, sys.stdout = sys.stdout.buffer, sys.stderr  # A plugin may print.

    def tell(line: float | Review | Message) -> None:
        answers.write(_LINE.dump_json(line) + b"\n")
        answers.flush()

    if sys.platform != "win32":
        os.nice(19)
    log = GameLog.model_validate_json(sys.stdin.buffer.read())
    load_plugins(folder)
    from engine.review.reviewer import review

    try:
        tell(review(log, workers=1, progress=lambda done, total: tell(done / total)))
    except Problem as problem:
        tell(problem.message)


if __name__ == "__main__":
    _review_one(DataFolder(Path(sys.argv[1])))
