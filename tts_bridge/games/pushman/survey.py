"""Finds the rows of a saved table on which none is marked, well enough to score it.

The number of teams tells how many rows there are. Face-up heroes are joined into straight lines, the
closest first, until that many are left. Lengths are in card widths.
"""

from cmath import isfinite
from itertools import combinations
from statistics import median

from engine.cards import colour, kind
from engine.games.pushman.rows import is_hero
from engine.games.pushman.rules import PushMan, starters
from tts_bridge.table.geometry import Box
from tts_bridge.table.names import Namer
from tts_bridge.wire.snapshot import CARD_WIDTH, Snapshot, TableObject

_PILE, _BEND = 0.35, 0.6
"""How far a row's card may lie from the one under it, and from the row's line."""
_UNEVEN = 2.5
"""How many times the usual gap a gap within a row may be."""
_DOUBT = 1.15
"""Two lines that lie no further apart than this many times a gap within one may be one."""


def with_rows(snapshot: Snapshot, namer: Namer) -> Snapshot:
    """The table with its rows in zones, or as it was if they cannot be told apart.

    Each row is moved to a line of its own beyond the table, where no other can be taken for its end.
    """
    if any(kind(zone["name"]) == "row" for zone in snapshot["zones"]):
        return snapshot
    heroes = _laid(snapshot, namer)
    if not 0 < len(heroes) <= len(PushMan.cards):
        return snapshot
    teams = len({colour(namer.card(face) or "") for thing in heroes for face in thing["cards"]})
    width = median(thing.get("width") or CARD_WIDTH for thing in heroes)
    points = [_point(thing) / width for thing in heroes]
    lines = _lines(points, teams * starters(teams))
    if len(lines) != teams * starters(teams):
        return snapshot
    objects, zones = [thing for thing in snapshot["objects"] if thing not in heroes], []
    for number, line in enumerate(sorted(lines, key=min), 1):
        axis, z = _axis([points[index] for index in line]), 1000 * number * width
        zones.append(Box(complex(0, z), 1, (axis.width + 1) * width, width).zone(f"row:{number}"))
        for index in line:
            objects.append({**heroes[index], "x": axis.local(points[index]).real * width, "z": z})
    return {**snapshot, "objects": objects, "zones": snapshot["zones"] + zones}


def _laid(snapshot: Snapshot, namer: Namer) -> list[TableObject]:
    """The heroes that lie open. One that touches a used push card was discarded."""
    heroes: list[TableObject] = []
    used: list[TableObject] = []
    for thing in snapshot["objects"]:
        cards = [card for face in thing["cards"] if (card := namer.card(face))]
        if cards and not (thing["face_down"] or thing.get("hand")) and isfinite(_point(thing)):
            (heroes if all(map(is_hero, cards)) else used).append(thing)
    return [
        hero
        for hero in heroes
        if all(abs(_point(hero) - _point(push)) > (hero.get("width") or CARD_WIDTH) for push in used)
    ]


def _point(thing: TableObject) -> complex:
    return complex("nan") if thing["x"] is None or thing["z"] is None else complex(thing["x"], thing["z"])


def _lines(points: list[complex], count: int) -> set[frozenset[int]]:
    line_of = {index: frozenset({index}) for index in range(len(points))}
    gaps = sorted((abs(points[a] - points[b]), a, b) for a, b in combinations(line_of, 2))
    steps: list[float] = []
    for gap, a, b in gaps:
        is_enough = len(set(line_of.values())) <= count
        if gap > (_DOUBT * max(steps, default=0) if is_enough else _UNEVEN * median(steps or [1.0])):
            break
        joined = line_of[a] | line_of[b]
        if joined != line_of[a] and _is_straight([points[index] for index in joined]):
            line_of |= dict.fromkeys(joined, joined)
            steps += [gap] if gap > _PILE else []
    return set(line_of.values())


def _axis(points: list[complex]) -> Box:
    start = max(points, key=lambda point: abs(point - points[0]))
    end = max(points, key=lambda point: abs(point - start))
    return Box((start + end) / 2, (end - start) / abs(end - start) if end != start else 1, abs(end - start))


def _is_straight(points: list[complex]) -> bool:
    axis = _axis(points)
    return all(abs(axis.local(point).imag) <= _BEND for point in points)
