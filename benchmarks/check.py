"""The CPU time of `tts-bridge check` on messy captures, against merely unzipping and parsing them.

Each side is a fresh process, so start-up counts. The captures are simulated here,
unless folders of captures are named.
"""

import gzip
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from time import perf_counter

from engine.games import GAMES
from tests.simulated.sets import SETS, evening_of
from tests.simulated.snapshots import capture_of

EVENINGS, ROUNDS = 15, 3
CHECK = "-m", "tts_bridge", "check", "--json"
PARSE = (
    "-c",
    """
import gzip, json, sys
for path in sys.argv[1:]:
    for line in gzip.open(path):
        json.loads(line)
    print()
""",
)


def simulate(folder: Path, game: str) -> list[Path]:
    for seed in range(EVENINGS):
        with gzip.open(folder / f"{game}-{seed}.jsonl.gz", "wt", encoding="utf-8") as file:
            for snapshot in capture_of(evening_of(*SETS[f"{game}-messy"], seed)):
                print(json.dumps(snapshot, ensure_ascii=False, separators=(",", ":")), file=file)
    return sorted(folder.glob(f"{game}-*"))


def run(arguments: Sequence[str], paths: list[Path]) -> float:
    """The CPU time of a fresh Python that prints a line for each file. On Windows it is the clock's time."""
    before, start = os.times(), perf_counter()
    done = subprocess.run([sys.executable, *arguments, *paths], stdout=subprocess.PIPE, check=False)
    after = os.times()
    assert done.stdout.count(b"\n") == len(paths)
    used = after.children_user + after.children_system - before.children_user - before.children_system
    return used or perf_counter() - start


def main(folders: Sequence[str] = ()) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        sets = {folder: sorted(Path(folder).glob("*.jsonl.gz")) for folder in folders}
        for name, paths in (sets or {game: simulate(Path(scratch), game) for game in GAMES}).items():
            rounds = [(run(PARSE, paths), run(CHECK, paths)) for _ in range(ROUNDS)]
            parsing, checking = map(min, zip(*rounds, strict=True))
            print(
                f"{name}: {len(paths)} captures in {checking:.2f} s, {checking / parsing:.2f} × parsing",
                flush=True,
            )


if __name__ == "__main__":
    main(sys.argv[1:])
