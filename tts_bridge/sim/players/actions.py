"""All that a player's hands can do at a table."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias

from engine.cards import Card, Place, Seat, kind, owner
from engine.layout import Spot


class Piece(NamedTuple):
    """One physical card, as a game may have several of a name."""

    card: Card
    copy: int = 0


class Put(NamedTuple):
    """Take a piece from wherever it is, and put it here. Pieces on the very same spot merge into a stack."""

    seat: Seat
    piece: Piece
    place: Place
    spot: Spot
    face_down: bool = False
    pose: Literal["resting", "held", "flying"] = "resting"
    was: Put | None = None
    """How it came to lie where it is taken from."""

    @property
    def hand(self) -> Seat | None:
        """Whose hand it ends in."""
        return owner(self.place) if kind(self.place) == "hand" and self.pose == "resting" else None

    @property
    def source(self) -> str:
        """The kind of place that it comes from."""
        return kind(self.was.place) if self.was else ""


class Shuffle(NamedTuple):
    """Shuffle the stack that holds this piece."""

    seat: Seat
    piece: Piece


class Connect(NamedTuple):
    seat: Seat
    present: bool


class Save(NamedTuple):
    """The game makes a rewind point."""

    point: str


class Rewind(NamedTuple):
    """The host goes back to a rewind point."""

    point: str


Gesture: TypeAlias = Put | Shuffle | Connect | Save | Rewind


class Beat(NamedTuple):
    """What is done before the table next comes to rest."""

    gestures: tuple[Gesture, ...]
    seconds: float = 1.0
    """Until the next beat."""
    opens: str = ""
    """The verb of the play that this beat is the first to show."""
    vital: bool = False
    """Nobody could follow the evening without seeing it."""
