"""A review in the terminal, and as JSON."""

from typing import Any

from rich.padding import Padding

from engine.games import spec_of
from engine.log import GameLog
from engine.message import Message, say
from engine.review.report import Decision, Grade, Review
from tts_bridge.cli.output import console, tell
from tts_bridge.cli.show import headline
from tts_bridge.cli.tables import show_table
from tts_bridge.text import render, tr
from tts_bridge.text.escape import for_terminal
from tts_bridge.text.wording import player_name

_REMARKABLE: dict[Grade, str] = {
    "great": "green",
    "inaccuracy": "cyan",
    "mistake": "yellow",
    "blunder": "red",
}


def as_worded_json(review: Review) -> dict[str, Any]:
    """Each message gets its `text` beside its key and values."""
    document = review.model_dump(mode="json")
    for decision, written in zip(review.moves, document["moves"], strict=True):
        written["explanation"]["text"] = render(decision.explanation)
        for candidate, its in zip(decision.candidates, written["candidates"], strict=True):
            its["fact"]["text"] = render(candidate.fact)
    return document


def show_review(log: GameLog, review: Review, candidates: bool) -> None:
    tell(headline(log), "bold")
    for decision in review.moves:
        _show_decision(log, decision, candidates)
    tell("")
    show_table(
        ("stats-player", "stats-accuracy", *(f"review-grade-{grade}" for grade in _REMARKABLE)),
        [
            (
                player_name(log, each.seat),
                "–" if each.accuracy is None else f"{each.accuracy:.0f}",
                *(each.grades[grade] for grade in _REMARKABLE),
            )
            for each in review.players
        ],
    )
    tell(
        say(
            "review-caveat", count=review.playouts, bots="greedy" if spec_of(review.game).kernel else "random"
        ),
        "dim",
    )


def _show_decision(log: GameLog, decision: Decision, candidates: bool) -> None:
    line = f"{decision.turn or '':>4}  " + tr(
        "show-move", who=player_name(log, decision.seat), move=decision.move
    )
    style = _REMARKABLE.get(decision.grade, "") if decision.grade else "dim"
    if decision.grade not in (None, "good"):
        line += f" · {tr(f'review-grade-{decision.grade}')}"
    if decision.loss:
        line += f" (−{decision.loss:.1%} ± {decision.error:.1%})"
    tell(line, style)
    if style:
        _show_beneath(decision.explanation)
    for each in decision.candidates if candidates else ():
        figures = {"win": f"{each.win:.1%}", "error": f"{each.error:.1%}", "score": f"{each.score:.1f}"}
        key = "review-candidate" if each.error else "review-candidate-best"
        _show_beneath(say(key, move=each.move, fact=each.fact, loss=f"{each.loss:.1%}", **figures))


def _show_beneath(message: Message) -> None:
    console().print(Padding.indent(for_terminal(render(message)), 8), style="dim")
