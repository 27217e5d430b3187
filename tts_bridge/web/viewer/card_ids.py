"""Numbers the cards of a log's positions, so that a page can show each one travelling.

A name is not enough for that: a game may have two of a card, and every hidden card is called `?`.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from engine.cards import UNKNOWN, Card, Place, Places, kind
from engine.timeline import Stack
from engine.timeline.identity import Slot, match_copies


class NumberedCard(NamedTuple):
    id: int
    """Counts the cards as they first appear, so it tells nothing about a hidden one."""
    card: Card


NumberedPlaces: TypeAlias = dict[Place, tuple[NumberedCard, ...]]


def number_cards(before: NumberedPlaces, places: Places, fresh_ids: Iterator[int]) -> NumberedPlaces:
    """The cards in these places, each with the id that it had before."""
    same = {
        place: lay for place, lay in before.items() if places.get(place) == tuple(each.card for each in lay)
    }
    were = {place: lay for place, lay in before.items() if place not in same}
    numbered = same | _renumber(
        were, {place: places[place] for place in places if place not in same}, fresh_ids
    )
    return {place: numbered[place] for place in places}


def _renumber(before: NumberedPlaces, places: Places, fresh_ids: Iterator[int]) -> NumberedPlaces:
    """The timeline matches copies by where they lie, so each place is given a point."""
    stacks = {
        place: Stack((), point=index, hand=place if kind(place) == "hand" else "")
        for index, place in enumerate({**before, **places})
    }
    were = {Slot(stacks[place], level): each for place in before for level, each in enumerate(before[place])}
    are = {Slot(stacks[place], level): card for place in places for level, card in enumerate(places[place])}
    ids = {slot: were.pop(slot).id for slot, card in are.items() if slot in were and were[slot].card == card}

    def match(sources: list[Slot], targets: list[Slot]) -> None:
        named = {str(were[slot].id): slot for slot in sources}
        for slot, name in match_copies(named, [slot for slot in targets if slot not in ids]).items():
            ids[slot] = were.pop(named[name]).id

    for name in dict.fromkeys(each.card for each in were.values()):
        match([slot for slot in were if were[slot].card == name], [slot for slot in are if are[slot] == name])
    match([slot for slot in were if were[slot].card == UNKNOWN], list(are))  # Those that were turned up.
    match(list(were), [slot for slot in are if are[slot] == UNKNOWN])  # Those that went out of sight.
    ids |= {slot: next(fresh_ids) for slot in are if slot not in ids}
    return {
        place: tuple(NumberedCard(ids[Slot(stacks[place], level)], card) for level, card in enumerate(cards))
        for place, cards in places.items()
    }
