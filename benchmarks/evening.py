"""The cost of one live snapshot, and the memory in use, over 100 simulated games at one table."""

import gc
import json
import sys
import tempfile
from pathlib import Path
from time import process_time

from engine.games import GAMES
from tests.simulated.evening import play_evening
from tests.simulated.snapshots import capture_of
from tts_bridge.library.folder import DataFolder
from tts_bridge.live import Recorder
from tts_bridge.live.request import read_request

ROUNDS, GAMES_A_ROUND = 5, 20


def play(recorder: Recorder, game: str, number: int) -> tuple[int, float, float]:
    """How many snapshots a game had, the CPU time to answer them, and that to merely parse them.

    Every round has the same deals, so that the rounds differ only in how much came before.
    """
    evening, bodies = play_evening(game, number % GAMES_A_ROUND, ("ready-table",), players=4), []
    for snapshot in capture_of(evening):
        moved = {"table": "evening", "run": f"run{number}", "time": 1.78e9 + 400 * number + snapshot["seq"]}
        bodies.append(json.dumps(snapshot | moved).encode())
    answering = parsing = 0.0
    for body in bodies:
        start = process_time()
        json.loads(body)
        parsed = process_time()
        recorder.answer(read_request(body))
        parsing, answering = parsing + parsed - start, answering + process_time() - parsed
    return len(bodies), answering, parsing


def main() -> None:
    for game in GAMES:
        with tempfile.TemporaryDirectory() as root:
            recorder = Recorder(DataFolder(Path(root)))
            for first in range(0, ROUNDS * GAMES_A_ROUND, GAMES_A_ROUND):
                played = [play(recorder, game, number) for number in range(first, first + GAMES_A_ROUND)]
                snapshots, answering, parsing = map(sum, zip(*played, strict=True))
                gc.collect()
                print(
                    f"{game}, games {first + 1}-{first + GAMES_A_ROUND}: {1000 * answering / snapshots:.2f}"
                    f" ms a snapshot ({answering / parsing:.1f} × json.loads), {sys.getallocatedblocks():,}"
                    f" blocks of memory in use, {len(recorder.folder.log_paths())} logs",
                    flush=True,
                )


if __name__ == "__main__":
    main()
