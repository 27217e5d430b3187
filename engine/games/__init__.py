"""The games that the engine knows."""

from engine.game import Game
from engine.games.parade.judge import ParadeJudge
from engine.games.pushman.judge import PushManJudge
from engine.message import Problem, say
from engine.referee.judge import Judge

_ALL: tuple[type[Judge], ...] = (ParadeJudge, PushManJudge)

JUDGES = {judge.game.id: judge for judge in _ALL}
GAMES: dict[str, Game] = {name: judge.game for name, judge in JUDGES.items()}


def find_game(name: str) -> Game:
    if name not in GAMES:
        raise Problem(say("rules-no-such-game", name=name, known=tuple(GAMES)))
    return GAMES[name]
