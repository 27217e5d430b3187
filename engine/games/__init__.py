"""The games that the engine knows."""

from engine.game import Game
from engine.games.parade.rules import Parade
from engine.games.pushman.rules import PushMan
from engine.message import Problem, say

GAMES: dict[str, Game] = {game.id: game for game in (Parade(), PushMan())}


def find_game(name: str) -> Game:
    if name not in GAMES:
        raise Problem(say("rules-no-such-game", name=name, known=tuple(GAMES)))
    return GAMES[name]
