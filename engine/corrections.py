"""A game is what was recorded plus the host's corrections. They need nothing but the game's log."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import product
from typing import Any, TypeVar

from pydantic import BaseModel

from engine.cards import UNKNOWN, without
from engine.games import find_game
from engine.log import Correction, CorrectionType, GameLog, LoggedMove, Status, Violation
from engine.message import Problem, say
from engine.replay import final_state
from engine.secrecy import showable
from engine.state import Move
from engine.typed_scores import true_score, typed_score

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)

_NEAR = 60
"""Seconds by which another judging may shift a move, or put a violation at a neighbouring turn."""
_VOUCHING = ("confirm", "move", "score", "finish")
"""After one of these, the score is the host's and no longer in doubt."""


def standing(corrections: Sequence[Correction]) -> list[Correction]:
    """Those that were not undone."""
    undone = {each.undoes for each in corrections}
    return [each for each in corrections if each.type != "undo" and each.made not in undone]


def corrected(log: GameLog, corrections: Sequence[Correction]) -> GameLog:
    """The recorded game with the corrections that fit it. A new judging may have made some needless."""
    corrections = standing(corrections)
    voiding = [each for each in corrections if each.type in ("void", "restore")]
    others = [each for each in corrections if each not in voiding]
    is_void = bool(voiding) and voiding[-1].type == "void"
    for correction in (*others, voiding[-1]) if is_void else (*voiding[-1:], *others):
        with suppress(Problem):
            log = _with_correction(log, correction)
    return log


def require_fit(log: GameLog, earlier: Sequence[Correction], new: Correction) -> None:
    """Raise Problem, with the reason, unless the recorded game can take one more correction."""
    current = corrected(log, earlier)
    if new.type == "undo":
        if not any(each.made == new.undoes for each in standing(earlier)):
            raise Problem(say("amend-nothing-to-undo"))
    elif new.type != "restore" or current.status != "void":
        _with_correction(current, new)
    elif log.status == "void":
        _with_correction(log, new)


def as_recorded(log: GameLog) -> GameLog:
    """A corrected log without its corrections. A game that they ended stays over, as its hands are out."""
    if not log.corrections:
        return log
    is_doubtful = log.doubtful or (bool(log.doubt) and any(it.type in _VOUCHING for it in log.corrections))
    corrections, log = log.corrections, _changed(log, corrections=(), doubtful=is_doubtful)
    for correction in reversed(corrections):
        with suppress(Problem):
            log = _reverted(log, correction)
    return _scored(log)


def time_of(log: GameLog, move: LoggedMove | None) -> float:
    """In seconds since 1970. Without a move, the game's start."""
    return round(log.started.timestamp() + (move.time if move else 0), 1)


def time_of_violation(log: GameLog, violation: Violation) -> float:
    return time_of(log, next((move for move in log.moves if move.turn == violation.turn), None))


def _with_correction(log: GameLog, correction: Correction) -> GameLog:
    """Apply one correction and list it. Raise Problem, with the reason, if it does not fit the game."""
    if log.status == "void" and correction.type != "restore":
        raise Problem(say("amend-is-void"))
    if correction.type in ("move", "dismiss", "reinstate", "player"):
        _require_seats(log, [correction.seat or ""])
    log, details = _APPLY[correction.type](log, correction)
    is_doubtful = log.doubtful and correction.type not in _VOUCHING
    log = _changed(log, corrections=(*log.corrections, _changed(correction, **details)), doubtful=is_doubtful)
    return _scored(log) if correction.type in ("move", "score", "winners", "finish", "restore") else log


_Applied = tuple[GameLog, dict[str, Any]]
"""The changed log, and what the listed correction is to say of the change."""


def _confirm(log: GameLog, correction: Correction) -> _Applied:
    if log.status == "running":
        raise Problem(say("amend-still-running"))
    if not log.doubtful:
        raise Problem(say("amend-no-doubt"))
    if correction.scores != (log.score.totals if log.score else {}):
        raise Problem(say("amend-outdated"))
    return log, {}


