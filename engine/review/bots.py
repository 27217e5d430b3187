"""The bots. Each is given only what its seat knows, and a number of playouts that only `search` uses."""

from random import Random
from typing import Protocol

from engine.cards import Seat
from engine.game import Game
from engine.review.search import shortlist, try_moves
from engine.state import Move, State


class Bot(Protocol):
    def __call__(
        self, game: Game, view: State, seat: Seat, playouts: int, rng: Random, compiled: bool = True
    ) -> Move:
        """Unless `compiled`, it thinks with the plain rules, and never waits for the compiler."""


def random(game: Game, view: State, seat: Seat, playouts: int, rng: Random, compiled: bool = True) -> Move:
    return rng.choice(game.legal_moves(view, seat))


def greedy(game: Game, view: State, seat: Seat, playouts: int, rng: Random, compiled: bool = True) -> Move:
    """The best immediate result, ties at random."""
    moves = game.legal_moves(view, seat)
    trial = try_moves(game, view, seat, moves, 0, 0, compiled)
    gains = trial.gains.tolist() if trial else [0] * len(moves)
    return rng.choice([move for move, gain in zip(moves, gains, strict=True) if gain == max(gains)])


def search(game: Game, view: State, seat: Seat, playouts: int, rng: Random, compiled: bool = True) -> Move:
    seed = rng.getrandbits(63)
    moves = shortlist(game, view, seat, game.legal_moves(view, seat), playouts, seed, compiled)
    trial = try_moves(game, view, seat, moves, playouts, seed, compiled) if len(moves) > 1 else None
    return moves[trial.ranking(game)[0] if trial else 0]


BOTS: dict[str, Bot] = {"random": random, "greedy": greedy, "search": search}
