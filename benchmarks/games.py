"""Simulated games for the benchmarks that need logs and no table."""

from random import Random

from engine.cards import without
from engine.game import Game
from engine.log import GameLog, LoggedMove
from engine.replay import opening
from engine.review.arena import turns
from tests.games import random_log


def bot_log(game: Game, players: int, seed: int, bot: str = "greedy", playouts: int = 20) -> GameLog:
    """A finished game with the same bot in every seat."""
    log = random_log(game.id, players, seed=seed)
    state = opening(game, log)._replace(due=log.seats[0])
    moves: list[LoggedMove] = []
    for seat, move, after in turns(game, state, dict.fromkeys(log.seats, bot), playouts, Random(seed)):
        drew = without(state.at(game.deck(seat)), after.at(game.deck(seat)))
        moves.append(LoggedMove(seat=seat, move=str(move), turn=state.due and len(moves) + 1, drew=drew))
        state = after
    return log.model_copy(update={"moves": tuple(moves), "score": game.score(state)})
