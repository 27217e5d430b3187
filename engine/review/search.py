"""Monte Carlo search: deal the unseen cards at random, and play each move out on that same deal."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.cards import UNKNOWN, Cards, Seat, without
from engine.game import Game, rules_failed
from engine.games import spec_of
from engine.message import Problem
from engine.review import plain_playouts
from engine.review.trial import Trial
from engine.secrecy import state_for
from engine.state import Move, State

if TYPE_CHECKING:
    from engine.playout_kernel import Kernel

MOST_CANDIDATES = 14
"""Plain playouts are too slow to weigh more moves than this in full."""


def kernel_of(game: Game) -> "Kernel | None":
    """Loads the compiler, if the game has a kernel."""
    load = spec_of(game.id).kernel
    return load() if load else None


def known_to(game: Game, viewer: Seat | None, state: State, discards: Cards) -> State:
    """All that advice may rest on: the cards that the viewer sees, and those that it saw discarded."""
    view, pile = state_for(game, viewer, state), state.at("discard")
    if UNKNOWN not in view.at("discard"):
        return view
    seen = without(pile, without(pile, [card for card in discards if card in pile]))
    return view.put({"discard": (*sorted(seen), *view.at("discard")[len(seen) :])})


def try_moves(
    game: Game,
    view: State,
    seat: Seat,
    moves: Sequence[Move],
    playouts: int,
    seed: int,
    compiled: bool = True,
) -> Trial | None:
    """Play out each move, or with none the position itself. None if the kernel cannot play from here.

    Unless `compiled`, the game's kernel is left alone, so that nothing waits for the compiler.
    Raise Problem if the plain rules fail.
    """
    if kernel := compiled and kernel_of(game):
        from engine.review import compiled_playouts

        return compiled_playouts.try_moves(kernel, view, seat, moves, playouts, seed)
    try:
        return plain_playouts.try_moves(game, view, seat, moves, playouts, seed)
    except Exception as error:
        raise Problem(rules_failed(game, error)) from error


def shortlist(
    game: Game, view: State, seat: Seat, moves: list[Move], playouts: int, seed: int, compiled: bool = True
) -> list[Move]:
    """The moves that are worth the full playouts. Each round keeps a third, and plays twice as often."""
    if compiled and spec_of(game.id).kernel:
        return moves
    count = max(1, playouts // 40)
    while len(moves) > MOST_CANDIDATES:
        if not (trial := try_moves(game, view, seat, moves, count, seed + count, compiled=False)):
            break
        best = (-trial.margins(game)).argsort(kind="stable")[: max(len(moves) // 3, MOST_CANDIDATES)]
        moves, count = [moves[index] for index in sorted(best)], 2 * count
    return moves
