"""The moves, violations and hints of one hearing, kept so that the log always replays."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.cards import Cards, Seat
from engine.game import Game
from engine.log import LoggedMove, Violation
from engine.message import IllegalMove, Message
from engine.old_referee.judge import Finding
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


class Minutes:
    def __init__(self, game: Game, state: State, plays: int, joined_late: bool) -> None:
        self.state = state
        self.moves: list[LoggedMove] = []
        self.violations: list[Violation] = []
        self.hints: list[Hint] = []
        self.turn = 0
        """How many plays have been written down."""
        self.latest: dict[Seat, int] = {}
        """Each seat's latest turn."""
        self.sound: int | None = None
        """How many moves come before one that is illegal but may yet be mended. A log stops there."""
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
        self.latest[logged.seat] = self.turn
        self.state = advance(self._game, self.state, logged).after

    def _replays(self, logged: LoggedMove) -> bool:
        seat = logged.seat
        if self._irregular and (logged.turn is None or self.state.has_had_last_turn(seat)):
            return True
        if any((violation.seat, violation.turn) == (seat, self.turn) for violation in self.violations):
            return True
        try:
            require_legal(self._game, self.state, logged, fresh=self._irregular or seat not in self.latest)
        except IllegalMove:
            return False
        return self._irregular or not logged.table
