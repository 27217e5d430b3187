"""What the host pressed on the panel."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import Seat
from engine.log import OverrideType, Violation


class HostEvent(NamedTuple):
    type: OverrideType
    seat: Seat | None = None
    rule: str | None = None
    turn: int | None = None
    time: float = 0
    frame: int = 0
    """The latest frame when it was pressed."""

    def dismisses(self, violation: Violation) -> bool:
        return self[:4] == ("dismiss", violation.seat, violation.rule, violation.turn)

    def pinned(self, standing: Sequence[Violation]) -> "HostEvent | None":
        """A dismissal with its violation named, which is the latest if it names none."""
        meant = [violation for violation in standing if self.rule is None or self.dismisses(violation)]
        if not meant:
            return None
        return self._replace(seat=meant[-1].seat, rule=meant[-1].rule, turn=meant[-1].turn)
