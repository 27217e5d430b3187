"""How a game went, as far as its log can be believed. An index counts the moves made: 0 is the deal."""

from itertools import accumulate
from typing import NamedTuple

from engine.game import Game
from engine.games import find_game
from engine.log import GameLog, Override, Violation
from engine.message import IllegalMove, Message, Problem
from engine.replay import Step, opening, steps
from engine.state import Move, State


class ReplayedGame(NamedTuple):
    game: Game
    deal: State
    steps: list[Step]
    turns: list[int]
    """How many plays had been made, at each index."""
    fault: Message | None
    """Why the steps stop early."""

    def state(self, index: int) -> State:
        return self.steps[index - 1].after if index else self.deal

    def broke_rules(self, index: int, seat: str) -> bool:
        """Whether the move that led here was the seat's, and one that the rules refuse."""
        if not index or (step := self.steps[index - 1]).move.seat != seat:
            return False
        try:
            self.game.check(step.before, seat, Move.parse(step.move.move))
        except IllegalMove:
            return True
        return False

    def index_of(self, event: Violation | Override) -> int | None:
        """Where it is told: at its turn's play, unless a move after that, such as a keep, is the culprit."""
        indexes = [index for index, turn in enumerate(self.turns) if turn == event.turn]
        if isinstance(event, Violation):
            indexes.sort(key=lambda index: not self.broke_rules(index, event.seat))
        return indexes[0] if indexes else None


def replay_log(log: GameLog) -> ReplayedGame:
    game, fault = find_game(log.game), None
    deal, good = State(log.seats, frozenset(), {}, {}), []
    try:
        deal = opening(game, log)
        for step in steps(game, log):
            good.append(step)
    except Problem as problem:
        fault = problem.message
    turns = list(accumulate((step.move.turn is not None for step in good), initial=0))
    return ReplayedGame(game, deal, good, turns, fault)
