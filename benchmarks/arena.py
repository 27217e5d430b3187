"""How often `search` beats greedy bots, and for how much CPU time once compiled.

If the variable BASELINES names a folder with the same search in plain C, as `parade.c` and
`pushman.c`, those are built with gcc and timed beside it, for the same games and playouts.
"""

import os
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.games import GAMES
from engine.review.arena import arena

MATCHES = (
    # The game, greedy opponents, games, playouts, and the C program's arguments.
    ("parade", 3, 1000, 200, "3 1 {games} {playouts} 1 0"),
    ("parade", 3, 500, 2000, "3 1 {games} {playouts} 1 0"),
    ("pushman", 2, 200, 100, "{games} {playouts} 1"),
)


def baseline_seconds(source: Path, arguments: list[str]) -> float:
    with TemporaryDirectory() as folder:
        program = Path(folder, "search")
        subprocess.run(["gcc", "-O3", source, "-lm", "-o", program], check=True)
        before = os.times().children_user
        subprocess.run([program, *arguments], check=True, stdout=subprocess.DEVNULL)
        return os.times().children_user - before


def main() -> None:
    for name, opponents, games, playouts, arguments in MATCHES:
        bots = ["search", *["greedy"] * opponents]
        arena(GAMES[name], bots, 1, 1)
        start = time.process_time()
        result = arena(GAMES[name], bots, games, playouts)
        cpu, (low, high) = time.process_time() - start, result.intervals[0]
        line = (
            f"{name}, {playouts} playouts, {games} games: wins {result.wins[0]:.1%} ({low:.1%} to {high:.1%})"
        )
        line += f", {cpu:.1f} s of CPU"
        if folder := os.environ.get("BASELINES"):
            plain = baseline_seconds(
                Path(folder, f"{name}.c"), arguments.format(games=games, playouts=playouts).split()
            )
            line += f", {cpu / plain:.2f} times the C search's {plain:.1f} s"
        print(line, flush=True)


if __name__ == "__main__":
    main()
