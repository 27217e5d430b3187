"""The bots. Each is given only what its seat knows, and a number of playouts that only `search` uses."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from engine.cards import Seat
from engine.game import Game
from engine.review.search import try_moves
from engine.state import Move, State

Bot: TypeAlias = Callable[[Game, State, Seat, int, Random], Move]


def random(game: Game, view: State, seat: Seat, playouts: int, rng: Random) -> Move:
    return rng.choice(game.legal_moves(view, seat))


def greedy(game: Game, view: State, seat: Seat, playouts: int, rng: Random) -> Move:
    """The best immediate result, ties at random."""
    moves = game.legal_moves(view, seat)
    trial = try_moves(game, view, seat, moves, 0, 0)
    assert trial, "Bots play by the rules."
    gains = trial.gains.tolist()
    return rng.choice([move for move, gain in zip(moves, gains, strict=True) if gain == max(gains)])


def search(game: Game, view: State, seat: Seat, playouts: int, rng: Random) -> Move:
    moves = game.legal_moves(view, seat)
    trial = try_moves(game, view, seat, moves, playouts if len(moves) > 1 else 0, rng.getrandbits(63))
    assert trial, "Bots play by the rules."
    return moves[trial.ranking(game)[0]]


BOTS: dict[str, Bot] = {bot.__name__: bot for bot in (random, greedy, search)}
