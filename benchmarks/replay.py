"""Loading and replaying logs, against python-chess on PGN. Needs the `benchmark` extra.

Both sides parse the text of random legal games and step through every position. Ours also checks
each final score. The lines "from files" go through the reader that the commands use, which tells a
file's kind and encoding. Each side's best CPU time of several alternating rounds counts.
"""

import time
from collections.abc import Callable
from functools import partial
from io import StringIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import chess.pgn

from engine.games import GAMES
from engine.log import GameLog
from engine.replay import steps
from tests.games import random_log
from tts_bridge.library.files.reading import read_log
from tts_bridge.library.folder import log_text

GAMES_EACH, PLIES, ROUNDS = 100, 80, 7


def random_pgn(rng: Random) -> str:
    board = chess.Board()
    while board.ply() < PLIES and not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
    return str(chess.pgn.Game.from_board(board))


def write_logs(folder: Path, name: str) -> list[Path]:
    players, paths = GAMES[name].players, [folder / f"{name}-{seed}.json" for seed in range(GAMES_EACH)]
    for seed, path in enumerate(paths):
        log = random_log(name, players[seed % len(players)], seed=seed)
        path.write_text(log_text(log), encoding="utf-8")
    return paths


def replay_pgn(texts: list[str]) -> int:
    moves = 0
    for text in texts:
        game = chess.pgn.read_game(StringIO(text))
        board = game.board()
        for move in game.mainline_moves():
            board.push(move)
        moves += board.ply()
    return moves


def replay_logs(load: Callable[[Any], GameLog], sources: list[Any]) -> int:
    return sum(1 for log in map(load, sources) for _ in steps(GAMES[log.game], log))


def speed(replay: Callable[[], int]) -> float:
    start = time.process_time()
    return replay() / (time.process_time() - start)


def main() -> None:
    sides = {"python-chess": partial(replay_pgn, [random_pgn(Random(seed)) for seed in range(GAMES_EACH)])}
    with TemporaryDirectory() as folder:
        for name in GAMES:
            paths = write_logs(Path(folder), name)
            sides[name] = partial(
                replay_logs, GameLog.model_validate_json, [path.read_bytes() for path in paths]
            )
            sides[f"{name} from files"] = partial(replay_logs, read_log, paths)
        rounds = [{name: speed(replay) for name, replay in sides.items()} for _ in range(ROUNDS)]
    best = {name: max(each[name] for each in rounds) for name in sides}
    for name, moves in best.items():
        print(f"{name:18} {moves:9,.0f} moves/s  {moves / best['python-chess']:.2f} times python-chess")


if __name__ == "__main__":
    main()
