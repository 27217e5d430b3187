"""Ratings by openskill's Bradley-Terry model, in which a game is a contest between each two of its players.

Its Plackett-Luce model would give those who share a win no more than those who share the second place.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

PROVISIONAL_BELOW = 10
"""A rating that rests on fewer games is marked."""
_LUCK = 150
"""How far a player's form in one game strays from their strength. The deal decides much in a card game."""
_DRIFT = 3
"""How far strength may change from one game to the next, so that an old rating can still move."""


class Rating(NamedTuple):
    mean: float = 1500
    deviation: float = 150


class Ratings:
    """Of the players of one kind of game. Give it their games in the order in which they were played."""

    def __init__(self) -> None:
        self._ratings: dict[str, Rating] = {}

    def add_game(self, places: Mapping[str, int]) -> list[Rating]:
        """Take each player's place, equal for a tie, and return their new ratings."""
        before = tuple(self._ratings.get(player) or Rating() for player in places)
        after = _rated(before, tuple(places.values())) if len(places) > 1 else before
        self._ratings.update(zip(places, after, strict=True))
        return list(after)


@lru_cache(30_000)
def _rated(before: tuple[Rating, ...], places: tuple[int, ...]) -> tuple[Rating, ...]:
    """Thanks to the cache, only the games from a new or corrected one onward are rated again."""
    from openskill.models import BradleyTerryFull

    model = BradleyTerryFull(*Rating(), beta=_LUCK, tau=_DRIFT)
    after = model.rate([[model.rating(*rating)] for rating in before], ranks=list(places))
    return tuple(Rating(team[0].mu, team[0].sigma) for team in after)
