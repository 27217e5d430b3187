"""The table as a plane. A point is a complex number: x + zj."""

from cmath import phase, rect
from collections.abc import Mapping
from math import degrees, hypot, pi, radians, tau
from typing import NamedTuple

from engine.cards import Seat
from engine.zone import Zone


class Box(NamedTuple):
    """A rectangle, with axes of its own."""

    centre: complex
    heading: complex
    """Of its width, as a unit vector."""
    width: float = 0
    depth: float = 0

    @staticmethod
    def of(zone: Zone) -> "Box":
        return Box(
            complex(zone["x"], zone["z"]), rect(1, -radians(zone["angle"])), zone["width"], zone["depth"]
        )

    def zone(self, name: str) -> Zone:
        figures = (
            self.centre.real,
            self.centre.imag,
            self.width,
            self.depth,
            -degrees(phase(self.heading)) % 360,
        )
        x, z, width, depth, angle = (round(figure, 1) for figure in figures)
        return Zone(name=name, x=x, z=z, width=width, depth=depth, angle=angle)

    def scaled(self, factor: float) -> "Box":
        return Box(self.centre * factor, self.heading, self.width * factor, self.depth * factor)

    def local(self, point: complex) -> complex:
        """How far the point is from the centre along the width, and across it."""
        return (point - self.centre) / self.heading

    def distance(self, point: complex) -> float:
        """0 for a point inside."""
        local = (point - self.centre) / self.heading
        return hypot(max(0.0, abs(local.real) - self.width / 2), max(0.0, abs(local.imag) - self.depth / 2))

    @staticmethod
    def around(points: list[complex], margin: float) -> "Box":
        """The box that holds the points, along the line between the outermost ones."""
        start = max(points, key=lambda point: abs(point - points[0]))
        span = max((point - start for point in points), key=abs)
        heading = span / abs(span) if span else 1
        local = [(point - start) / heading for point in points]
        low = complex(min(point.real for point in local), min(point.imag for point in local))
        high = complex(max(point.real for point in local), max(point.imag for point in local))
        size = high - low + complex(2 * margin, 2 * margin)
        return Box(start + (low + high) / 2 * heading, heading, size.real, size.imag)


def clockwise(chairs: Mapping[Seat, complex]) -> tuple[Seat, ...]:
    """As seen from above, beginning in the south-east."""
    middle = sum(chairs.values()) / max(1, len(chairs))
    return tuple(sorted(chairs, key=lambda seat: (-pi / 4 - phase(chairs[seat] - middle)) % tau))
