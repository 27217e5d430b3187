"""What the referee asks of a game frame by frame, while the cards move."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence

from engine.cards import Place, Places, Seat
from engine.message import Message
from engine.old_referee.frame import Frame, Mark, Token


class Spotter(ABC):
    @abstractmethod
    def teams(self, frame: Frame) -> dict[Seat, str]:
        """The seats that would be in a game that began here, as in `Frame.teams`."""

    @abstractmethod
    def can_begin(self, deal: Frame, now: Frame) -> bool:
        """Whether `deal` has the table set for play, and `now` the players."""

    def obstacle(self, frame: Frame) -> Message | None:
        """What keeps a game from beginning with these hands, beside their number."""
        return None

    @abstractmethod
    def board(self, frame: Frame) -> dict[Token, Place]:
        """The cards that belong to the table and to no hand, were play to begin here."""

    @abstractmethod
    def spot(self, frames: Sequence[Frame], now: Frame, landed: Sequence[Token]) -> Iterator[Mark]:
        """The marks left by the cards that have landed, or been turned, since the last of `frames`."""

    @abstractmethod
    def undoes(self, mark: Mark, now: Frame) -> bool:
        """Whether a recent mark is void now that its card has landed somewhere other than its hand."""

    def is_redone(self, mark: Mark, now: Frame) -> bool:
        """Whether a card that is in its place after a gap must have been taken back and played again."""
        return False

    @abstractmethod
    def looks_over(self, frame: Frame, seats: Collection[Seat]) -> bool:
        """A quick look, which every finished game passes."""

    @abstractmethod
    def as_it_lies(self, frame: Frame) -> tuple[dict[Seat, str], Places]:
        """The seats and the places of a state, from this frame alone. The hands may be empty by now."""
