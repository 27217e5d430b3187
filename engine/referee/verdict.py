"""The moves, violations and hints of one game, written down so that the log always replays."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.cards import Cards, Places, Seat
from engine.game import Game
from engine.log import LoggedMove, Violation
from engine.message import IllegalMove, Message
from engine.referee.judge import Finding, Judge, Play, Reading
from engine.replay import advance, require_legal
from engine.state import State


class Hint(NamedTuple):
    """A mistake that can still be mended."""

    seat: Seat
    rule: str
    turn: int
    message: Message
    """For that seat alone."""
    cards: Cards
    """The public cards that it concerns."""
    overdue: bool
    """The next player has moved already."""


class Verdict(NamedTuple):
    judge: Judge
    reading: Reading
    deal: Places
    plays: Sequence[Play]
    moves: Sequence[LoggedMove]
    """Up to one that is illegal but may yet be mended."""
    violations: Sequence[Violation]
    hints: Sequence[Hint]
    state: State
    latest: tuple[State, LoggedMove] | None
    """The latest play, legal or not, and the state before it."""
    doubt: Message | None = None
    """Why the score cannot be vouched for."""
    is_lost: bool = False
    """The latest turns could not be followed."""

    @property
    def finished(self) -> bool:
        return self.reading.finish is not None and len(self.state.seats) > 1


class ScoreSheet:
    def __init__(self, game: Game, state: State, plays: int, joined_late: bool) -> None:
        self.state = state
        self.moves: list[LoggedMove] = []
        self.violations: list[Violation] = []
        self.hints: list[Hint] = []
        self.turn = 0
        """How many plays have been written down."""
        self.last_turn: dict[Seat, int] = {}
        self.latest: tuple[State, LoggedMove] | None = None
        self.last_round: tuple[int, Seat, bool] | None = None
        """After whose turn the last round began, and whether that was for an empty deck."""
        self.sound: int | None = None
        """How many moves come before one that is illegal but may yet be mended."""
        self._game, self._plays, self._irregular = game, plays, joined_late

    def report(self, findings: Iterable[Finding], turn: int, is_settled: bool) -> None:
        for seat, rule, message, cards, secret in findings:
            if is_settled:
                self._irregular = True
                self.violations.append(
                    Violation(seat=seat, rule=rule, turn=turn, message=message, cards=cards, secret=secret)
                )
            else:
                self.hints.append(Hint(seat, rule, turn, secret or message, cards, turn < self._plays))

    def write(self, logged: LoggedMove, is_settled: bool) -> None:
        """What the rules refuse, and no violation accounts for, is written down as uncertain."""
        self.turn = logged.turn or self.turn
        if not (logged.uncertain or self._replays(logged)):
            if is_settled:
                logged = logged.model_copy(update={"uncertain": True})
            elif self.sound is None:
                self.sound = len(self.moves)
        self._irregular |= logged.uncertain
        self.moves.append(logged)
        self.last_turn[logged.seat] = self.turn
        self.latest = (self.state, logged) if logged.turn else self.latest
        self.state = advance(self._game, self.state, logged).after
        if self.state.last_turns is not None and not self.last_round:
            self.last_round = self.turn, logged.seat, not self.state.at(self._game.deck(logged.seat))

    def let_leave(self, seat: Seat) -> None:
        self.state, self._irregular = self._game.leave(self.state, seat), True

    def _replays(self, logged: LoggedMove) -> bool:
        seat = logged.seat
        if self._irregular and (logged.turn is None or self.state.has_had_last_turn(seat)):
            return True
        if any((violation.seat, violation.turn) == (seat, self.turn) for violation in self.violations):
            return True
        try:
            require_legal(self._game, self.state, logged, fresh=self._irregular or seat not in self.last_turn)
        except IllegalMove:
            return False
        return self._irregular or not logged.table
