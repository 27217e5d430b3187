"""How long a whole review takes with the default playouts, on one core and on two, once compiled."""

import time

from benchmarks.games import bot_log
from engine.games import GAMES
from engine.log import GameLog
from engine.review.reviewer import review

ROUNDS = 2


def seconds(log: GameLog, workers: int) -> float:
    start = time.perf_counter()
    review(log, workers=workers)
    return time.perf_counter() - start


def main() -> None:
    for game in GAMES.values():
        for players in (3, 4):
            log = bot_log(game, players, seed=0)
            rounds = [(seconds(log, 1), seconds(log, 2)) for _ in range(ROUNDS)]
            one, two = map(min, zip(*rounds, strict=True))
            times = f"{one:.2f} s on one core, {two:.2f} s on two"
            print(f"{game.id} for {players}, {len(log.moves)} moves: {times}, {one / two:.2f} times as fast")


if __name__ == "__main__":
    main()