def _fix_move(log: GameLog, correction: Correction) -> _Applied:
    """Not while the game runs: a refusal would tell what is in a hand."""
    log.require_rules()
    if log.status == "running":
        raise Problem(say("amend-still-running"))
    same = [
        i for i, move in enumerate(log.moves) if (move.seat, move.move) == (correction.seat, correction.was)
    ]
    index = _nearest(same, lambda each: time_of(log, log.moves[each]), correction)
    old, new = Move.parse(log.moves[index].move), Move.parse(correction.to or "")
    if old == new:
        raise Problem(say("amend-no-change"))
    if UNKNOWN in new.cards:
        raise Problem(say("log-unknown-card", name=UNKNOWN, game=log.game))
    problems = []
    for moves in _ways_to_fix(log.moves, index, new):
        try:
            return _scored(_changed(log, moves=moves)), {"to": str(new), "turn": moves[index].turn}
        except Problem as problem:
            problems.append(problem)
    raise problems[0]


def _ways_to_fix(moves: Sequence[LoggedMove], index: int, new: Move) -> Iterator[tuple[LoggedMove, ...]]:
    """The plainest first. Later moves may rest on the table as it was seen, or on this being a guess."""
    old = moves[index]
    for later in (moves[index + 1 :], _traded(moves[index + 1 :], old, new)):
        for uncertain, table in product((False, old.uncertain), (old.table, {})):
            yield (*moves[:index], _changed(old, move=str(new), uncertain=uncertain, table=table), *later)


def _traded(later: Sequence[LoggedMove], old: LoggedMove, new: Move) -> list[LoggedMove]:
    """Where the seat was seen to play a card later that it truly played now, it played the other one."""
    before = Move.parse(old.move).cards
    trades = dict(zip(without(new.cards, before), without(before, new.cards), strict=False))
    moves = []
    for logged in later:
        move = Move.parse(logged.move)
        if logged.seat == old.seat:
            move = move._replace(cards=tuple(trades.pop(card, card) for card in move.cards))
        moves.append(_changed(logged, move=str(move)))
    return moves


def _rule_on_violation(log: GameLog, correction: Correction) -> _Applied:
    alike = [each for each in log.violations if (each.seat, each.rule) == (correction.seat, correction.rule)]
    same_cards = [each for each in alike if each.cards == correction.cards]
    meant = _nearest(same_cards or alike, lambda each: time_of_violation(log, each), correction)
    if meant.dismissed == (correction.type == "dismiss"):
        raise Problem(say("amend-no-change"))
    ruled = _changed(meant, dismissed=not meant.dismissed)
    violations = tuple(ruled if each is meant else each for each in log.violations)
    return _changed(log, violations=violations), {"turn": meant.turn}


def _name_player(log: GameLog, correction: Correction) -> _Applied:
    """The id goes, as it belongs to whoever was taken to sit there."""
    old = next(player for player in log.players if player.seat == correction.seat)
    if old.name == correction.to:
        raise Problem(say("amend-no-change"))
    new = _changed(old, name=correction.to or "", id=None)
    return _changed(log, players=tuple(new if each is old else each for each in log.players)), {
        "was": old.name
    }


def _type_scores(log: GameLog, correction: Correction) -> _Applied:
    if log.status != "finished":
        raise Problem(say("amend-not-finished"))
    _require_seats(log, correction.scores)
    totals = log.score.totals if log.score else {}
    if log.has_rules and (left := [seat for seat in correction.scores if seat not in totals]):
        raise Problem(say("amend-seat-left", seat=left[0]))
    if not correction.scores:
        raise Problem(say("amend-no-change"))
    return log, {"old_scores": {seat: totals[seat] for seat in correction.scores if seat in totals}}


