"""All that simulated players can do at a table."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from engine.cards import Card, Place, Seat, kind, owner
from engine.layout import Spot


class CardCopy(NamedTuple):
    """One physical card, as a game may have several of a name."""

    card: Card
    number: int = 0


class Put(NamedTuple):
    """Take a card from wherever it is, and put it here. Cards on the very same spot merge into a stack."""

    seat: Seat
    copy: CardCopy
    place: Place
    spot: Spot
    face_down: bool = False
    pose: Literal["resting", "held", "flying"] = "resting"
    was: Put | None = None
    """How it came to lie where it is taken from."""

    @property
    def card(self) -> Card:
        return self.copy.card

    @property
    def hand(self) -> Seat | None:
        """Whose hand it ends in."""
        return owner(self.place) if kind(self.place) == "hand" and self.pose == "resting" else None

    @property
    def source(self) -> str:
        """The kind of place that it comes from."""
        return kind(self.was.place) if self.was else ""


class Shuffle(NamedTuple):
    """Shuffle the stack that holds this card."""

    seat: Seat
    copy: CardCopy


class Connect(NamedTuple):
    seat: Seat
    present: bool


class SavePoint(NamedTuple):
    """TTS makes a rewind point."""

    name: str


class GoBack(NamedTuple):
    """The host rewinds to a point."""

    name: str


Action: TypeAlias = Put | Shuffle | Connect | SavePoint | GoBack


class ActionGroup(NamedTuple):
    """What is done between two snapshots."""

    actions: tuple[Action, ...] = ()
    seconds: float = 1.0
    """Until the next group."""
    opens: str = ""
    """The verb of the play that this group is the first to show."""
    vital: bool = False
    """Nobody could follow the game without seeing it."""


def together(actions: Iterable[Action]) -> list[ActionGroup]:
    """One group of these actions, or no group if there are none."""
    group = ActionGroup(tuple(actions))
    return [group] if group.actions else []
