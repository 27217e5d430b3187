"""When the referee does not believe itself. People make one mistake at a time; a misreading makes many."""

from collections.abc import Sequence

from engine.log import Violation

_CLUSTER = 3
_STRETCH = 8
"""So many violations within so many turns are a misreading. Two do happen that close together."""
RECOVERY = 4
"""After so many turns that fit again, the referee has picked up from the table."""
HAND_RULES = ("missed-draw", "extra-draw")
"""Misreading these leaves the score as it is."""


def clustered(violations: Sequence[Violation]) -> list[Violation]:
    """Those that lie too close to others to be believed."""
    turns = crowded([violation.turn for violation in violations])
    return [each for each in violations if each.turn in turns]


def crowded(odd_turns: Sequence[int]) -> list[int]:
    turns = sorted(odd_turns)
    spans = [(a, b) for a, b in zip(turns, turns[_CLUSTER - 1 :], strict=False) if b - a < _STRETCH]
    return [turn for turn in turns if any(first <= turn <= last for first, last in spans)]


def is_near(turn: int, unfollowed: Sequence[int]) -> bool:
    """Whether a finding comes so soon before or after turns that were misread that it may stem from them."""
    return any(abs(turn - other) < RECOVERY for other in unfollowed)
