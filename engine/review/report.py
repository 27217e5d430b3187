"""A game's review, as it is stored and shown. Chances and losses are shares from 0 to 1."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from engine.cards import Seat
from engine.message import Message

PLAYOUTS = 2000
"""The default for each candidate move, in a game that has a kernel."""

Grade = Literal["great", "best", "good", "inaccuracy", "mistake", "blunder"]
"""`great` is a best move that was hard to find; `good` lost little, or no more than the noise."""
Ungraded = Literal["illegal", "forced", "uncertain", "hidden", "irregular"]
"""`hidden`: the log lacks the seat's cards. `irregular`: the table was too far from the rules to play on."""


class _ReviewPart(BaseModel):
    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True, allow_inf_nan=False)


class Candidate(_ReviewPart):
    """A move that the seat could have made."""

    move: str
    win: float
    """The chance to win after it. A shared win counts in part."""
    score: float
    """The seat's expected final score."""
    loss: float
    """How much lower `win` is than the best move's."""
    error: float
    """Half the width of the 95% interval of `loss`."""
    grade: Grade
    fact: Message
    """What it does at once, as a phrase: "takes 14 points"."""


class Decision(_ReviewPart):
    """One move of the log. Without a grade it has no `best`, `loss` or `error`, and no candidates."""

    index: int
    """Its place in the log's `moves`, from 0."""
    turn: int | None
    seat: Seat
    move: str
    """As the log writes it. If it is graded, one of the candidates is written the same."""
    explanation: Message
    """The facts behind the grade, or why there is none."""
    ungraded: Ungraded | None = None
    grade: Grade | None = None
    best: str | None = None
    loss: float | None = None
    error: float | None = None
    candidates: tuple[Candidate, ...] = ()
    """The best first."""


class Summary(_ReviewPart):
    """How one player did."""

    seat: Seat
    accuracy: float | None
    """From 0 to 100. None if no move was graded."""
    average_loss: float | None
    grades: dict[Grade, int]
    """How many moves got each grade, zeros included."""
    ungraded: int


class Review(_ReviewPart):
    format: Literal["tts-game-review"] = "tts-game-review"
    version: Literal[1] = 1
    id: str
    """The log's."""
    game: str
    playouts: int
    seed: int
    moves: tuple[Decision, ...]
    """One for each of the log's moves."""
    chances: tuple[dict[Seat, float], ...]
    """Each seat's chance to win as a spectator sees it: at the deal, then after each move.

    A seat that has left is missing, and a position that cannot be played on has no seats at all.
    """
    players: tuple[Summary, ...]
