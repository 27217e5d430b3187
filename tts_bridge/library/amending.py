"""Turns what the host asks for, in a command or on a page, into corrections that can be stored."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

from engine.corrections import standing, time_of, time_of_violation
from engine.log import Correction, CorrectionType, GameLog, LoggedMove, Violation
from engine.message import Problem, say
from tts_bridge.library.files.formats import validated
from tts_bridge.text.escape import plain_name

_LONGEST_TEXT = 100
_MOST_POINTS = 1_000_000


def correction(kind: CorrectionType, **fields: Any) -> Correction:
    return read_correction({"type": kind, **fields})


def read_correction(fields: dict[str, Any]) -> Correction:
    return validated(Correction.model_validate, fields | {"made": datetime.now(UTC)})


def fix_of(log: GameLog, move: LoggedMove, true_move: str) -> Correction:
    return correction("move", seat=move.seat, at=time_of(log, move), was=move.move, to=true_move)


def ruling_on(log: GameLog, violation: Violation, dismiss: bool) -> Correction:
    return correction(
        "dismiss" if dismiss else "reinstate",
        seat=violation.seat,
        at=time_of_violation(log, violation),
        rule=violation.rule,
        cards=violation.cards,
    )


def confirmation_of(log: GameLog) -> Correction:
    return correction("confirm", scores=log.score.totals if log.score else {})


def completed(asked: Sequence[Correction], log: GameLog, earlier: Sequence[Correction]) -> list[Correction]:
    """As one stroke on the game as it stands now. It follows all earlier ones, whatever the clock says."""
    made = max([datetime.now(UTC), *(each.made + timedelta(milliseconds=1) for each in earlier)])
    return [each.model_copy(update={"made": made, **_details(each, log, earlier)}) for each in asked]


def _details(asked: Correction, log: GameLog, earlier: Sequence[Correction]) -> dict[str, object]:
    match asked.type:
        case "finish" | "abandon":
            return {"at": time_of(log, log.moves[-1] if log.moves else None)}
        case "undo":
            return {"undoes": asked.undoes or _latest(log, earlier)}
        case "player" | "move":
            return {"to": checked_text(asked.to)}
        case "score" if any(abs(points) > _MOST_POINTS for points in asked.scores.values()):
            raise Problem(say("amend-too-many-points", most=_MOST_POINTS))
    return {}


def _latest(log: GameLog, earlier: Sequence[Correction]) -> datetime | None:
    """One that no longer fits the game is passed over, as undoing it would change nothing."""
    listed = {each.made for each in log.corrections}
    telling = [each.made for each in standing(earlier) if each.made in listed or each.type == "restore"]
    return max(telling, default=None)


def checked_text(text: str | None) -> str:
    tidy = plain_name(text or "")
    if not tidy or len(tidy) > _LONGEST_TEXT:
        raise Problem(say("amend-bad-text", most=_LONGEST_TEXT))
    return tidy
