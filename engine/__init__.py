"""The rules, the referee and the review. Knows no coordinates, files, clock or TTS.

The names in `__all__` are public, and are loaded on first use so that the command line starts at once.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.api import positions, review_game
    from engine.game import Game
    from engine.games import find_game
    from engine.log import GameLog
    from engine.message import IllegalMove, Message, Problem
    from engine.review.report import Review
    from engine.state import Move, Score, State

__all__ = [
    "Game",
    "GameLog",
    "IllegalMove",
    "Message",
    "Move",
    "Problem",
    "Review",
    "Score",
    "State",
    "find_game",
    "positions",
    "review_game",
]
_MODULES = ("message", "state", "game", "log", "api")


def __getattr__(name: str) -> object:
    for module in _MODULES if name in __all__ else ():
        if found := getattr(import_module(f"engine.{module}"), name, None):
            return found
    raise AttributeError(f"module 'engine' has no attribute {name!r}")
