"""Playouts through a game's kernel, with greedy moves. Importing this loads the compiler."""

import zlib
from collections.abc import Callable, Sequence
from functools import cache
from inspect import getfile
from pathlib import Path
from threading import Lock
from types import ModuleType
from typing import Any

import numpy as np

from engine import playout_kernel as parts
from engine.cards import Seat
from engine.playout_kernel import Array, Kernel, compiled, roll, scramble
from engine.review.trial import Trial
from engine.state import Move, State

_WIN = 60
"""A win, as an integer that can be shared among up to six seats."""
_GREEDY = -1
"""In place of a move: whichever the playout picks."""
_LOADING = Lock()


def try_moves(
    kernel: Kernel, view: State, seat: Seat, moves: Sequence[Move], playouts: int, seed: int
) -> Trial | None:
    packed = kernel.pack(view, seat)
    if packed is None:
        return None
    tables = packed.repeat(3)
    tables["dice"] = seed
    codes = np.array([kernel.code(view, move) for move in moves] or [_GREEDY], np.int64)
    gains, products = np.zeros_like(codes), np.zeros((len(codes), len(codes)), np.int64)
    wins, points = np.zeros((2, len(codes), len(view.seats)), np.int64)
    with _LOADING:
        play_out = _play_out(kernel.functions)
    play_out(tables, codes, playouts, gains, wins, points, products, np.zeros_like(codes))
    count = max(playouts, 1)
    means = wins / (_WIN * count), points / count, products / (_WIN**2 * count)
    return Trial(playouts, gains, *means, view.seats.index(seat))


@cache
def _play_out(kernel: ModuleType) -> Callable[..., None]:
    """The search's loop, compiled around the game's kernel and kept on disk."""

    def play_out(
        tables: Array,
        moves: Array,
        playouts: int,
        gains: Array,
        wins: Array,
        points: Array,
        products: Array,
        won: Array,
    ) -> None:
        known, dealt, table = tables[0], tables[1], tables[2]
        for playout in range(max(playouts, 1)):
            tables[1] = known
            dealt.dice = scramble(known.dice + np.uint64(playout))
            kernel.sample(dealt)
            for index in range(len(moves)):
                move = moves[index]
                if playout == 0 and move != _GREEDY:
                    gains[index] = kernel.gain(dealt, move)
                tables[2] = dealt
                while playouts and not table.over:
                    if move == _GREEDY:
                        # The lot that breaks ties goes by the move, so that playouts which can stay alike do.
                        lot, best = roll(table) << 16, -1 << 62
                        for slot in range(kernel.list_moves(table)):
                            each = table.moves[slot]
                            luck = np.int64(scramble(lot | each) >> np.uint64(48))
                            best = max(best, (kernel.gain(table, each) * 65536 + luck) * 65536 + each)
                        move = best & 65535
                    kernel.play(table, move)
                    move = _GREEDY
                kernel.score(table)
                won[index] = _credit(table, known.due, wins[index], points[index])
                for other in range(index + 1):
                    products[index, other] += won[index] * won[other]
                    products[other, index] = products[index, other]

    # numba names its cache after the function, and would not notice a change in another file.
    sources = b"".join(Path(getfile(module)).read_bytes() for module in (kernel, parts))
    play_out.__qualname__ = f"{kernel.__name__}_{zlib.crc32(sources):x}"
    return compiled(play_out, cache=True)


@compiled
def _credit(table: Any, mover: int, wins: Array, points: Array) -> int:
    """Add a scored table to the sums, and return the mover's share of the win."""
    top, winners = table.ranks[0], 0
    for seat in range(table.seats):
        top = max(top, table.ranks[seat])
    for seat in range(table.seats):
        winners += table.ranks[seat] == top
    for seat in range(table.seats):
        wins[seat] += _WIN // winners * (table.ranks[seat] == top)
        points[seat] += table.points[seat]
    return _WIN // winners if table.ranks[mover] == top else 0
