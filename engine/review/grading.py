"""From lost chances to grades. All are measured in *inaccuracies*, whose size a game's kernel may give."""

from collections.abc import Sequence
from statistics import fmean
from typing import get_args

from engine.cards import Seat
from engine.game import Game
from engine.review.report import Decision, Grade, Summary
from engine.review.search import kernel_of

_USUAL = 0.06
"""About the middle of what has been measured for the games that have kernels."""
_FAULTS: tuple[tuple[int, Grade], ...] = ((3, "blunder"), (2, "mistake"), (1, "inaccuracy"))


def inaccuracy(game: Game, players: int) -> float:
    """The least loss of winning chances that is worth a remark."""
    kernel = kernel_of(game)
    return kernel.inaccuracy[min(max(players, game.players[0]), game.players[-1])] if kernel else _USUAL


def grade(loss: float, error: float, unit: float) -> Grade:
    """For a move other than the best. Only the part of its loss that lies beyond the noise counts."""
    return next((name for units, name in _FAULTS if loss - error >= units * unit), "good")


def summary(seat: Seat, decisions: Sequence[Decision], unit: float) -> Summary:
    """A move's accuracy is 100 for the best, and halves with each inaccuracy's worth that it loses."""
    own = [decision for decision in decisions if decision.seat == seat]
    losses = [decision.loss for decision in own if decision.loss is not None]
    return Summary(
        seat=seat,
        accuracy=round(fmean(100 * 0.5 ** (loss / unit) for loss in losses), 1) if losses else None,
        average_loss=round(fmean(losses), 4) if losses else None,
        grades={name: sum(decision.grade == name for decision in own) for name in get_args(Grade)},
        ungraded=len(own) - len(losses),
    )
