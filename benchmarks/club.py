"""A club of 12 with 3,000 simulated games: its pages against the library's, and how its site grows.

Pages are asked of the web application, and the best CPU time of several alternating rounds counts. A first
visit is to a bridge that has just started. Every game has a stored review.
"""

import time
from argparse import ArgumentParser
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from starlette.testclient import TestClient

from engine.games import GAMES
from engine.log import GameLog
from engine.review.reviewer import review
from tests.games import random_log
from tts_bridge.library.club import ratings
from tts_bridge.library.club.club import Club
from tts_bridge.library.folder import DataFolder, log_text
from tts_bridge.library.index import digest
from tts_bridge.library.reviews import Reviews
from tts_bridge.live import Recorder
from tts_bridge.web.app import create_app
from tts_bridge.web.club.site import write_site

PLAYERS = [{"name": f"Member {number}", "id": f"id{number}"} for number in range(12)]


class League:
    """A data folder that grows game by game. A few deals are played again and again, by other people."""

    def __init__(self, root: Path, size: int) -> None:
        self.folder, self._count, self._rng = DataFolder(root), 0, Random(0)
        self._deals = [random_log(name, 4, seed=seed) for seed in range(2) for name in GAMES]
        self._reviews = [review(log, 2, workers=1).model_dump_json() for log in self._deals]
        for name in ("games", "reviews"):
            (root / name).mkdir(parents=True)
        for _ in range(size):
            self.add_game()

    def add_game(self) -> None:
        which, self._count = self._count % len(self._deals), self._count + 1
        log = self._replayed(self._deals[which])
        self.folder.log_path(log.id).write_text(log_text(log), "utf-8")
        (self.folder.root / "reviews" / f"{digest(log)}.json").write_text(self._reviews[which], "utf-8")

    def _replayed(self, log: GameLog) -> GameLog:
        """The time of its last move gives each game a digest of its own."""
        seated = zip(log.players, self._rng.sample(PLAYERS, 4), strict=True)
        changes = {
            "id": f"game-{self._count}",
            "started": self._deals[0].started + timedelta(hours=self._count),
            "players": tuple(player.model_copy(update=who) for player, who in seated),
            "moves": (*log.moves[:-1], log.moves[-1].model_copy(update={"time": 2000.0 + self._count})),
        }
        return log.model_copy(update=changes)


def timed(function: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    function(*arguments)
    return time.process_time() - start


def measure_pages(league: League, rounds: int) -> None:
    player = Club(league.folder).view().roster.players[0]
    paths = {"library": "/", "statistics": "/stats", "player": f"/players/{player.id}"}
    times: dict[tuple[str, str], list[float]] = {}
    for name, path in [*paths.items()] * rounds:
        ratings._rated.cache_clear()
        with TestClient(create_app(Recorder(league.folder)), base_url="http://127.0.0.1:39980") as client:
            for visit in ("first", *("again", "after a game") * 5):
                if visit == "after a game":
                    league.add_game()
                seconds = timed(lambda path: client.get(path).raise_for_status(), path)
                times.setdefault((visit, name), []).append(seconds)
    for (visit, name), its in sorted(times.items()):
        ratio = min(its) / min(times[visit, "library"])
        print(f"{visit:12} {name:10} {1000 * min(its):6.0f} ms, {ratio:.2f} times")


def measure_site(root: Path, sizes: list[int]) -> None:
    for size in (4, *sizes):  # The first only fills the caches of the texts.
        folder, output = League(root / f"club-{size}", size).folder, root / f"site-{size}"
        first, again = (
            timed(write_site, Club(folder), Reviews(folder), output, lambda done, total: None) / size
            for _ in range(2)
        )
        written = sum(path.stat().st_size for path in output.rglob("*.*")) // size // 1000
        if size in sizes:
            print(
                f"site of {size} games, each: {1000 * first:.0f} ms, {written} kB, "
                f"again {1000 * again:.0f} ms"
            )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--site", type=int, nargs="*", default=[30, 300], metavar="GAMES")
    asked = parser.parse_args()
    with TemporaryDirectory() as root:
        if asked.games:
            measure_pages(League(Path(root, "club"), asked.games), asked.rounds)
        if asked.site:
            measure_site(Path(root), asked.site)


if __name__ == "__main__":
    main()
