"""The host's last word."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import Seat
from engine.log import OverrideType, Violation


class Order(NamedTuple):
    """Something that the host pressed."""

    type: OverrideType
    seat: Seat | None = None
    rule: str | None = None
    turn: int | None = None

    def dismisses(self, violation: Violation) -> bool:
        return self == ("dismiss", violation.seat, violation.rule, violation.turn)

    def pinned(self, standing: Sequence[Violation]) -> "Order | None":
        """A dismissal with its violation named, which is the latest if it names none."""
        meant = [violation for violation in standing if self.rule is None or self.dismisses(violation)]
        return Order("dismiss", meant[-1].seat, meant[-1].rule, meant[-1].turn) if meant else None


class Given(NamedTuple):
    """An order, and when it was given."""

    order: Order
    frame: int
    time: float
