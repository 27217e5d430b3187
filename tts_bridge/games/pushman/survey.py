"""Finds the rows of a saved table on which none is marked, well enough to score it.

The number of teams tells how many rows there are. Face-up heroes are joined into straight lines, the
closest first, until that many are left. Lengths are in card widths.
"""

from itertools import combinations
from statistics import median

from engine.cards import colour, kind
from engine.games.pushman.rows import is_hero
from engine.games.pushman.rules import PushMan, starters
from tts_bridge.table.survey import axis_of, lying, moved_apart
from tts_bridge.tts.card_naming import Namer
from tts_bridge.tts.wire.snapshot import Snapshot

_PILE, _BEND = 0.35, 0.6
"""How far a row's card may lie from the one under it, and from the row's line."""
_UNEVEN = 2.5
"""How many times the usual gap a gap within a row may be."""
_DOUBT = 1.15
"""Two lines that lie no further apart than this many times a gap within one may be one."""


def surveyed(snapshot: Snapshot, namer: Namer) -> Snapshot:
    """The table with its rows in zones, or as it was if they cannot be told apart."""
    pieces, width = lying(snapshot, namer)
    if any(kind(zone["name"]) == "row" for zone in snapshot["zones"]) or len(pieces) > len(PushMan.cards):
        return snapshot
    shown = [piece for piece in pieces if not piece.thing["face_down"]]
    used = [piece.point for piece in shown if not all(map(is_hero, piece.cards))]
    heroes = [piece for piece in shown if all(abs(piece.point - push) > 1 for push in used)]  # Not discards.
    teams = len({colour(card) for piece in heroes for card in piece.cards})
    lines = sorted(_lines([piece.point for piece in heroes], teams * starters(teams)), key=min)
    if len(lines) != teams * starters(teams):
        return snapshot
    rows = {f"row:{number}": [heroes[index] for index in line] for number, line in enumerate(lines, 1)}
    return moved_apart(snapshot, rows, width)


def _lines(points: list[complex], count: int) -> set[frozenset[int]]:
    line_of = {index: frozenset({index}) for index in range(len(points))}
    steps: list[float] = []
    for gap, a, b in sorted((abs(points[a] - points[b]), a, b) for a, b in combinations(line_of, 2)):
        is_enough = len(set(line_of.values())) <= count
        if gap > (_DOUBT * max(steps, default=0) if is_enough else _UNEVEN * median(steps or [1.0])):
            break
        joined = line_of[a] | line_of[b]
        if joined != line_of[a] and _is_straight([points[index] for index in joined]):
            line_of |= dict.fromkeys(joined, joined)
            steps += [gap] if gap > _PILE else []
    return set(line_of.values())


def _is_straight(points: list[complex]) -> bool:
    axis = axis_of(points)
    return all(abs(axis.local(point).imag) <= _BEND for point in points)
