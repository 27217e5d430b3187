"""What the referee asks of a game: to find the plays in a timeline, and to compare each with the table."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

from engine.cards import Cards, Place, Places, Seat
from engine.message import Message
from engine.referee.seating import Seating
from engine.state import Move, State
from engine.timeline import CardId, Frame
from engine.timeline.seats import Hands

if TYPE_CHECKING:
    from engine.spec import GameSpec

CardsByPlace: TypeAlias = Mapping[Place, Sequence[CardId]]
Stop: TypeAlias = Literal["open", "swept", "ended"]
"""Why a timeline stops: play may go on, its cards were gathered, or the host had it scored as it lies."""


class Deal(NamedTuple):
    frame: int
    """The last frame before the first play."""
    board: CardsByPlace
    """The cards that lay on the table, in the places of a state."""
    decks: CardsByPlace
    """Every other card of the game, those dealt to hands too, by its deck. The top card is first."""
    teams: Mapping[Seat, str] = {}
    late: bool = False
    """The recording began in mid-game, so this is the first position that it saw."""


class Play(NamedTuple):
    seat: Seat
    move: Move
    cards: tuple[CardId, ...]
    """The cards that left the hand."""
    at: int
    """The frame that first shows it."""
    uncertain: bool = False
    """Snapshots were lost, and this is one explanation of several, or the best of some bad ones."""
    tentative: bool = False
    """It counts only if it is the seat's turn: its card may have been put down for another reason."""
    face_down: bool = False
    """The rules let its cards stay face down. Any other play is kept out of the log until it is turned."""
    first_try: int | None = None
    """For a play that was taken back and made again or otherwise: the frame that showed the first try."""

    @property
    def began(self) -> int:
        """From when on the next player could take it to be their turn."""
        return min(self.at, self.first_try or self.at)


class Reading(NamedTuple):
    """What was played, before it is judged."""

    deal: Deal
    hands: Hands
    seating: Seating
    plays: Sequence[Play]
    finish: int | None = None
    """The frame in which the game was finished. What follows is clearing up."""
    closings: Mapping[Seat, Play] = {}
    """Each seat's move after its last play, which is nobody's turn, as far as it has been made."""
    doubt: Message | None = None
    """Why the score cannot be vouched for, whatever the plays show."""


class Turn(NamedTuple):
    """A play, and the frames by which it is judged."""

    play: Play
    later: Sequence[Play]
    seen: Frame
    """The last frame before the next play. What was amiss by then is of this turn."""
    deadline: Frame
    """The first frame that shows the play after next, or else the last. What is mended by then is a slip."""
    partly_unseen: bool = False
    """Snapshots were lost before the deadline, so what hindsight does not bear out is best ignored."""
    trusted: bool = False
    """The table is not to be asked: believing it here made the rest of the game fit worse."""


class Finding(NamedTuple):
    """A mistake. Whether it earns a hint or a violation is a matter of time."""

    seat: Seat
    rule: str
    message: Message
    cards: Cards = ()
    """The public cards that it concerns."""
    secret: Message | None = None


class Outcome(NamedTuple):
    """What the table shows of a turn."""

    findings: Sequence[Finding]
    state: State
    """The rules' outcome, but for the cards that clearly lie elsewhere."""
    doubt: Message | None = None
    """Why that state cannot be vouched for."""


Confirm: TypeAlias = Callable[[Turn, State, State], Outcome]
"""Given a turn, the state before it, and what the rules make of its move before any draw."""


class StillTable(NamedTuple):
    """A table that is seen once, with no history."""

    teams: Mapping[Seat, str]
    """The seats that played, clockwise, each with its team if the game has teams."""
    places: Places
    doubt: Message | None = None


class Judge(ABC):
    """One look back over a timeline. It is made anew whenever there are more frames, so nothing is undone."""

    def __init__(
        self,
        spec: GameSpec,
        frames: Sequence[Frame],
        options: frozenset[str] = frozenset(),
        leavers: Mapping[Seat, int] = {},
        stop: Stop = "open",
    ) -> None:
        """`leavers` says in which frame the host took a seat out."""
        self.spec, self.game, self.frames, self.last = spec, spec.rules, frames, frames[-1]
        self.options, self.leavers, self.stop = options, leavers, stop
        self.memory: dict[object, Any] = {}
        """What was left here by earlier judges that were asked the same, and whose frames begin these."""

    @abstractmethod
    def read(self) -> Reading | None:
        """None until a whole deal lies on the table."""

    @abstractmethod
    def confirmer(self, reading: Reading) -> Confirm:
        """A function that is called for the plays in their order, and so may remember what it has seen.

        It accuses only on clear evidence. For an uncertain play it takes the table as it lies.
        """

    @abstractmethod
    def as_it_lies(self) -> StillTable:
        """What the last frame alone shows."""

    def without(self, reading: Reading, play: Play) -> Reading:
        """The reading once the rules have shown that a tentative play was none."""
        return reading._replace(plays=[each for each in reading.plays if each != play])

    def may_be_finished(self) -> bool:
        """A quick look at the last frame. False spares a rewind the judging of all that it undoes."""
        return True

    def obstacle(self) -> Message | None:
        """What keeps a game from beginning with the cards as they are dealt."""
        return None

    def closing_findings(self, reading: Reading, closing: Play, before: State) -> list[Finding]:
        """The mistakes of a closing move. While the game is not finished they are hints."""
        return []

    def located(self, reading: Reading, state: State) -> CardsByPlace:
        """The physical cards of places whose order tells copies apart. Others are found by their faces."""
        return {}


def mover(card: CardId, frame: Frame, reading: Reading, otherwise: Seat) -> Seat:
    """The player who is known to have last moved a card."""
    player = reading.hands.player(frame.rest[card].moved_by, frame.number)
    return player if player in reading.seating.seats else otherwise
