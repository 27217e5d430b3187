"""Cards, seats and places are plain strings: `stars-5`, `White`, `hand:White`."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import TypeAlias

Card: TypeAlias = str
Seat: TypeAlias = str
Place: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]
Places: TypeAlias = Mapping[Place, Cards]

UNKNOWN: Card = "?"
"""Stands for a card that the reader may not see."""


@cache
def colour(card: Card) -> str:
    return card.partition("-")[0]


@cache
def rank(card: Card) -> str:
    """What follows the colour: a number, or a word such as `push`."""
    return card.partition("-")[2]


@cache
def value(card: Card) -> int:
    return int(rank(card))


@cache
def kind(place: Place) -> str:
    """`hand` for `hand:White`."""
    return place.partition(":")[0]


@cache
def owner(place: Place) -> str:
    """`White` for `hand:White`, `2` for `row:2`, and nothing for `deck`."""
    return place.partition(":")[2]


def without(cards: Iterable[Card], gone: Iterable[Card]) -> Cards:
    """Take out one copy of each card that is gone, or else an unknown card, which may be it."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
        elif UNKNOWN in left:
            left.remove(UNKNOWN)
    return tuple(left)
