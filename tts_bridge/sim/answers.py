"""What a referee should say of a simulated game, and where it said something else."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from engine.cards import Seat
from engine.game import Game
from engine.games import spec_of
from engine.log import GameLog
from engine.state import Move
from tts_bridge.sim.players.planner import ILLEGAL_MOVE, PlannedTurn
from tts_bridge.sim.simulation import Simulation

_COMMON_RULES = ("out-of-turn", "missed-draw", "extra-draw", "moved-card")
_ILLEGAL = ("illegal-play", ILLEGAL_MOVE)
_Made = tuple[int | None, Seat, Move]
"""A move with its seat, and its number if it is a play."""


def difference(simulation: Simulation, logs: Sequence[GameLog]) -> str | None:
    """The first thing in which the logs depart from what was played."""
    if len(logs) != len(simulation.games):
        return f"{len(logs)} games, expected {len(simulation.games)}"
    has_numbers = any(zone["name"].partition(":")[2].isdecimal() for zone in simulation.zones)
    for turns, log in zip(simulation.games, logs, strict=True):
        for name, found, wanted in _facts(simulation.game, turns, log, has_numbers):
            if found != wanted:
                return f"{name}: {found}, expected {wanted}"
    return None


def planted(turns: Iterable[PlannedTurn]) -> list[tuple[int, Seat, str]]:
    return sorted((turn.number, turn.seat, turn.fault) for turn in turns if turn.fault)


def reported(log: GameLog, turns: Iterable[PlannedTurn] = ()) -> list[tuple[int, Seat, str]]:
    """Where the turns have an illegal move, it may go by any rule of the game's own."""
    illegal = {(turn.number, turn.seat) for turn in turns if turn.fault == ILLEGAL_MOVE}
    found = []
    for each in log.violations:
        is_that_move = (each.turn, each.seat) in illegal and each.rule not in _COMMON_RULES
        found.append((each.turn, each.seat, ILLEGAL_MOVE if is_that_move else each.rule))
    return sorted(found)


def _facts(
    game: Game, turns: Sequence[PlannedTurn], log: GameLog, has_numbers: bool
) -> list[tuple[str, object, object]]:
    """Each with its name, what the log says, and what was so."""
    end, free = turns[-1].after, {turn.number for turn in turns if turn.fault in _ILLEGAL}
    if not spec_of(game.id).judge:  # The default referee has to guess what is only spoken.
        free |= {move.turn for move in log.moves if move.turn and move.uncertain}
    played = [(turn.number if turn.is_play else None, turn.seat, turn.move) for turn in turns if turn.move]
    logged = [(move.turn, move.seat, Move.parse(move.move)) for move in log.moves]
    score = game.score(end) if end.over else None
    moves = zip_longest(_spelt(logged, free, has_numbers), _spelt(played, free, has_numbers))
    return [
        *(("move", *pair) for pair in moves),
        ("finished", log.status == "finished", end.over),
        ("scores", log.score and log.score.totals, score and score.totals),
        ("winners", log.score and sorted(log.score.winners), score and sorted(score.winners)),
        ("violations", reported(log, turns), planted(turns)),
        ("doubtful", log.doubtful, False),
    ]


def _spelt(moves: Sequence[_Made], free: set[int], has_numbers: bool) -> list[str]:
    """Plays in order, then the other moves in any order.

    How an illegal play is written down is free, and so are the rows' numbers where the table has none.
    """
    plays, rest, rows = [], [], dict[int, int]()
    for turn, seat, move in moves:
        if not turn:
            rest.append(f"{seat} {move.verb} {' '.join(sorted(move.cards))}")
            continue
        if move.numbers and not has_numbers and turn not in free:
            move = move._replace(numbers=(rows.setdefault(move.numbers[0], len(rows) + 1), *move.numbers[1:]))
        plays.append(f"{turn} {seat} {'?' if turn in free else move}")
    return plays + sorted(rest)
