"""Follows each card from one position to the next, so that a page can show it travelling.

A name is not enough for that: a game may have two of a card, and every hidden card is called `?`.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from engine.cards import UNKNOWN, Card, Place, Places


class NumberedCard(NamedTuple):
    id: int
    """Counts the cards as they first appear, so it tells nothing about a hidden one."""
    card: Card


NumberedPlaces: TypeAlias = dict[Place, tuple[NumberedCard, ...]]

_LIKENESS: tuple[Callable[[bool, Card, Card], bool], ...] = (
    lambda stayed, was, now: stayed and was == now,
    lambda stayed, was, now: was == now,
    lambda stayed, was, now: UNKNOWN in (was, now),
)
"""Ways in which a card may be an earlier one, the likeliest first."""


def follow(before: NumberedPlaces, places: Places, fresh_ids: Iterator[int]) -> NumberedPlaces:
    """The cards in these places, each with the id that it had before."""
    same = {
        place: pieces
        for place, pieces in before.items()
        if places.get(place) == tuple(piece.card for piece in pieces)
    }
    loose = [(place, piece) for place in before if place not in same for piece in before[place]]
    slots = {
        (place, index): card
        for place in places
        if place not in same
        for index, card in enumerate(places[place])
    }
    ids: dict[tuple[Place, int], int] = {}
    for alike in _LIKENESS:
        for slot, card in slots.items():
            matches = (old for old in loose if alike(old[0] == slot[0], old[1].card, card))
            if slot not in ids and (match := next(matches, None)):
                loose.remove(match)
                ids[slot] = match[1].id
    ids |= {slot: next(fresh_ids) for slot in slots if slot not in ids}
    return {
        place: same.get(place)
        or tuple(NumberedCard(ids[place, index], card) for index, card in enumerate(cards))
        for place, cards in places.items()
    }
