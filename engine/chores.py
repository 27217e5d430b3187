"""What a game may add to the chores that follow from its rules and places."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.cards import Cards
from engine.state import State


@dataclass(frozen=True)
class ChoreSpec:
    wait: float = 0
    """Seconds for which a player may add cards to a play, before the hand is refilled and the turn passes."""
    turned_at_end: Callable[[State], Cards] | None = None
    """The public cards to turn face down once the game is over."""
