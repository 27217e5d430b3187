"""Adds a file of any kind to the library, and tells what came of it."""

import pickle
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice
from tempfile import TemporaryFile
from typing import IO, Any, Literal, NamedTuple

from engine.log import GameLog
from engine.message import Message, say
from tts_bridge.library.files.capture import CaptureLine, by_table
from tts_bridge.library.files.errors import about
from tts_bridge.library.files.reading import UserFile
from tts_bridge.library.judged_capture import BATCH
from tts_bridge.library.judging import TableStatus
from tts_bridge.library.library import Library, OpenTable
from tts_bridge.library.table_games import KnownGame

Outcome = Literal["added", "completed", "known"]


class ImportedGame(NamedTuple):
    log: GameLog
    """As it is stored now."""
    outcome: Outcome


class ImportReport(NamedTuple):
    games: list[ImportedGame]
    remark: Message | None = None
    """What else there is to say: that cards were taught or are waited for, or why there is no game."""

    @property
    def logs(self) -> list[GameLog]:
        return [game.log for game in self.games]

    @property
    def outcome(self) -> Outcome | Literal["waiting", "nothing"]:
        """Of the file as a whole."""
        key, outcomes = self.remark and self.remark.key, {game.outcome for game in self.games}
        if key == "records-waiting":
            return "waiting"
        if "added" in outcomes or key == "records-cards-added":
            return "added"
        if "completed" in outcomes:
            return "completed"
        return "known" if outcomes or key == "records-cards-known" else "nothing"

    def sentences(self) -> list[Message]:
        """The same in the terminal and in the browser."""
        counts = Counter(game.outcome for game in self.games)
        told = [say(f"records-{outcome}", count=count) for outcome, count in sorted(counts.items())]
        return [self.remark, *told] if self.remark else told


def import_file(library: Library, file: UserFile) -> ImportReport:
    """If the file is refused, with a Problem, nothing of it has been stored."""
    if file.kind == "cards":
        return _import_card_map(library, file)
    if file.kind == "log":
        log = file.proven_log()
        with library.open(log.table, log.id) as table:
            before = _logs(table)
            game = table.games.receive(log)
            library.save(table)
            return ImportReport([_compared(game.log, before)])
    return _import_snapshots(library, file)


def _import_card_map(library: Library, file: UserFile) -> ImportReport:
    card_map, before = file.card_map(), dict[str, GameLog]()
    remark = "records-cards-known" if card_map in library.card_maps() else "records-cards-added"
    for capture in library.captures_showing(card_map):
        before |= {log.id: log for log in library.judge(capture)}
    return ImportReport([_compared(log, before) for log in library.teach(card_map)], say(remark))


def _import_snapshots(library: Library, file: UserFile) -> ImportReport:
    games: list[ImportedGame] = []
    remark = say("records-no-game")
    with about(file.name), TemporaryFile() as checked:
        for name, offsets in _check_all(file, checked).items():
            found, table_status = _record(library, name, _batches(checked, offsets))
            games += found
            remark = _obstacle(table_status) or remark
    needs_remark = not games or remark.key == "records-waiting"
    return ImportReport(sorted(games, key=lambda game: game.log.started), remark if needs_remark else None)


def _check_all(file: UserFile, checked: IO[bytes]) -> dict[str, list[int]]:
    """Read the whole file before any of it is stored. Returns where each table's batches were put."""
    offsets, lines = defaultdict(list), _sharing_objects(file.lines())
    while batch := list(islice(lines, BATCH)):
        for name, its in by_table(batch).items():
            offsets[name].append(checked.tell())
            pickle.dump(its, checked)
    return offsets


def _sharing_objects(lines: Iterator[CaptureLine]) -> Iterator[CaptureLine]:
    """What has not changed becomes the very object of the snapshot before, so it is held and pickled once."""
    known: dict[str, Any] = {}
    for line in lines:
        before, known = known, {}
        lists: tuple[list[Any], ...] = line.snapshot["objects"], line.snapshot.get("markers", [])
        for objects in lists:
            objects[:] = [old if (old := before.get(each["guid"])) == each else each for each in objects]
            known |= {each["guid"]: each for each in objects}
        yield line


def _batches(checked: IO[bytes], offsets: list[int]) -> Iterator[list[CaptureLine]]:
    for offset in offsets:
        checked.seek(offset)
        yield pickle.load(checked)


def _record(
    library: Library, name: str, batches: Iterator[list[CaptureLine]]
) -> tuple[list[ImportedGame], TableStatus]:
    """The games that these snapshots show, and how their table stands. Others may write in between."""
    with library.open(name) as table:
        before = _logs(table)
    times: list[float] = []
    for batch in batches:
        with library.open(name) as table:
            table.capture.record(batch)
        times += (line.snapshot["time"] for line in batch)
    with library.open(name) as table:
        library.save(table)
        first, last = min(times), max(times)
        shown = [game.log for game in table.games if _is_shown(game, first, last, before)]
        recording = table.capture.tables[table.capture.table_number(batch[-1].snapshot["run"])]
        return [_compared(log, before) for log in shown], recording.table_status


def _is_shown(game: KnownGame, first: float, last: float, before: Mapping[str, GameLog | None]) -> bool:
    has_changed = game.log != before.get(game.log.id)
    return has_changed or any(copy.start <= last and first <= copy.end + 1 for copy in game.copies)


def _obstacle(table_status: TableStatus) -> Message | None:
    """Why the table could not be read as a game."""
    if table_status.nameless:
        return say("records-waiting")
    return table_status.problem and say("records-no-game-because", why=table_status.problem)


def _logs(table: OpenTable) -> dict[str, GameLog | None]:
    """None for one that a newer referee has just changed."""
    return {game.log.id: None if game.log.id in table.renewed else game.log for game in table.games}


def _compared(log: GameLog, before: Mapping[str, GameLog | None]) -> ImportedGame:
    if log.id not in before:
        return ImportedGame(log, "added")
    return ImportedGame(log, "known" if log == before[log.id] else "completed")
