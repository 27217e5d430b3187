"""The CPU time of importing a capture: into an empty library, and into one with later snapshots of its table.

The argument is the number of simulated games, 50 by default. The best of some alternating rounds counts.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from tests.samples import write_capture
from tests.simulated.evening import play_evening
from tests.simulated.snapshots import capture_of
from tts_bridge.library.files.reading import UserFile
from tts_bridge.library.folder import DataFolder
from tts_bridge.library.importing import import_file
from tts_bridge.library.library import Library

ROUNDS = 2


def seconds(capture: Path, games: int, stored: Path | None) -> float:
    with TemporaryDirectory() as root:
        if stored:
            import_file(Library(DataFolder(Path(root))), UserFile(stored))
        start = process_time()
        report = import_file(Library(DataFolder(Path(root))), UserFile(capture))
        assert [game.outcome for game in report.games] == ["added"] * games
        return process_time() - start


def main(games: int = 50) -> None:
    evenings = [capture_of(play_evening("parade", seed)) for seed in range(games + 1)]
    *older, newest = ([snapshot | {"table": "club"} for snapshot in evening] for evening in evenings)
    with TemporaryDirectory() as scratch:
        capture = write_capture(Path(scratch, "older.jsonl"), (each for some in older for each in some))
        stored = write_capture(Path(scratch, "newest.jsonl"), newest)
        rounds = [(seconds(capture, games, None), seconds(capture, games, stored)) for _ in range(ROUNDS)]
    plain, late = map(min, zip(*rounds, strict=True))
    print(
        f"{games} games: {plain:.2f} s plain, {late:.2f} s behind later snapshots, {late / plain:.2f} times"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