def _type_winners(log: GameLog, correction: Correction) -> _Applied:
    """With none, the totals decide again."""
    if log.has_rules:
        raise Problem(say("any-rules-decide"))
    if log.status != "finished":
        raise Problem(say("amend-not-finished"))
    _require_seats(log, correction.winners)
    return log, {"winners": tuple(seat for seat in log.seats if seat in correction.winners)}


def _end(log: GameLog, correction: Correction) -> _Applied:
    """What is played afterwards is left out, unless it brings the game to its real end."""
    if log.status == "finished":
        raise Problem(say("amend-is-finished"))
    count = len(log.moves)
    while count > 1 and correction.at and time_of(log, log.moves[count - 1]) > correction.at + 1:
        count -= 1
    status: Status = "finished" if correction.type == "finish" else "unfinished"
    ended = _changed(log.up_to(count), status=status)
    is_scored = status == "finished" and log.has_rules
    if is_scored and len(final_state(find_game(log.game), log.up_to(count)).seats) < 2:
        raise Problem(say("amend-one-player"))
    return ended, {"was": log.status, "turn": ended.plays}


def _void(log: GameLog, correction: Correction) -> _Applied:
    """A running game may be restored and played on, so its hands stay hidden."""
    return _changed(showable(log), status="void", score=None), {"was": log.status}


def _restore(log: GameLog, correction: Correction) -> _Applied:
    """For a game that was voided at the table."""
    if log.status != "void":
        raise Problem(say("amend-not-void"))
    is_ended = any(override.type == "end" for override in log.overrides)
    if log.has_rules:
        state = final_state(find_game(log.game), log)
        is_ended = (is_ended or state.over) and len(state.seats) > 1
    return _changed(log, status="finished" if is_ended else "unfinished"), {}


_APPLY: dict[CorrectionType, Callable[[GameLog, Correction], _Applied]] = {
    "confirm": _confirm,
    "move": _fix_move,
    "dismiss": _rule_on_violation,
    "reinstate": _rule_on_violation,
    "player": _name_player,
    "score": _type_scores,
    "winners": _type_winners,
    "finish": _end,
    "abandon": _end,
    "void": _void,
    "restore": _restore,
}


def _reverted(log: GameLog, correction: Correction) -> GameLog:
    match correction.type:
        case "move" | "player" if correction.seat in log.seats:
            opposite = _changed(correction, was=correction.to, to=correction.was)
            return _APPLY[correction.type](log, opposite)[0]
        case "dismiss" | "reinstate":
            opposite = _changed(correction, type="dismiss" if correction.type == "reinstate" else "reinstate")
            return _rule_on_violation(log, opposite)[0]
        case "finish":
            return _changed(log, status="unfinished")
        case "void" if correction.was in ("running", "finished", "unfinished"):
            return _changed(log, status=correction.was)
        case "restore":
            return _changed(log, status="void")
    return log


def _scored(log: GameLog) -> GameLog:
    """With the score that its moves and the typed totals give. Raise Problem unless it replays."""
    if not log.has_rules:
        return _changed(log, score=typed_score(log) if log.status == "finished" else None)
    game = find_game(log.game)
    state = final_state(game, _changed(log, status="unfinished"))
    return _changed(log, score=true_score(game, state, log) if log.status == "finished" else None)


def _nearest(candidates: Iterable[T], time: Callable[[T], float], correction: Correction) -> T:
    distances = [(abs(time(each) - (correction.at or 0)), each) for each in candidates]
    if not (near := [pair for pair in distances if pair[0] <= _NEAR]):
        raise Problem(say("amend-outdated"))
    return min(near, key=lambda pair: pair[0])[1]


def _require_seats(log: GameLog, seats: Iterable[str]) -> None:
    if strange := [seat for seat in seats if seat not in log.seats]:
        raise Problem(say("amend-no-such-seat", name=strange[0][:40], known=log.seats))


def _changed(model: M, **fields: object) -> M:
    return model.model_copy(update=fields)
