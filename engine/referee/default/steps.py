"""A game as a chain of steps. Each explains some events, at a cost for whatever is odd about it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from engine.cards import Seat
from engine.log import LoggedMove
from engine.message import Message
from engine.referee.default.events import CardEvent
from engine.referee.judge import Finding, Play
from engine.state import State

SLIGHT = 0.05
"""Happens in every game: a card passes through a hand, or two plays come in one snapshot."""
UNSEEN = 0.15
"""A move that leaves no trace, such as passing one's turn, or a card that has yet to be picked up."""
TAKEN_BACK = 0.3
GUESSED = 0.7
"""The rules had a card elsewhere. That is likelier our misreading than a player's mistake."""
MISTAKE = 1.0
MISPLACED = 1.5
"""A move whose cards plainly lie in another place. Even an illegal move is a better explanation."""


class MadeMove(NamedTuple):
    """A move, and what is wrong with it."""

    play: Play
    logged: LoggedMove
    findings: Sequence[Finding] = ()
    hand_findings: Sequence[tuple[Finding, bool]] = ()
    """Hands of the wrong size, each with whether its owner has played from it since."""
    is_secret: bool = False
    """It would show a card that nobody has seen yet."""


class SearchStep(NamedTuple):
    state: State
    explained: frozenset[int] = frozenset()
    """The events so far, by their index."""
    cost: float = 0
    previous: SearchStep | None = None
    made: MadeMove | None = None
    leaver: Seat | None = None
    failure: Message | None = None
    """Why the game cannot be followed any further."""

    def skipping(self, events: Iterable[int], cost: float) -> SearchStep:
        """The next step, if these events were no move."""
        return SearchStep(self.state, self.explained.union(events), self.cost + cost, self)

    def dearer(self, cost: float) -> SearchStep:
        return self._replace(cost=self.cost + cost)

    def unexplained(self, events: Sequence[CardEvent]) -> Iterator[tuple[int, CardEvent]]:
        return ((index, event) for index, event in enumerate(events) if index not in self.explained)

    def backwards(self) -> Iterator[SearchStep]:
        step: SearchStep | None = self
        while step:
            yield step
            step = step.previous

    def last_made(self) -> SearchStep | None:
        return next((step for step in self.backwards() if step.made), None)
