"""What the games' playout kernels are made of. Importing this loads the compiler.

A kernel is a game's rules once more, for speed: compiled functions that change a *table*, which is
one numpy record. Seats are counted from 0, and cards and moves are integers. It provides:

    sample(table)                deal the unseen cards into the HIDDEN slots
    list_moves(table) -> count   put the moves of the seat that is due into `table.moves`
    gain(table, move) -> int     the move's immediate result, the higher the better
    play(table, move)            one whole turn
    score(table)                 fill `table.points` and `table.ranks`

Nothing checks an index, so the game's `pack` must refuse a state that does not fit.
"""

from collections.abc import Callable, Mapping, Sequence
from types import ModuleType
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

import numpy as np
from numba import njit
from numba.extending import intrinsic

from engine.cards import Seat
from engine.message import Message
from engine.state import Move, State

Table: TypeAlias = Any
Array: TypeAlias = Any
_Function = TypeVar("_Function", bound=Callable[..., Any])

HIDDEN = -1
"""A card that has yet to be sampled."""


class Kernel(NamedTuple):
    """A game's compiled functions, and the way into them from its plain rules."""

    functions: ModuleType
    pack: Callable[[State, Seat], Array | None]
    """An array of one table with this seat due, or None if the state is too far from the rules."""
    code: Callable[[State, Move], int]
    fact: Callable[[State, Seat, Move], Message]
    inaccuracy: Mapping[int, float]


def compiled(function: _Function, **options: bool) -> _Function:
    """Compile on first use. Kernels allocate nothing, so they do without reference counts."""
    jit: Any = njit
    return cast(
        _Function, jit(nogil=True, forceinline=True, error_model="numpy", _nrt=False, **options)(function)
    )


def table_type(most_seats: int, most_moves: int, **fields: Any) -> np.dtype[np.void]:
    """A game's own fields beside those that the search reads. All are signed, as numba mixes signs badly."""
    shared = {
        "dice": "u8",
        "seats": "i8",
        "due": "i8",
        "over": "?",
        "moves": ("i2", most_moves),
        "points": ("i2", most_seats),
        "ranks": ("i4", most_seats),  # The highest wins.
    }
    return np.dtype(list((shared | fields).items()), align=True)


def lay(slots: Array, cards: Sequence[int]) -> int:
    """Put cards into the first slots, and count them."""
    slots[: len(cards)] = cards
    return len(cards)


def _count_bits(_: Any, bits: Any) -> Any:
    return bits(bits), lambda _context, builder, _signature, values: builder.ctpop(values[0])


count_bits = cast(Callable[[int], int], cast(Any, intrinsic)(_count_bits))
"""`int.bit_count`, which numba lacks."""


@compiled
def scramble(number: Any) -> Any:
    """The mixing step of the SplitMix64 generator."""
    bits = np.uint64(number)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    return (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)


@compiled
def roll(table: Table) -> int:
    """31 random bits."""
    table.dice += np.uint64(0x9E3779B97F4A7C15)
    return int(np.int64(scramble(table.dice) >> np.uint64(33)))


@compiled
def deal_unseen(table: Table, slots: Array, count: int, unseen: Array, left: int) -> int:
    """Fill the HIDDEN among `count` slots at random from the `left` unseen cards. Return how many remain."""
    for slot in range(count):
        if slots[slot] == HIDDEN:
            pick = roll(table) * left >> 31
            left -= 1
            slots[slot], unseen[pick] = unseen[pick], unseen[left]
    return left


@compiled
def spend(table: Table, seat: int, card: int) -> None:
    """Take a card out of a hand, whose last card fills the gap."""
    hand, last, found = table.hands[seat], table.held[seat] - 1, 0
    for slot in range(last + 1):
        found = slot if hand[slot] == card else found
    hand[found], table.held[seat] = hand[last], last
