"""A simulated league of bots of known strengths: each plays greedily, but for its share of random moves."""

from datetime import timedelta
from random import Random

from engine.cards import without
from engine.games import GAMES
from engine.log import LoggedMove
from engine.replay import opening
from engine.review.bots import greedy
from engine.review.search import known_to
from tests.games import random_log
from tts_bridge.library.folder import log_text


def play_league(folder, name, carelessness, games, seed):
    """Store games at tables of every size. `carelessness` has each bot's share of random moves, by name."""
    game, rng = GAMES[name], Random(seed)
    sizes = [size for size in game.players if size <= len(carelessness)]
    folder.games.mkdir(parents=True)
    for number in range(games):
        bots = rng.sample(list(carelessness), rng.choice(sizes))
        log = random_log(name, len(bots), seed=rng.randrange(10_000))
        moves, score = _played(game, log, dict(zip(log.seats, map(carelessness.get, bots), strict=True)), rng)
        players = [it.model_copy(update={"name": bot}) for it, bot in zip(log.players, bots, strict=True)]
        started = log.started.replace(2026, 1, 1, 0) + timedelta(hours=number)
        played = {"players": tuple(players), "moves": moves, "score": score, "started": started}
        log = log.model_copy(update=played | {"id": f"game-{number}", "simulated": True})
        folder.log_path(log.id).write_text(log_text(log), "utf-8")


def _played(game, log, carelessness, rng):
    state, moves = opening(game, log), []
    while not state.over:
        seat = game.movers(state)[0]
        if rng.random() < carelessness[seat]:
            move = rng.choice(game.legal_moves(state, seat))
        else:
            move = greedy(game, known_to(game, seat, state, ()), seat, 0, rng, compiled=False)
        after = game.play(state, seat, move)
        drew = without(state.at(game.deck(seat)), after.at(game.deck(seat)))
        turn = len(moves) + 1 if game.is_play(state, seat, move) else None
        moves.append(LoggedMove(seat=seat, move=str(move), turn=turn, drew=drew))
        state = after
    return tuple(moves), game.score(state)
