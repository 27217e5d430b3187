"""Where things lie in the data folder, and the locks that let several programs share it."""

import hashlib
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from engine.log import Correction, GameLog
from engine.message import Message, Problem, say
from engine.secrecy import showable
from tts_bridge.library.default_folder import default_folder
from tts_bridge.library.files.capture import Capture
from tts_bridge.library.files.disk import by_age, write_whole
from tts_bridge.library.files.errors import about
from tts_bridge.library.files.reading import read_card_map, read_log
from tts_bridge.text.escape import file_part
from tts_bridge.tts.wire.cardmap import CardMap, deck_pictures

VARIABLE = "TTS_BRIDGE_DATA"
_PATIENCE = 30


class DataFolder:
    """Nothing is made on disk until something is written."""

    def __init__(self, root: Path | None = None) -> None:
        chosen = root or os.environ.get(VARIABLE) or default_folder()
        self.root = Path(chosen).expanduser().absolute()
        self.captures = self.root / "captures"
        self.games = self.root / "games"
        self.cards = self.root / "cards"
        self.aliases = self.root / "aliases"
        self.scratch = self.root / "scratch"
        """For locks and for files that are half written."""

    def write(self, path: Path, content: str | bytes) -> None:
        write_whole(path, content, self.scratch)

    def writing(self) -> AbstractContextManager[None]:
        """Take turns with other processes, such as an import beside a running bridge."""
        return self._locked("writing", _PATIENCE, "file-folder-busy")

    def sole_bridge(self) -> AbstractContextManager[None]:
        return self._locked("bridge", 0, "bridge-second")

    @contextmanager
    def _locked(self, name: str, seconds: float, refusal: str) -> Iterator[None]:
        from filelock import FileLock, Timeout

        lock = FileLock(self.scratch / f"{name}.lock")
        with about(self.root):
            self.scratch.mkdir(parents=True, exist_ok=True)
            try:
                lock.acquire(seconds, poll_interval=0.005)
            except Timeout:
                raise Problem(say(refusal)) from None
        try:
            yield
        finally:
            lock.release()

    def sweep(self) -> None:
        """Remove the drafts that a crash left behind."""
        for draft in self.scratch.glob(".*.tmp"):
            with suppress(OSError):
                draft.unlink()

    def capture_path(self, table: str) -> Path:
        return self.captures / f"table-{file_part(table)}.jsonl"

    def all_captures(self) -> list[Capture]:
        return [Capture(path, self.scratch) for path in by_age(self.captures.glob("*.jsonl"))]

    def log_path(self, game_id: str) -> Path:
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", game_id):
            raise Problem(say("file-no-such-game", name=game_id[:64]))
        return self.games / f"{game_id}.json"

    def log_paths(self) -> list[Path]:
        return by_age(self.games.glob("*.json"))

    def read_logs(self, paths: Iterable[Path]) -> list[GameLog]:
        """Those that can be read, in the order in which they were played."""
        logs = []
        for path in paths:
            with suppress(Problem):
                logs.append(read_log(path))
        return sorted(logs, key=lambda log: log.started)

    def save_log(self, log: GameLog) -> bool:
        """Store a log, without its hidden cards while it runs, and say whether the file had to change."""
        path, content = self.log_path(log.id), log_text(showable(log)).encode()
        with about(path):
            if has_changed := not path.exists() or path.read_bytes() != content:
                self.write(path, content)
        return has_changed

    def save_alias(self, alias: str, game_id: str) -> None:
        self.write(self.aliases / alias, game_id)

    def main_id(self, game_id: str) -> str:
        """The id that a game goes by, given any that it has had."""
        followed = set()
        with suppress(OSError, ValueError, Problem):
            while game_id not in followed:
                followed.add(game_id)
                game_id = (self.aliases / self.log_path(game_id).stem).read_text("utf-8")
        return game_id

    def void_marker(self, game_id: str) -> Path:
        """Release 1 voided a game with an empty file. It goes once the game's record has the correction."""
        return self.root / "void" / game_id

    def marked_void(self, game_id: str) -> tuple[Correction, ...]:
        with suppress(OSError):
            made = datetime.fromtimestamp(self.void_marker(game_id).stat().st_mtime, UTC)
            return (Correction(type="void", made=made),)
        return ()

    def card_maps(self, complain: Callable[[Message], object] = lambda message: None) -> list[CardMap]:
        """The maps that were taught or imported, the latest last. A damaged one stops nothing."""
        maps = []
        for path in by_age(self.cards.glob("*.json")):
            try:
                maps.append(read_card_map(path))
            except Problem as problem:
                complain(problem.message)
        return maps

    def save_card_map(self, card_map: CardMap) -> Path:
        """Store a map, in place of an earlier one for the same deck."""
        pictures = hashlib.sha256(" ".join(deck_pictures(card_map)).encode()).hexdigest()
        path = self.cards / f"{file_part(card_map.game)}-{pictures[:8]}.json"
        self.write(path, card_map.model_dump_json(indent=1) + "\n")
        return path


def log_text(log: GameLog) -> str:
    """A log as a person can read it: a line for each move, player, place, violation and score figure."""
    return _laid_out(log.model_dump(mode="json", exclude_defaults=True)) + "\n"


def _laid_out(value: object, indent: str = "") -> str:
    inner = indent + "  "
    if isinstance(value, dict) and any(isinstance(each, list | dict) for each in value.values()):
        rows = [f"{inner}{_flat(key)}: {_laid_out(each, inner)}" for key, each in value.items()]
        return "{\n" + ",\n".join(rows) + f"\n{indent}}}"
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n" + ",\n".join(inner + _flat(each) for each in value) + f"\n{indent}]"
    return _flat(value)


_flat = json.JSONEncoder(ensure_ascii=False).encode
