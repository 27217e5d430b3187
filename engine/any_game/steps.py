"""A log with no rules, in plain words. It names no card that the log has blanked."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.cards import Seat
from engine.log import GameLog, LoggedCard, LoggedMove
from engine.message import Message, say

_DEALING = 5
"""The draws of one deal follow each other within so many seconds."""


class WordedStep(NamedTuple):
    time: float
    """Of its last move."""
    seat: Seat | None
    message: Message


def steps_of(log: GameLog) -> list[WordedStep]:
    """One for each move, but one for a whole deal."""
    steps = []
    for run in _runs_of_draws(log.moves):
        seats = tuple(dict.fromkeys(move.seat for move in run))
        if len(seats) > 1:
            deal = say("any-step-deal", count=sum(move.count for move in run), seats=seats)
            steps.append(WordedStep(run[-1].time, None, deal))
        else:
            steps += (WordedStep(move.time, move.seat or None, _worded(move)) for move in run)
    return steps


def _runs_of_draws(moves: Sequence[LoggedMove]) -> Iterator[list[LoggedMove]]:
    """Any other move is a run of its own."""
    run: list[LoggedMove] = []
    for move in moves:
        if run and not (move.verb == run[-1].verb == "draw" and move.time - run[-1].time <= _DEALING):
            yield run
            run = []
        run.append(move)
    if run:
        yield run


def _worded(move: LoggedMove) -> Message:
    who = say("word-seat", seat=move.seat) if move.seat else say("any-somebody")
    if move.cards and all(move.cards):
        what = say("any-cards", names=tuple(_name(card) for card in move.cards if card))
    else:
        what = say("any-count", count=move.count)
    return say(
        f"any-step-{move.verb}",
        who=who,
        what=what,
        to_seat=move.to or "",
        label=move.label,
        named="yes" if move.label else "no",
        count=move.count,
        shown=tuple(move.move.split()[1:]) if not move.cards else (),
    )


def _name(card: LoggedCard) -> str:
    return card.name or f"#{card.id}"
