"""A table at one moment, as the timeline is shown it."""

from collections.abc import Mapping
from hashlib import blake2b
from typing import NamedTuple

from engine.cards import Cards, Place, Seat
from engine.timeline.geometry import Box


class Stack(NamedTuple):
    """One object on the table: a single card, or several that TTS has merged."""

    cards: Cards
    """From the bottom up."""
    point: complex = 0
    height: float = 0
    face_down: bool = False
    hand: Seat = ""
    """The seat whose hand holds it, if any."""
    carried: bool = False
    """A cursor holds it, or it is in flight."""
    hidden: bool = False
    """It lies in a hidden zone or a bag."""
    moved_by: Seat = ""
    guid: str = ""
    bag: str | None = None
    """The name of the bag that it is, which may be empty."""

    @property
    def is_open(self) -> bool:
        """Whether it lies on the table with its face for all to see."""
        return not (self.face_down or self.hand or self.hidden or self.carried)


class Person(NamedTuple):
    name: str
    id: str | None = None
    """Follows a person through renames. In hotseat play several people share one."""
    bot: str | None = None
    """The level of a bot that sits here."""

    @property
    def alias(self) -> str | None:
        """The id for a log: it tells friends apart, and is so short that hundreds of Steam ids share it."""
        return blake2b(self.id.encode(errors="replace"), digest_size=3).hexdigest() if self.id else None


class TableState(NamedTuple):
    stacks: tuple[Stack, ...] = ()
    """Their cards are given by their faces, so two copies look the same."""
    chairs: Mapping[Seat, Box] = {}
    """The hand zone of every seat, taken or not, clockwise."""
    zones: Mapping[Place, Box] = {}
    """The other places that are drawn on the table."""
    people: Mapping[Seat, Person] = {}
    card_width: float = 1
    """The unit of all lengths, in TTS's units."""
    time: float = 0
    stamp: str = ""
    """Names this moment, the same whenever the capture is read."""
    gap: bool = False
    """Something may have happened unseen since the last state."""
    restart: bool = False
    """The table was loaded or rewound since the last state."""
