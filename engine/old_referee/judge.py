"""What the referee asks of a game once there are plays to find and to judge."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple

from engine.cards import Cards, Place, Places, Seat
from engine.game import Game
from engine.message import Message, say
from engine.old_referee.frame import Frame, Mark, Token, at_deal
from engine.old_referee.reading import Play, Reading, lost_frames
from engine.old_referee.spotter import Spotter
from engine.position import Position
from engine.state import State


class Finding(NamedTuple):
    """A mistake. Whether it earns a hint or a violation is a matter of time."""

    seat: Seat
    rule: str
    message: Message
    cards: Cards = ()
    secret: Message | None = None


class Turn(NamedTuple):
    """A play, and the frames by which it is judged."""

    play: Play
    later: Sequence[Play]
    seen: Frame
    """The last frame before the next play. What was amiss by then is of this turn."""
    deadline: Frame
    """The first frame that shows the play after next. What is mended by then is no violation."""


class Judge(ABC):
    """One look back over a game's frames. `audit` is called for the plays in their order."""

    game: ClassVar[Game]
    spotter: ClassVar[Spotter]

    def __init__(self, frames: Sequence[Frame], options: frozenset[str]) -> None:
        self.frames, self.options, self.last = frames, options, frames[-1]
        self.seats = tuple(self.last.teams)
        self.gaps = {frame.number for frame in frames if frame.position.gap}
        self.lost = lost_frames(self.last.marks)
        self.short_gaps = self.gaps - self.lost
        self.redrawn = [frame.number for frame in frames if frame.position.redrawn]
        self.deal = at_deal(frames)
        self.dealt = self.last.public.keys() - {mark.token for mark in self.last.marks if not mark.slide}
        """The cards that were on the board before the first play."""

    def marks(self) -> Sequence[Mark]:
        return self.last.marks

    @abstractmethod
    def board(self) -> Places:
        """The cards on the table at the deal, as a state has them."""

    @abstractmethod
    def plays_missed(self) -> int:
        """About how many plays had been made before `deal`."""

    @abstractmethod
    def guess_deal(self) -> Position:
        """The position before the missed plays, with every card that is not on the board in its deck."""

    @abstractmethod
    def next_plays(self, reading: Reading, due: Seat | None) -> Iterator[Play]:
        """The plays that could come next: one at least, unless the first mark left may be skipped."""

    @abstractmethod
    def audit(self, turn: Turn, before: State, ruled: State) -> tuple[list[Finding], State]:
        """The turn's mistakes, and the state with the cards as they came to lie."""

    def closing(self, seat: Seat) -> Play | None:
        """The seat's move after its last play, which is nobody's turn, as far as it has been made."""
        return None

    def audit_closing(self, play: Play, before: State) -> list[Finding]:
        return []

    def closing_hints(self, play: Play) -> list[Finding]:
        """What a seat that is still making its closing move should know."""
        return []

    @abstractmethod
    def is_finished(self, state: State, plays: Sequence[Play], swept: bool) -> bool:
        """Whether the game is over. Once the table is `swept`, nothing is waited for."""

    def is_secret(self, play: Play) -> bool:
        """Whether the other players have not seen the play's cards."""
        return not all(self.last.stays[token].shown for token in play.tokens)


def moved_card(token: Token, cards: Cards, source: Place, loser: Seat, frame: Frame) -> Finding:
    """Blames whoever moved the token, if a player is known to have. The cards must have been public."""
    mover = frame.stays[token].moved_by
    message = say("referee-moved-card", cards=cards, place=source)
    return Finding(mover if mover in frame.teams else loser, "moved-card", message, cards)
