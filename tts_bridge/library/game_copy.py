"""Tells which logs are copies of one game, by their moves and when they were made. Ids prove nothing."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from engine.cards import UNKNOWN
from engine.log import GameLog, LoggedMove
from engine.message import Message
from tts_bridge.library.replayable import flaw_in

_ROUNDING = 2.0
"""Seconds by which two logs may differ about the time of one snapshot."""
_LEEWAY = 20
"""Seconds by which two referees may differ about when a move was made."""
_IN_A_ROW = 4
"""No two deals give this many equal moves in a row by chance."""


class GameCopy:
    """One account of a game, whole or in part: judged from a capture here, or received as a log."""

    def __init__(self, log: GameLog, is_judged: bool, whole: GameLog | None = None) -> None:
        self.log, self.is_judged = log, is_judged
        self.whole = whole or log
        """With the cards that may not be shown yet, where they are known."""
        self.times = [log.started.timestamp() + move.time for move in log.moves]
        """Of its moves, in seconds since 1970."""
        self.start = min(self.times, default=log.started.timestamp())
        self.end = max(self.times, default=self.start)

    @property
    def has_result(self) -> bool:
        return self.log.status in ("finished", "void")

    @cached_property
    def flaw(self) -> Message | None:
        return flaw_in(self.log)

    @cached_property
    def rank(self) -> tuple[object, ...]:
        """Higher for the copy that tells more. Between equals, today's referee beats a received log."""
        log = self.log
        return (
            not self.flaw,
            self.has_result,
            0 if self.has_result else last_time(log),
            not log.joined_late,
            -sum(move.uncertain for move in log.moves),
            self.has_result or log.status == "unfinished",
            self.is_judged,
            not log.doubtful,
            len(log.moves),
            log.model_dump_json(exclude={"id"}),  # So that the order of arrival never decides.
        )

    def overlaps(self, other: "GameCopy") -> bool:
        at_once = self.start <= other.end + _ROUNDING and other.start <= self.end + _ROUNDING
        return at_once and _chosen_game(self.log) == _chosen_game(other.log)

    def shared_moves(self, other: "GameCopy") -> dict[int, int]:
        """For each of its moves that the other copy has too, the index there."""
        shared = {}
        for index, (move, time) in enumerate(zip(self.log.moves, self.times, strict=True)):
            period = int(time // _LEEWAY)
            nearby = (each for near in range(period - 1, period + 2) for each in other._by_time.get(near, ()))
            same = [each for each in nearby if _is_same_move(move, other.log.moves[each])]
            distance, found = min(((abs(other.times[each] - time), each) for each in same), default=(0, None))
            if found is not None and distance <= _LEEWAY:
                shared[index] = found
        return shared

    def likeness(self, other: "GameCopy") -> int:
        """How many moves they share. 0 unless that is most of those made while both were recorded."""
        if not self.overlaps(other) or self.is_rewound_in(other) or other.is_rewound_in(self):
            return 0
        if not (self.times and other.times):
            return int(self.log.id == other.log.id)
        shared = len(self.shared_moves(other))
        return shared if 2 * shared > min(self._seen_during(other), other._seen_during(self)) else 0

    def is_rewound_in(self, other: "GameCopy") -> bool:
        """Whether the other went back into this finished game and played on: that is a second game."""
        if not (self.has_result and self.times) or last_time(other.log) <= self.times[-1] + _ROUNDING:
            return False
        last_seen = max((i for i, move in enumerate(self.log.moves) if not move.uncertain), default=None)
        came_out_the_same = _open_moves(self.log) == _open_moves(other.log)
        return not (last_seen is None or came_out_the_same or last_seen in self.shared_moves(other))

    def has_moves_of(self, other: "GameCopy") -> bool:
        """Whether they share some moves in a row, at whatever time: the clock may have been set between."""
        return self.log.game == other.log.game and not self._move_sequences.isdisjoint(other._move_sequences)

    @cached_property
    def _move_sequences(self) -> set[tuple[tuple[str, str], ...]]:
        moves = _open_moves(self.log)
        return {tuple(moves[first : first + _IN_A_ROW]) for first in range(len(moves) - _IN_A_ROW + 1)}

    def _seen_during(self, other: "GameCopy") -> int:
        return sum(
            other.start - _ROUNDING <= time <= other.end + _ROUNDING and not move.uncertain
            for move, time in zip(self.log.moves, self.times, strict=True)
        )

    @cached_property
    def _by_time(self) -> dict[int, list[int]]:
        periods = defaultdict(list)
        for index, time in enumerate(self.times):
            periods[int(time // _LEEWAY)].append(index)
        return periods


def _chosen_game(log: GameLog) -> str:
    return log.missing_game or log.game


def last_time(log: GameLog) -> float:
    return log.started.timestamp() + (log.moves[-1].time if log.moves else 0)


def best_first(copies: Iterable[GameCopy]) -> list[GameCopy]:
    copies = list(copies)
    return copies if len(copies) < 2 else sorted(copies, key=lambda copy: copy.rank, reverse=True)


def grouped_by_game(copies: Iterable[GameCopy]) -> list[list[GameCopy]]:
    """The copies of each game, the best first."""
    groups: list[list[GameCopy]] = []
    for copy in best_first(copies):
        fits = [_fit(copy, group) for group in groups]
        if any(fits):
            groups[fits.index(max(fits))].append(copy)
        else:
            groups.append([copy])
    return groups


def _fit(copy: GameCopy, group: list[GameCopy]) -> int:
    """What the referee tells apart stays apart, unless one log holds both, one after the other."""
    others = [other for other in group if copy.overlaps(other)]
    for other in others:
        if (copy.is_judged and other.is_judged) or copy.is_rewound_in(other) or other.is_rewound_in(copy):
            return 0
    return max((copy.likeness(other) for other in others), default=0)


def _is_same_move(one: LoggedMove, other: LoggedMove) -> bool:
    if one.seat != other.seat or bool(one.count) != bool(other.count):
        return False
    if UNKNOWN in one.move or UNKNOWN in other.move:
        return one.move.split()[:1] == other.move.split()[:1]
    return one.move == other.move


def _open_moves(log: GameLog) -> list[tuple[str, str]]:
    return [(move.seat, move.move) for move in log.moves if not move.face_down]
