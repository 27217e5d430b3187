"""Kills the bridge at random moments while simulated games are posted to it.

Nothing that it acknowledged may be lost, and each game must have one right log.
"""

import json
import multiprocessing
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Iterator
from itertools import count, cycle, islice
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from typing import NamedTuple

from engine.games import GAMES
from tests.simulated.evening import play_evening
from tests.simulated.snapshots import capture_of
from tts_bridge.library.files.formats import as_snapshot
from tts_bridge.library.files.reading import read_log
from tts_bridge.library.folder import DataFolder
from tts_bridge.library.judging import games_in
from tts_bridge.live import Recorder
from tts_bridge.sim.fake_tts import post
from tts_bridge.tts.wire.snapshot import Snapshot
from tts_bridge.web.server import serving

KILLS = 1000
_LONGEST_LIFE = 0.1
_LOADED_LATE = [
    "filelock",
    "uvicorn.protocols.http.auto",
]


class SoakResult(NamedTuple):
    acknowledged: int
    lost_or_doubled: int
    games: int
    wrong_logs: int


def soak(root: Path, kills: int, seed: int = 0) -> SoakResult:
    rng, folder = Random(seed), DataFolder(root)
    tables: list[list[Snapshot]] = []
    waiting: deque[Snapshot] = deque()
    evenings, lost = _evenings(seed), 0
    for life in range(kills + 1):
        if len(waiting) < 100 and life < kills:
            tables.append(next(evenings))
            waiting += tables[-1]
        _live(root, waiting, rng, rng.uniform(0, _LONGEST_LIFE) if life < kills else None)
        if waiting and rng.random() < 0.3:
            _tear(folder, waiting[0], rng)
    for table in tables:
        stored = [
            json.loads(line) for line in folder.capture_path(table[0]["table"]).read_bytes().splitlines()
        ]
        lost += abs(len(stored) - len(table)) + sum(a != b for a, b in zip(stored, table, strict=False))
    right = {log.id: log for table in tables for log in games_in(map(as_snapshot, table))}
    written = {path.stem: read_log(path) for path in folder.games.iterdir()}
    wrong = sum(right.get(name) != written.get(name) for name in right.keys() | written.keys())
    return SoakResult(sum(map(len, tables)), lost, len(right), wrong)


def _evenings(seed: int) -> Iterator[list[Snapshot]]:
    for number, game in zip(count(1000 * seed), cycle(GAMES)):
        yield capture_of(play_evening(game, number, ("rematch",) if number % 3 == 2 else ()))


def _live(root: Path, waiting: deque[Snapshot], rng: Random, seconds: float | None) -> None:
    """One life of a bridge. Without a limit in `seconds` it lasts until all is posted."""
    context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
    loaded = [name for name in sys.modules if name.startswith(("tts_bridge.", "uvicorn."))]
    context.set_forkserver_preload(loaded + _LOADED_LATE)  # So that a life does not begin with imports.
    ours, theirs = context.Pipe()
    bridge = context.Process(target=_serve, args=(root, theirs))
    bridge.start()
    theirs.close()
    killer = threading.Timer(seconds or 0, bridge.kill)
    try:
        if seconds is not None and rng.random() < 0.1:  # While it starts and mends.
            ours.poll(seconds)
            return
        url = ours.recv() + "/v1/snapshots"
        serves = _post(url, waiting, rng)  # The first answer is slow, and would draw most of the kills.
        if seconds is not None:
            killer.start()
        while serves:
            serves = _post(url, waiting, rng)
    finally:
        killer.cancel()
        bridge.kill()
        bridge.join()


def _post(url: str, waiting: deque[Snapshot], rng: Random) -> bool:
    """Like the script, it forgets a snapshot only on status 200."""
    batch = list(islice(waiting, rng.choice((1, 1, 1, 8))))
    if not batch or not (response := post(url, json.dumps(batch).encode())) or response.status != 200:
        return False
    for _ in batch:
        waiting.popleft()
    return True


def _serve(root: Path, pipe: Connection) -> None:
    with serving(Recorder(DataFolder(root))) as url:
        pipe.send(url)
        pipe.recv()


def _tear(folder: DataFolder, snapshot: Snapshot, rng: Random) -> None:
    """A kill rarely stops a write halfway, but a power cut does."""
    path, line = folder.capture_path(snapshot["table"]), json.dumps(snapshot).encode()
    if path.exists() and path.read_bytes().endswith(b"\n"):
        with path.open("ab") as capture:
            capture.write(line[: rng.randrange(len(line))])


def main() -> None:
    with tempfile.TemporaryDirectory() as root:
        outcome = soak(Path(root), KILLS)
    print(f"{KILLS} kills; {outcome.acknowledged} snapshots, {outcome.lost_or_doubled} lost or doubled")
    print(f"{outcome.games} games; {outcome.wrong_logs} logs missing, wrong or spare")
    if outcome.lost_or_doubled or outcome.wrong_logs:
        sys.exit(1)


if __name__ == "__main__":
    main()
