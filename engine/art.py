"""The look of our cards, as plain data that both Pillow and an SVG can draw."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import cos, radians, sin
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]
Polygon: TypeAlias = tuple[Point, ...]
Symbol: TypeAlias = tuple[Polygon, ...]
"""Filled polygons within the square from -1 to 1, with y pointing down."""

PAPER = "#fbf7ee"
INK = "#20242c"
FELT = "#27493f"


@dataclass(frozen=True)
class Suit:
    """The first word of a card's name. Its symbol tells it from the others without relying on the colour."""

    fill: str
    """A colour as `#rrggbb`."""
    symbol: str
    """One of SYMBOLS."""
    spellings: tuple[str, ...] = ()
    """What else mods call it, beside its id and its names in the messages."""

    @property
    def ink(self) -> str:
        """For what is drawn on the fill."""
        r, g, b = bytes.fromhex(self.fill.removeprefix("#"))
        return INK if 0.3 * r + 0.59 * g + 0.11 * b > 150 else PAPER


@dataclass(frozen=True)
class Rank:
    """The second word of a card's name."""

    mark: str | Symbol
    """What the card shows: a letter or two, or an emblem."""
    spellings: tuple[str, ...] = ()


@dataclass(frozen=True)
class CardDesign:
    """How a game's cards look, and what mods call them."""

    suits: Mapping[str, Suit] = field(default_factory=dict)
    ranks: Mapping[str, Rank] = field(default_factory=dict)
    """Those that are not shown as their number."""
    back: str = "#33415c"
    extras: tuple[str, ...] = ()
    """Words in the nicknames of cards that come with the game but are never played."""

    def mark(self, rank: str) -> str | Symbol:
        return self.ranks[rank].mark if rank in self.ranks else rank

    def as_svg(self) -> dict[str, object]:
        """For a page to draw the cards."""
        marks = {name: rank.mark for name, rank in self.ranks.items()}
        return {
            "back": self.back,
            "suits": {
                name: {"fill": suit.fill, "ink": suit.ink, "symbol": _svg_path(SYMBOLS[suit.symbol])}
                for name, suit in self.suits.items()
            },
            "emblems": {name: _svg_path(mark) for name, mark in marks.items() if not isinstance(mark, str)},
            "letters": {name: mark for name, mark in marks.items() if isinstance(mark, str)},
        }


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
_SPADE = (
    ((0, -0.95), *_arc(0.44, 0.2, 0.48, -45, 155), *_arc(-0.44, 0.2, 0.48, 25, 225)),
    ((0, 0.1), (0.26, 0.97), (-0.26, 0.97)),
)

SYMBOLS: dict[str, Symbol] = {
    "star": (_STAR,),
    "moon": (_MOON,),
    "diamond": (_DIAMOND,),
    "drop": (_DROP,),
    "heart": (_HEART,),
    "clover": _CLOVER,
    "spade": _SPADE,
    "circle": (_arc(0, 0, 0.85),),
    "square": (((-0.75, -0.75), (0.75, -0.75), (0.75, 0.75), (-0.75, 0.75)),),
    "triangle": (((0, -0.85), (0.95, 0.8), (-0.95, 0.8)),),
}


def _svg_path(symbol: Symbol) -> str:
    """The `d` of an SVG path, for a `viewBox` of "-1 -1 2 2"."""
    return "".join("M" + "L".join(f"{x:g} {y:g}" for x, y in shape) + "Z" for shape in symbol)
