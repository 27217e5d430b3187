"""The look of our cards, as plain data that both Pillow and an SVG can draw."""

from collections.abc import Iterable, Mapping
from math import cos, radians, sin
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]
Polygon: TypeAlias = tuple[Point, ...]
Symbol: TypeAlias = tuple[Polygon, ...]
"""Filled polygons within the square from -1 to 1, with y pointing down."""

PAPER = "#fbf7ee"
INK = "#20242c"
FELT = "#27493f"


class Suit(NamedTuple):
    """A colour of cards. Its symbol tells it from the others without relying on the colour."""

    fill: str
    ink: str
    """For what is drawn on the fill."""
    symbol: Symbol


class Art(NamedTuple):
    """What a game adds to the suits. Its `art` module has one, named ART."""

    back: str
    """The colour of the cards' back."""
    emblems: Mapping[str, Symbol]
    """What stands in place of the number, for each rank that is a word."""


def polygon(points: Iterable[Point]) -> Polygon:
    return tuple((round(x, 3), round(y, 3)) for x, y in points)


def _arc(x: float, y: float, radius: float, start: float = 0, end: float = 360) -> Polygon:
    """Degrees run clockwise from the right."""
    steps = round(abs(end - start) / 10)
    angles = [radians(start + (end - start) * step / steps) for step in range(steps + 1)]
    return polygon((x + radius * cos(angle), y + radius * sin(angle)) for angle in angles)


_STAR = polygon(
    (reach * sin(radians(36 * corner)), 0.09 - reach * cos(radians(36 * corner)))
    for corner, reach in enumerate((1.05, 0.52) * 5)
)
_MOON = (*_arc(0.05, 0, 0.95, 17, 283), *_arc(0.42, -0.22, 0.73, 257, 43))
_DIAMOND = ((0, -1), (0.8, 0), (0, 1), (-0.8, 0))
_DROP = ((0, -1), *_arc(0, 0.28, 0.72, -34, 214))
_HEART = ((0, 0.92), *_arc(-0.46, -0.32, 0.52, 135, 332), *_arc(0.46, -0.32, 0.52, 208, 405))
_CLOVER = (
    _arc(0, -0.5, 0.46),
    _arc(-0.5, 0.18, 0.46),
    _arc(0.5, 0.18, 0.46),
    _arc(0, 0, 0.25),
    ((0, 0), (0.26, 0.97), (-0.26, 0.97)),
)

SUITS = {
    "yellow": Suit("#f2b92b", INK, (_STAR,)),
    "purple": Suit("#7a45a8", PAPER, (_MOON,)),
    "black": Suit("#30343d", PAPER, (_DIAMOND,)),
    "blue": Suit("#1f6cbf", PAPER, (_DROP,)),
    "red": Suit("#c9362f", PAPER, (_HEART,)),
    "green": Suit("#247c4b", PAPER, _CLOVER),
}


def svg_path(symbol: Symbol) -> str:
    """The `d` of an SVG path, for a `viewBox` of "-1 -1 2 2"."""
    return "".join("M" + "L".join(f"{x:g} {y:g}" for x, y in shape) + "Z" for shape in symbol)
