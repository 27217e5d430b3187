"""The rules, the referee and the review. Knows no coordinates, files, clock or TTS.

The names in `__all__` are public, and are loaded on first use so that the command line starts at once.
"""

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


def __getattr__(name: str) -> object:
    match name:
        case "IllegalMove" | "Message" | "Problem":
            import engine.message

            return getattr(engine.message, name)
        case "Move" | "Score" | "State":
            import engine.state

            return getattr(engine.state, name)
        case "Game":
            import engine.game

            return engine.game.Game
        case "GameLog" | "Review" | "find_game" | "positions" | "review_game":
            import engine.api

            return getattr(engine.api, name)
    raise AttributeError(f"module 'engine' has no attribute {name!r}")
