"""The library's page over 200 and 2,000 simulated logs: a first visit, and a second.

A visit lists the folder, reads and replays each log that is new to it, and makes the page. The best
CPU time of several alternating rounds counts. Python's audit hook counts the logs that are opened.
"""

import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.games import GAMES
from tests.games import random_log
from tts_bridge.library.club.club import Club
from tts_bridge.library.folder import DataFolder, log_text
from tts_bridge.web.library.listing import library_page

SIZES, ROUNDS = (200, 2000), 3


def filled(root: Path, size: int) -> DataFolder:
    folder = DataFolder(root)
    folder.games.mkdir(parents=True)
    logs = [random_log(name, 4, seed=seed) for seed in range(10) for name in GAMES]
    for number in range(size):
        log = logs[number % len(logs)].model_copy(update={"id": f"game-{number}"})
        folder.log_path(log.id).write_text(log_text(log), encoding="utf-8")
    return folder


def main() -> None:
    opened: list[str] = []
    sys.addaudithook(lambda event, details: opened.append(str(details[0])) if event == "open" else None)

    def visit(club: Club) -> tuple[float, int]:
        opened.clear()
        start = time.process_time()
        library_page(club.view())
        return time.process_time() - start, sum(Path(path).name.startswith("game-") for path in opened)

    visits: dict[tuple[str, int], list[tuple[float, int]]] = {}
    with TemporaryDirectory() as root:
        folders = {size: filled(Path(root, str(size)), size) for size in SIZES}
        for size in SIZES * ROUNDS:
            club = Club(folders[size])
            for which in ("first", "second"):
                visits.setdefault((which, size), []).append(visit(club))

    for which in ("first", "second"):
        (few, _), (many, _) = figures = [min(visits[which, size]) for size in SIZES]
        for size, (seconds, read) in zip(SIZES, figures, strict=True):
            print(f"{which:6} visit, {size:5,} logs: {1000 * seconds:7.1f} ms, {read:5,} logs read")
        print(f"{which:6} visit: {many / few:.1f} times the cost for {SIZES[1] // SIZES[0]} times the logs")


if __name__ == "__main__":
    main()
