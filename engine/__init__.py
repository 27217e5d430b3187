"""The rules, the referee and the review. Knows no coordinates, files, clock or TTS.

The names in `__all__` are public, and are loaded on first use so that the command line starts at once.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.api import positions, review_game
    from engine.art import CardDesign, Rank, Suit
    from engine.game import Game
    from engine.games import find_game
    from engine.log import GameLog
    from engine.message import IllegalMove, Message, Problem
    from engine.places import PlaceSpec
    from engine.review.report import Review
    from engine.spec import GameSpec
    from engine.state import Move, Score, ScoreLine, State

__all__ = [
    "CardDesign",
    "Game",
    "GameLog",
    "GameSpec",
    "IllegalMove",
    "Message",
    "Move",
    "PlaceSpec",
    "Problem",
    "Rank",
    "Review",
    "Score",
    "ScoreLine",
    "State",
    "Suit",
    "find_game",
    "positions",
    "review_game",
]


def __getattr__(name: str) -> object:
    match name:
        case "IllegalMove" | "Message" | "Problem":
            import engine.message

            return getattr(engine.message, name)
        case "Move" | "Score" | "ScoreLine" | "State":
            import engine.state

            return getattr(engine.state, name)
        case "CardDesign" | "Rank" | "Suit":
            import engine.art

            return getattr(engine.art, name)
        case "Game" | "GameSpec" | "PlaceSpec":
            import engine.spec

            return getattr(engine.spec, name)
        case "GameLog" | "Review" | "find_game" | "positions" | "review_game":
            import engine.api

            return getattr(engine.api, name)
    raise AttributeError(f"module 'engine' has no attribute {name!r}")
