"""The frames of a game that has no rules. They hold words alone: the table view shows its cards."""

from bisect import bisect_right

from engine.any_game.steps import steps_of
from engine.art import CardDesign
from engine.log import GameLog
from engine.secrecy import log_for
from tts_bridge.text.wording import override_told, ranking
from tts_bridge.web.viewer.name_placeholders import with_placeholders
from tts_bridge.web.viewer.positions import Json


def replay_without_rules(log: GameLog) -> Json:
    """The part of a `Replay` that the rules would have given."""
    public, score = log_for(None, log), log.score if log.status == "finished" else None
    steps = steps_of(log)
    frames = [_frame(0, None)]
    for number, (step, seen) in enumerate(zip(steps, steps_of(public), strict=True), 1):
        move = {"seat": step.seat or "", "turn": number, "time": step.time, "uncertain": False}
        frames.append(
            _frame(
                number,
                move
                | {
                    "text": with_placeholders(step.message, log.seats),
                    "publicText": with_placeholders(seen.message, log.seats),
                },
            )
        )
    for override in log.overrides:
        at = bisect_right(steps, override.time, key=lambda step: step.time)
        frames[at]["overrides"].append(
            {"type": override.type, "text": with_placeholders(override_told(override, log), log.seats)}
        )
    frames[-1]["totals"] = score.totals if score else {}
    ranked = [*(ranking(None, score) if score else ()), *(score.winners if score else ()), *log.seats]
    return {
        "hasHands": log != public,
        "lowestWins": False,
        "options": [],
        "items": {},
        "places": [],
        "art": {**CardDesign().as_svg(), "cards": {}},
        "ranking": list(dict.fromkeys(ranked)),
        "result": score and {"winners": score.winners, "why": with_placeholders(score.why, log.seats)},
        "review": None,
        "frames": frames,
    }


def _frame(number: int, move: Json | None) -> Json:
    board: Json = {"places": {}, "lines": {}, "totals": {}, "played": [], "chances": {}}
    return board | {"anchor": str(number), "move": move, "violations": [], "overrides": []}
