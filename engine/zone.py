"""The measures of a table, in TTS's units."""

from typing_extensions import TypedDict

CARD_WIDTH = 2.2
"""Of a card at scale 1."""


class Zone(TypedDict):
    """A rectangle by its centre. Its width runs along (cos angle, -sin angle) in (x, z)."""

    name: str
    x: float
    z: float
    width: float
    depth: float
    angle: float
