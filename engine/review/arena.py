"""Bots against each other, under the plain rules."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean

from engine.cards import Cards, Seat
from engine.game import Game
from engine.message import Problem, say
from engine.review.bots import BOTS
from engine.review.parallel import Progress, run_all, workers_for
from engine.review.search import known_to
from engine.review.trial import Z95
from engine.state import Move, State


@dataclass(frozen=True)
class Standings:
    """The lists have one entry for each bot."""

    game: str
    options: list[str]
    games: int
    playouts: int
    seed: int
    bots: list[str]
    wins: list[float]
    """Shares of all games. A shared win is split."""
    intervals: list[tuple[float, float]]
    """Wilson's 95% interval of each share."""
    scores: list[float]
    """Mean final scores."""


def arena(
    game: Game,
    bots: Sequence[str],
    games: int,
    playouts: int,
    seed: int = 0,
    options: Iterable[str] = (),
    *,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Standings:
    """One bot for each seat, the start rotating. The result does not depend on the number of workers."""
    if strange := set(bots).difference(BOTS):
        raise Problem(say("arena-no-such-bot", name=min(strange), known=tuple(BOTS)))
    seated, chosen = {str(number): bot for number, bot in enumerate(bots)}, sorted(set(options))

    def one_game(number: int) -> tuple[dict[Seat, int], tuple[Seat, ...]]:
        rng = Random(f"{seed}/{number}")
        deal = game.deal(list(seated), chosen, rng)
        *_, (_, _, end) = turns(game, deal, seated, playouts, rng, starter=str(number % len(bots)))
        score = game.score(end)
        return score.totals, score.winners

    results = run_all(
        [partial(one_game, number) for number in range(games)], workers_for(game, workers), progress
    )
    wins = [fmean((seat in winners) / len(winners) for _, winners in results) for seat in seated]
    scores = [fmean(totals[seat] for totals, _ in results) for seat in seated]
    intervals = [_wilson(share, games) for share in wins]
    return Standings(game.id, chosen, games, playouts, seed, list(bots), wins, intervals, scores)


def turns(
    game: Game, state: State, bots: dict[Seat, str], playouts: int, rng: Random, starter: Seat | None = None
) -> Iterator[tuple[Seat, Move, State]]:
    """Play to the end, yielding each move with its seat and the state after it.

    The starter makes the first move, if the rules leave that open.
    """
    discards: Cards = ()
    while not state.over:
        movers = game.movers(state)
        seat, starter = starter if starter in movers else movers[0], None
        move = BOTS[bots[seat]](game, known_to(game, seat, state, discards), seat, playouts, rng)
        discards += move.cards if move.verb == "discard" else ()
        state = game.play(state, seat, move)
        yield seat, move, state


def _wilson(share: float, games: int) -> tuple[float, float]:
    pull = Z95**2 / games
    centre = (share + pull / 2) / (1 + pull)
    half = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return max(0.0, centre - half), min(1.0, centre + half)
