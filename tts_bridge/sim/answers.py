"""What a referee should say of a simulated game, and where it said something else."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, TypeAlias

from engine.game import Game
from engine.log import GameLog
from engine.state import Move
from tts_bridge.sim.simulation import Evening
from tts_bridge.sim.players.planner import Turn

Answer: TypeAlias = dict[str, Any]
"""One game, in the form that `check --json` prints."""


def expected(evening: Evening) -> list[Answer]:
    return [_plotted(evening.game, turns) for turns in evening.games]


def difference(evening: Evening, logs: Sequence[GameLog]) -> str | None:
    """The first thing in which the logs depart from what was played."""
    if len(logs) != len(evening.games):
        return f"{len(logs)} games, expected {len(evening.games)}"
    for turns, log in zip(evening.games, logs, strict=True):
        answer = _plotted(evening.game, turns)
        free = {turn.number for turn in turns if turn.fault == "illegal-play"}
        played = [
            (turn.number if turn.is_play else None, turn.seat, turn.move) for turn in turns if turn.move
        ]
        logged = [(move.turn, move.seat, Move.parse(move.move)) for move in log.moves]
        facts = [
            *(("move", *pair) for pair in zip_longest(_spelt(logged, free), _spelt(played, free))),
            ("finished", log.status == "finished", answer["finished"]),
            ("scores", log.score and log.score.totals, answer.get("scores")),
            ("winners", log.score and sorted(log.score.winners), answer.get("winners")),
            (
                "violations",
                sorted((each.turn, each.seat, each.rule) for each in log.violations),
                sorted((turn.number, turn.seat, turn.fault) for turn in turns if turn.fault),
            ),
        ]
        for name, found, wanted in facts:
            if found != wanted:
                return f"{name}: {found}, expected {wanted}"
    return None


def _plotted(game: Game, turns: Sequence[Turn]) -> Answer:
    end = turns[-1].after
    answer: Answer = {
        "game": game.id,
        "finished": end.over,
        "moves": [{"seat": turn.seat, "move": str(turn.move)} for turn in turns if turn.move],
        "violations": [
            {"seat": turn.seat, "rule": turn.fault, "turn": turn.number} for turn in turns if turn.fault
        ],
    }
    if end.over:
        score = game.score(end)
        answer |= {"scores": score.totals, "winners": sorted(score.winners)}
    return answer


def _spelt(moves: Sequence[tuple[int | None, str, Move | None]], free: set[int]) -> list[str]:
    """Plays in order, then the other moves in any order. How an illegal play is written down is free."""
    plays = [f"{turn} {seat} {'?' if turn in free else move}" for turn, seat, move in moves if turn]
    rest = [
        f"{seat} {move.verb} {' '.join(sorted(move.cards))}"
        for turn, seat, move in moves
        if move and not turn
    ]
    return plays + sorted(rest)
