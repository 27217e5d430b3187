"""The CPU time of `tts-bridge check` on messy captures, against merely unzipping and parsing them.

The captures are simulated here, unless folders of captures are named.
"""

import gzip
import io
import json
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout, suppress
from pathlib import Path
from time import process_time

from engine.games import GAMES
from tests.simulated.sets import SETS, evening_of
from tests.simulated.snapshots import capture_of
from tts_bridge.cli import main as tts_bridge

EVENINGS, ROUNDS = 15, 3


def simulate(folder: Path, game: str) -> list[Path]:
    for seed in range(EVENINGS):
        with gzip.open(folder / f"{game}-{seed}.jsonl.gz", "wt", encoding="utf-8") as file:
            for snapshot in capture_of(evening_of(*SETS[f"{game}-messy"], seed)):
                print(json.dumps(snapshot, ensure_ascii=False, separators=(",", ":")), file=file)
    return sorted(folder.glob(f"{game}-*"))


def parse(paths: list[Path]) -> None:
    for path in paths:
        with gzip.open(path) as file:
            for line in file:
                json.loads(line)


def check(paths: list[Path]) -> None:
    with redirect_stdout(io.StringIO()) as out, suppress(SystemExit):
        tts_bridge(["check", "--json", *map(str, paths)])
    assert out.getvalue().count("\n") == len(paths)


def seconds(work: Callable[[list[Path]], None], paths: list[Path]) -> float:
    start = process_time()
    work(paths)
    return process_time() - start


def main(folders: Sequence[str] = ()) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        sets = {folder: sorted(Path(folder).glob("*.jsonl.gz")) for folder in folders}
        for name, paths in (sets or {game: simulate(Path(scratch), game) for game in GAMES}).items():
            rounds = [(seconds(parse, paths), seconds(check, paths)) for _ in range(ROUNDS)]
            parsing, checking = map(min, zip(*rounds, strict=True))
            print(
                f"{name}: {len(paths)} captures in {checking:.2f} s, {checking / parsing:.2f} × parsing",
                flush=True,
            )


if __name__ == "__main__":
    main(sys.argv[1:])
