"""What the games share for making sense of a saved table that has no zones and no history.

Each game's `survey` module has a function `surveyed(snapshot, namer)`, which gives it the zones it lacks.
"""

from cmath import isfinite
from collections.abc import Mapping, Sequence
from statistics import median
from typing import NamedTuple

from engine.cards import Cards, Place
from engine.timeline.geometry import Box
from tts_bridge.tts.card_naming import Namer
from tts_bridge.tts.wire.snapshot import CARD_WIDTH, Snapshot, TableObject


class Lying(NamedTuple):
    """A card or a stack of the game, outside the hands."""

    thing: TableObject
    cards: Cards
    point: complex
    """In card widths."""


def lying(snapshot: Snapshot, namer: Namer) -> tuple[list[Lying], float]:
    """What lies on the table, and a card's width."""
    found = []
    for thing in snapshot["objects"]:
        cards = tuple(filter(None, map(namer.card, thing["cards"])))
        x, z = thing["x"], thing["z"]
        if cards and not thing.get("hand") and x is not None and z is not None and isfinite(complex(x, z)):
            found.append(Lying(thing, cards, complex(x, z)))
    width = median([each.thing.get("width") or CARD_WIDTH for each in found] or [CARD_WIDTH])
    return [each._replace(point=each.point / width) for each in found], width


def moved_apart(snapshot: Snapshot, places: Mapping[Place, Sequence[Lying]], width: float) -> Snapshot:
    """The table with these places' cards face up along zones of their own, far from all else."""
    moved = [piece.thing for pieces in places.values() for piece in pieces]
    objects = [thing for thing in snapshot["objects"] if thing not in moved]
    zones = [zone for zone in snapshot["zones"] if zone["name"] not in places]
    for number, (place, pieces) in enumerate(places.items(), 1):
        axis, z = axis_of([piece.point for piece in pieces] or [0]), 1000 * number * width
        zones.append(Box(complex(0, z), 1, (axis.width + 1) * width, width).zone(place))
        for piece in pieces:
            objects.append(
                {**piece.thing, "x": axis.local(piece.point).real * width, "z": z, "face_down": False}
            )
    return {**snapshot, "objects": objects, "zones": zones}


def axis_of(points: Sequence[complex]) -> Box:
    """The line between the outermost points."""
    start = max(points, key=lambda point: abs(point - points[0]))
    end = max(points, key=lambda point: abs(point - start))
    return Box((start + end) / 2, (end - start) / abs(end - start) if end != start else 1, abs(end - start))
