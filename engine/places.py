"""The places that a game declares, and who may see the cards in them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from engine.cards import Place, Seat


@dataclass(frozen=True)
class PlaceSpec:
    """One kind of place. A state names it `KIND`, or `KIND:SEAT` if each seat has its own."""

    kind: str
    shape: Literal["line", "pile", "set"] = "set"
    """A line is spread out in order, a pile is stacked with its top card first, and a set has no order."""
    per_seat: bool = False
    visible_to: Literal["all", "owner", "nobody"] = "nobody"

    def names(self, seats: Sequence[Seat]) -> list[Place]:
        return [f"{self.kind}:{seat}" for seat in seats] if self.per_seat else [self.kind]


HAND = PlaceSpec("hand", "set", per_seat=True, visible_to="owner")
"""Every game has it."""
