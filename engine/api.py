"""The engine's public functions. `engine` exports them; see docs/api.md."""

from collections.abc import Iterator

from engine.games import find_game
from engine.log import GameLog
from engine.replay import opening, steps
from engine.review.report import Review
from engine.state import State


def positions(log: GameLog) -> Iterator[State]:
    """The deal, and the position after each move. Raise Problem at a move that the log cannot account for."""
    log.require_rules()
    game = find_game(log.game)
    yield opening(game, log)
    yield from (step.after for step in steps(game, log))


def review_game(log: GameLog, *, playouts: int | None = None, seed: int = 0) -> Review:
    """Weigh each move against the others that its player had. Raise Problem if the game is still running."""
    from engine.review.reviewer import review

    return review(log, playouts, seed)
