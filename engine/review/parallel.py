"""Work on every core. Threads do, because the kernels let go of the interpreter's lock."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeAlias, TypeVar

from engine.game import Game
from engine.games import spec_of

Progress: TypeAlias = Callable[[int, int], object]
"""Told how many steps are done, and of how many. What it raises stops the work."""
_Result = TypeVar("_Result")


def workers_for(game: Game, wanted: int | None) -> int | None:
    """Plain playouts hold the interpreter's lock, so further threads would only slow them down."""
    return wanted if spec_of(game.id).kernel else 1


def run_all(
    jobs: Sequence[Callable[[], _Result]], workers: int | None, progress: Progress | None
) -> list[_Result]:
    """The jobs' results in order. One worker means the calling thread, and None one for each core."""
    pool = ThreadPoolExecutor(workers or os.cpu_count())
    results = []
    try:
        for result in (map if workers == 1 else pool.map)(lambda job: job(), jobs):
            results.append(result)
            if progress:
                progress(len(results), len(jobs))
    finally:
        pool.shutdown(cancel_futures=True)
    return results
