"""Work on every core. Threads do, because the kernels let go of the interpreter's lock."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeAlias, TypeVar

Progress: TypeAlias = Callable[[int, int], object]
"""Told how many steps are done, and of how many. What it raises stops the work."""
_Result = TypeVar("_Result")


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
