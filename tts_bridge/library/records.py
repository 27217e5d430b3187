"""The files from which the logs in `games/` are made.

`records/` has one for each game, with its copies and its corrections. `aliases/` has one for each id that
leads to a game which goes by another.
"""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from engine.corrections import as_recorded
from engine.log import Correction, GameLog, Name
from engine.message import Message, Problem, say
from tts_bridge.library.files.errors import about
from tts_bridge.library.files.salvage import salvage_log
from tts_bridge.library.folder import DataFolder
from tts_bridge.text.escape import file_part


class GameRecord(BaseModel):
    """It holds no card that may not be shown yet."""

    model_config = ConfigDict(frozen=True)

    format: Literal["tts-game-record"]
    version: Literal[1]
    id: Name
    since: float = Field(default_factory=time.time)
    """When two games turn out to be one, the one that has been known longer gives the id."""
    judged: tuple[GameLog, ...] = ()
    """What the referee last made of the capture. The next judging replaces it."""
    received: tuple[GameLog, ...] = ()
    """The logs that came from elsewhere, and those whose capture is gone."""
    corrections: tuple[Correction, ...] = ()


def new_record(game_id: str) -> GameRecord:
    return GameRecord(format="tts-game-record", version=1, id=game_id)


class RecordFiles:
    """Use it only while holding the folder's right to write."""

    def __init__(self, folder: DataFolder, warn: Callable[[Message], object]) -> None:
        self._folder, self._warn = folder, warn
        self._records = folder.root / "records"
        self._bare: dict[str, tuple[str, str] | None] = {}
        """The table and the id of each log that was found without a record, by its file's name."""

    def of_table(self, table: str) -> Iterator[GameRecord]:
        """A log without a record is release 1's, or was put there by hand. It is the beginning of one."""
        prefix, found = f"{file_part(table)}.", set()
        for name in _names_in(self._records):
            if name.startswith(prefix) and (record := self._read(self._records / name)):
                found.add(record.id)
                yield record
        for name, (its_table, game_id) in self._bare_logs().items():
            if its_table == table and game_id not in found and self._folder.main_id(game_id) == game_id:
                with suppress(Problem):
                    yield self._begun_by(salvage_log(self._folder.games / name)[0])
                    found.add(game_id)

    def is_taken(self, game_id: str) -> bool:
        """A file that is no log at all holds no id. Some file systems ignore letter case."""
        taken = {*self._recorded_ids(), *(game_id for _, game_id in self._bare_logs().values())}
        return game_id.lower() in map(str.lower, taken) or self._folder.main_id(game_id) != game_id

    def is_saved(self, table: str, game_id: str) -> bool:
        return self._path(table, game_id).exists()

    def save(self, table: str, record: GameRecord) -> None:
        self._folder.write(self._path(table, record.id), record.model_dump_json(exclude_defaults=True))
        _delete(self._folder.void_marker(record.id))

    def remove(self, table: str, game_id: str) -> None:
        _delete(self._folder.log_path(game_id))
        _delete(self._path(table, game_id))

    def _path(self, table: str, game_id: str) -> Path:
        return self._records / f"{file_part(table)}.{game_id}.json"

    def _read(self, path: Path) -> GameRecord | None:
        """One that cannot be read is set aside, and the game's log begins a new one."""
        with about(path):
            try:
                return GameRecord.model_validate_json(path.read_bytes())
            except ValidationError:
                aside = path.replace(path.with_suffix(".unreadable"))
        self._warn(say("records-unreadable", file=str(aside)))
        return None

    def _begun_by(self, log: GameLog) -> GameRecord:
        corrections = (*log.corrections, *self._folder.marked_void(log.id))
        copies = {"since": 0, "judged": (as_recorded(log),), "corrections": corrections}
        return new_record(log.id).model_copy(update=copies)

    def _recorded_ids(self) -> set[str]:
        return {name.removesuffix(".json").partition(".")[2] for name in _names_in(self._records)}

    def _bare_logs(self) -> dict[str, tuple[str, str]]:
        """Those that bear their game's id come first."""
        recorded = self._recorded_ids()
        names = [name for name in _names_in(self._folder.games) if name.removesuffix(".json") not in recorded]
        self._bare = {name: self._bare.get(name) or self._identify(name) for name in names}
        logs = [(name, found) for name, found in self._bare.items() if found]
        return dict(sorted(logs, key=lambda log: log[0] != f"{log[1][1]}.json"))

    def _identify(self, name: str) -> tuple[str, str] | None:
        with suppress(Problem):
            log, _ = salvage_log(self._folder.games / name)
            return log.table, log.id
        return None


def _names_in(folder: Path) -> list[str]:
    with about(folder), suppress(FileNotFoundError):
        return [name for name in os.listdir(folder) if name.endswith(".json")]  # noqa: PTH208 (far faster)
    return []


def _delete(path: Path) -> None:
    with about(path):
        path.unlink(missing_ok=True)
