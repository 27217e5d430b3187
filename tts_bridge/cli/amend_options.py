"""Reads the options of `amend`, and shows the game with the numbers that they use."""

import re

from engine.cards import Seat
from engine.log import Correction, GameLog
from engine.message import Problem, say
from tts_bridge.cli.output import tell
from tts_bridge.cli.show import headline, show_caveats
from tts_bridge.library.amending import correction, fix_of, ruling_on
from tts_bridge.text import render, tr
from tts_bridge.text.wording import accusation, player_name, with_names


def typed_scores(log: GameLog, texts: list[str]) -> Correction:
    scores = {}
    for text in texts:
        seat, points = _halves(text, "--score SEAT=N")
        if not re.fullmatch(r"[+-]?\d{1,9}", points):
            raise Problem(say("amend-bad-option", text=text, form="--score SEAT=N"))
        if (seat := _seat(log, seat)) in scores:
            raise Problem(say("amend-seat-twice", seat=seat))
        scores[seat] = int(points)
    return correction("score", scores=scores)


def typed_winners(log: GameLog, seats: list[str]) -> Correction:
    return correction("winners", winners=[_seat(log, seat) for seat in seats])


def naming(log: GameLog, text: str) -> Correction:
    seat, name = _halves(text, "--player SEAT=NAME")
    return correction("player", seat=_seat(log, seat), to=name)


def move_fix(log: GameLog, text: str) -> Correction:
    """A move that is nobody's turn, such as a keep, goes by its seat."""
    which, true_move = _halves(text, "--move TURN=MOVE")
    for move in log.moves:
        if which.lower() == str(move.turn or move.seat).lower():
            return fix_of(log, move, true_move.lower())
    raise Problem(say("amend-no-such-move", text=which, count=log.plays))


def ruling(log: GameLog, number: int, dismiss: bool) -> Correction:
    if not 1 <= number <= len(log.violations):
        raise Problem(say("amend-no-such-violation", number=number, count=len(log.violations)))
    return ruling_on(log, log.violations[number - 1], dismiss)


def show_game(log: GameLog) -> None:
    tell(headline(log), "bold")
    show_caveats(log)
    for number, violation in enumerate(log.violations, 1):
        told = render(with_names(accusation(violation), log))
        tell(f"{number}. {told}", "dim" if violation.dismissed else "red")
    if log.score:
        for seat, points in log.score.totals.items():
            tell(tr("bridge-board-total", who=player_name(log, seat), points=points))
        tell(with_names(log.score.why, log), "bold green")


def _halves(text: str, form: str) -> tuple[str, str]:
    left, equals, right = text.partition("=")
    if not (equals and left.strip()):
        raise Problem(say("amend-bad-option", text=text, form=form))
    return left.strip(), right.strip()


def _seat(log: GameLog, name: str) -> Seat:
    """In any letter case. The engine refuses one that the game does not have."""
    return next((seat for seat in log.seats if seat.lower() == name.lower()), name)
