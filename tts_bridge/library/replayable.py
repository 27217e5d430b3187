"""The library stores no log that `check` would refuse, whatever the referee makes of a table."""

from contextlib import suppress

from engine.games import find_game
from engine.log import GameLog
from engine.message import Message, Problem, say
from engine.replay import final_state, opening, steps
from engine.state import Score
from engine.typed_scores import typed_score


def require_known_game(log: GameLog) -> None:
    if log.has_rules:
        find_game(log.game)


def require_sound(log: GameLog) -> None:
    """Raise Problem if a move or the score has been edited. With no rules only the score can be checked."""
    if log.has_rules:
        final_state(find_game(log.game), log)
    elif _result(log.score) != _result(typed_score(log) if log.status == "finished" else None):
        raise Problem(say("any-wrong-score"))


def _result(score: Score | None) -> object:
    return score and (score.totals, score.winners)


def flaw_in(log: GameLog) -> Message | None:
    """Why `check` would refuse the log."""
    try:
        require_sound(log)
    except Problem as problem:
        return problem.message
    return None


def replayable(log: GameLog) -> GameLog | None:
    """The log, or else as much of it as the rules can account for, with no result."""
    if not flaw_in(log):
        return log
    game, sound = find_game(log.game), 0
    with suppress(Problem):
        opening(game, log)
        for _ in steps(game, log):
            sound += 1
    status = "unfinished" if log.status == "finished" else log.status
    doubt = say("records-cut-short", count=sound)
    cut = log.up_to(sound).model_copy(update={"status": status, "doubtful": True, "doubt": doubt})
    return cut if sound and not flaw_in(cut) else None
