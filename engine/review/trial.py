"""What playing out a few moves showed."""

from dataclasses import dataclass
from math import sqrt
from typing import Any

from numpy.typing import NDArray

from engine.game import Game

Z95 = 1.96


@dataclass(frozen=True)
class Trial:
    """What the playouts showed. The arrays are by move, then by seat."""

    playouts: int
    gains: NDArray[Any]
    """Each move's immediate result, the higher the better."""
    wins: NDArray[Any]
    points: NDArray[Any]
    products: NDArray[Any]
    """For each two moves, the mean product of the mover's wins."""
    mover: int

    def error(self, move: int, other: int) -> float:
        """Half the 95% interval of the difference between two moves' chances.

        It counts one more playout that tells them apart, so that a few alike never look certain.
        """
        square = self.products[move, move] + self.products[other, other] - 2 * self.products[move, other]
        variance = square - (self.wins[move, self.mover] - self.wins[other, self.mover]) ** 2
        return min(1.0, Z95 * sqrt((variance + 1 / self.playouts) / self.playouts))

    def margins(self, game: Game) -> NDArray[Any]:
        """For each move, how much better than the table's mean the mover scored."""
        ahead: NDArray[Any] = self.points[:, self.mover] - self.points.mean(axis=1)
        return -ahead if game.lowest_wins else ahead

    def ranking(self, game: Game) -> list[int]:
        """The best move first: by the chance to win, and then by the score against the table's mean."""
        margins = self.margins(game)
        return sorted(range(len(margins)), key=lambda move: (-self.wins[move, self.mover], -margins[move]))
