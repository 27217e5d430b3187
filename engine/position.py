"""What the referee is shown of a table: which cards lie in which place, with no coordinates."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.cards import Card, Place, Seat

CARRIED: Place = "carried"
"""Held by somebody's cursor, or in flight."""
LOOSE: Place = "loose"
"""On the table, but in none of the game's places."""


class Lying(NamedTuple):
    card: Card
    face_down: bool = False
    on_pile: bool = False
    """In a line, it lies on the card before it."""
    moved_by: Seat = ""


class Position(NamedTuple):
    places: Mapping[Place, tuple[Lying, ...]]
    """A line is listed from one end to the other, and a pile from the bottom up."""
    chairs: tuple[Seat, ...]
    """Every seat of the table, taken or not, clockwise."""
    zoned: frozenset[Place] = frozenset()
    """The places that are drawn on the table. The others are inferred."""
    redrawn: bool = False
    """The zones have changed, so cards may have changed places without moving."""
    gap: bool = False
    """Something may have happened unseen since the last position."""
    restart: bool = False
    """The table was loaded or rewound."""
    time: float = 0
    stamp: str = ""
    """Names this moment, the same whenever the capture is read."""
