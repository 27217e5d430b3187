"""A frame is a position with the referee's memory: where each card came from, and what play has left behind.

Frames never change, so a rewind is a shorter list of them.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from engine.cards import Card, Cards, Place, Seat
from engine.position import CARRIED, Position

Token: TypeAlias = str
"""One physical card. Further copies of `red-5` are `red-5'` and `red-5''`."""
Tokens: TypeAlias = tuple[Token, ...]

AWAY: Place = "away"
"""Missing from the position: in a bag, or deleted."""


def name(token: Token) -> Card:
    return token.rstrip("'")


def names(tokens: Iterable[Token]) -> Cards:
    return tuple([token.rstrip("'") for token in tokens])


class Stay(NamedTuple):
    """Where a card last came to rest. All times are numbers of frames."""

    place: Place = AWAY
    since: int = 0
    face_down: bool = True
    on_pile: bool = False
    moved_by: Seat = ""
    carried: bool = False
    shown: bool = False
    """Everybody has seen its face."""
    holder: Seat | None = None
    """Whose hand card it is, or was when it was played. Putting it down on the way does not change that."""
    drawn: int = 0
    out: int = 0
    """When it left the hand or the deck, or 0 while it is there."""


@dataclass(frozen=True, eq=False, slots=True)
class Mark:
    """A lasting trace of play: a card put out, or slid onto its neighbour."""

    token: Token
    seat: Seat | None
    """Not known of a card that was drawn and played unseen, nor of one that slid after it was laid."""
    place: Place
    at: int
    earliest: int
    """Before `at` if it mends an earlier play, whose turn it may keep."""
    slide: bool = False
    skip: int | None = None
    """If it may be no part of any play: the cost of reading it so."""


@dataclass(slots=True)
class Frame:
    number: int
    position: Position
    places: Mapping[Place, Tokens] = field(default_factory=dict)
    stays: Mapping[Token, Stay] = field(default_factory=dict)
    marks: tuple[Mark, ...] = ()
    """Oldest first. Play has begun when there is one."""
    public: Mapping[Token, Place] = field(default_factory=dict)
    """The cards that were dealt to the table or played, and where to."""
    teams: Mapping[Seat, str] = field(default_factory=dict)
    """The seats of the game, clockwise, each with its colour if it has one."""
    mending: Mapping[Seat, int] = field(default_factory=dict)
    """When each seat made the play that it took back after the next had played."""
    late: bool = False
    """The deal may have been missed."""

    def at(self, place: Place) -> Tokens:
        return self.places.get(place, ())

    def place(self, token: Token) -> Place:
        return self.stays[token].place if token in self.stays else AWAY

    def is_disturbed(self, place: Place) -> bool:
        """Whether a card of this place is in the air."""
        return any(self.stays[token].place == place for token in self.at(CARRIED))

    @property
    def last_seat(self) -> Seat | None:
        return next((mark.seat for mark in reversed(self.marks) if not mark.slide), None)


def blank_frames(count: int, late: bool = False) -> list[Frame]:
    """Frames of an empty table, for the first position to follow."""
    return [Frame(number, Position({}, ()), late=late) for number in range(count)]


def at_deal(frames: Sequence[Frame]) -> Frame:
    """The last frame before the first play."""
    return next(frame for frame in reversed(frames) if not frame.marks)
