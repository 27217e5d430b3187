"""The places that a game declares, and who may see the cards in them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from engine.cards import Place, Seat

Shape = Literal["line", "pile", "set"]
Audience = Literal["all", "owner", "nobody"]


@dataclass(frozen=True)
class PlaceSpec:
    """One kind of place. A state names it `KIND`, or `KIND:SEAT` if each seat has its own."""

    kind: str
    shape: Shape = "set"
    """A line is spread out in order, a pile is stacked with its top card first, and a set has no order."""
    per_seat: bool = False
    visible_to: Audience = "nobody"
    count: int = 0
    """If set, there are so many of them, from `KIND:1` up."""

    def fault(self) -> str | None:
        if not re.fullmatch("[a-z][a-z0-9_]*", self.kind):
            return f"The place {self.kind!r} must be one lower-case word. For one a seat, set per_seat=True."
        if self.shape not in get_args(Shape) or self.visible_to not in get_args(Audience):
            return f"The place {self.kind!r} must be a line, pile or set, visible to all, owner or nobody."
        if self.visible_to == "owner" and not self.per_seat:
            return f"The place {self.kind!r} has no owner to be visible to. Set per_seat=True."
        return None

    def names(self, seats: Sequence[Seat]) -> list[Place]:
        owners = seats if self.per_seat else range(1, self.count + 1)
        return [f"{self.kind}:{each}" for each in owners] if self.per_seat or self.count else [self.kind]


HAND = PlaceSpec("hand", "set", per_seat=True, visible_to="owner")
"""Every game has it."""
