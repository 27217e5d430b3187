"""The game log: all that is needed to rebuild every position of one game."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field

from engine.cards import Cards, Place, Seat
from engine.message import Message, Problem, say
from engine.state import Score

ANY = "any"
"""The game of a log that was recorded with no rules."""
Status = Literal["running", "finished", "unfinished", "void"]
OverrideType = Literal["dismiss", "leave", "end", "void", "bookmark", "options"]
CorrectionType = Literal[
    "confirm",
    "move",
    "dismiss",
    "reinstate",
    "player",
    "score",
    "winners",
    "finish",
    "abandon",
    "void",
    "restore",
    "undo",
]
Name = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
"""Safe as a part of a file name or a URL."""


def _on_a_clock(moment: datetime) -> datetime:
    if not 0 <= moment.timestamp() <= 1e11:
        raise ValueError("no table's clock shows this time")
    return moment


_Moment = Annotated[AwareDatetime, AfterValidator(_on_a_clock)]


class _LogPart(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Player(_LogPart):
    seat: Name
    name: str = ""
    id: str | None = None
    """Follows a person through renames. Never a Steam id."""
    team: str | None = None
    bot: str | None = None
    """The level of the bot that played this seat, or some of its moves."""


class LoggedCard(_LogPart):
    """A card as its snapshot has it."""

    id: int | None
    name: str


class LoggedMove(_LogPart):
    seat: Seat
    move: str
    turn: int | None = None
    """Numbers the plays from 1. A move that is nobody's turn, such as a keep, has none."""
    time: float = 0
    """Seconds since the game started."""
    drew: Cards = ()
    face_down: bool = False
    """The others did not see the cards of this move."""
    uncertain: bool = False
    """The recording missed this move, so it is a guess."""
    spoken: bool = False
    """It is uncertain only because the table cannot show all of it, such as a suit that is named."""
    reseated: bool = False
    """It was this seat's turn though the order of the players says otherwise: somebody came late or moved."""
    table: dict[Place, Cards] = Field(default_factory=dict)
    """Where the table came to differ from the rules' outcome: those places as they lay."""
    dealt: tuple[tuple[Place, str], ...] = ()
    """The cards that the move itself took from the deck, in order, each after the place that it went to."""
    cards: tuple[LoggedCard | None, ...] = ()
    """With no rules: its cards, null for one that the reader may not see. A big pile is only counted."""
    count: int = 0
    """With no rules: how many cards or pieces it concerns."""
    to: Seat | None = None
    """With no rules: who was passed the cards."""
    label: str = ""
    """With no rules: the name of the bag, die, counter or token."""

    @property
    def verb(self) -> str:
        return self.move.partition(" ")[0]

    @property
    def from_deck(self) -> Cards:
        return (*(card for _, card in self.dealt), *self.drew)


class Violation(_LogPart):
    seat: Seat
    rule: str
    turn: int
    message: Message
    cards: Cards = ()
    """The public cards that it concerns."""
    secret: Message | None = None
    """More, for the offender alone while the game runs, because it names a card of the hand."""
    dismissed: bool = False


class Override(_LogPart):
    """Something that the host did from the panel."""

    type: OverrideType
    turn: int
    """How many plays had been made."""
    time: float = 0
    seat: Seat | None = None


class Correction(_LogPart):
    """Something that the host put right afterwards. It names its move by time and cards, not by turn."""

    type: CorrectionType
    made: _Moment
    """Corrections that were made at one stroke have the same time, and are undone together."""
    seat: Seat | None = None
    at: float | None = None
    """When the move was made that it concerns, in seconds since 1970."""
    rule: str | None = None
    """Of the violation that it concerns."""
    cards: Cards = ()
    """That violation's public cards."""
    was: str | None = None
    """The move, the name or the status that it replaced."""
    to: str | None = None
    """The true move or name."""
    scores: dict[Seat, int] = {}
    """The totals that were typed or confirmed."""
    old_scores: dict[Seat, int] = {}
    """The totals that the typed ones replaced."""
    winners: tuple[Seat, ...] = ()
    """Those that were typed, for a game with no rules."""
    turn: int | None = None
    """For the reader: the turn that it concerns in this log."""
    undoes: _Moment | None = None
    """When the corrections were made that an `undo` takes back. A log lists neither."""


class GameLog(_LogPart):
    """One game. A card that its reader may not see is written `?`."""

    format: Literal["tts-game-log"]
    version: Literal[1]
    id: Name
    """The same whenever the same capture is judged."""
    game: str
    title: str = ""
    """The mod's name, if the game is `any`."""
    missing_game: str | None = None
    """The game that the table had chosen, if it was recorded as `any` because that is not installed."""
    by_hand: bool = False
    """It was played without the object, and the host typed its result."""
    table: str = ""
    started: _Moment
    status: Status
    simulated: bool = False
    """Bots played it."""
    joined_late: bool = False
    """The recording began in mid-game, so `deal` is the first position that it saw."""
    doubtful: bool = False
    """The referee cannot vouch for the score, and the host has yet to confirm or amend it."""
    doubt: Message | None = None
    """What the referee could not follow. It names no hidden card."""
    silent: bool = False
    """The table has chosen silence until the end, so the violations of this running game are left out."""
    options: dict[str, bool] = {}
    players: Annotated[tuple[Player, ...], Field(min_length=1)]
    """In turn order."""
    deal: dict[Place, Cards]
    moves: tuple[LoggedMove, ...]
    violations: tuple[Violation, ...] = ()
    overrides: tuple[Override, ...] = ()
    corrections: tuple[Correction, ...] = ()
    """The rest of the log shows the game with these applied."""
    entered: tuple[Correction, ...] = ()
    """The scores and winners with which it was entered, if it was `by_hand`."""
    score: Score | None = None
    """Only a finished game has one."""

    @property
    def game_name(self) -> str:
        """For a message's value `game`: the mod's name, or else the game's id."""
        return self.title or self.game

    @property
    def has_rules(self) -> bool:
        """Whether a game's rules can replay it."""
        return self.game != ANY and not self.by_hand

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(player.seat for player in self.players)

    @property
    def plays(self) -> int:
        return sum(move.turn is not None for move in self.moves)

    def require_rules(self) -> None:
        if not self.has_rules:
            raise Problem(say("any-no-rules"))

    def up_to(self, count: int) -> "GameLog":
        """The same with only its first moves, and with no score."""
        cut = self.model_copy(update={"moves": self.moves[:count], "score": None})
        violations = tuple(each for each in self.violations if each.turn <= cut.plays)
        overrides = tuple(each for each in self.overrides if each.turn <= cut.plays)
        return cut.model_copy(update={"violations": violations, "overrides": overrides})

    @property
    def standing_violations(self) -> tuple[Violation, ...]:
        return tuple(violation for violation in self.violations if not violation.dismissed)


def chosen(options: Mapping[str, bool], known: Iterable[str]) -> frozenset[str]:
    """The known options that are switched on."""
    return frozenset(name for name in known if options.get(name))
