"""Push Man's rows in a state: `row:2` has the visible cards, `under:2:0` those beneath its first."""

from collections.abc import Sequence

from engine.cards import Card, Cards, Place, Places, kind, owner, rank, value
from engine.state import State


def is_hero(card: Card) -> bool:
    return rank(card).isdecimal()


def row_numbers(state: State) -> list[int]:
    return sorted(
        int(owner(place)) for place, cards in state.places.items() if kind(place) == "row" and cards
    )


def piles(state: State, row: int) -> list[Cards]:
    """The row from the centre outward, each pile from its bottom to its visible card."""
    return [(*state.at(f"under:{row}:{index}"), top) for index, top in enumerate(state.at(f"row:{row}"))]


def row_places(row: int, laid: Sequence[Cards]) -> dict[Place, Cards]:
    under = {f"under:{row}:{index}": pile[:-1] for index, pile in enumerate(laid) if len(pile) > 1}
    return {f"row:{row}": tuple(pile[-1] for pile in laid), **under}


def with_piles(state: State, row: int, laid: Sequence[Cards]) -> State:
    beneath = f"under:{row}:"
    rest = {place: cards for place, cards in state.places.items() if not place.startswith(beneath)}
    return state._replace(places=rest | row_places(row, laid))


def laid_on(places: Places, row: int, cards: Cards) -> dict[Place, Cards]:
    """The places after heroes are laid at a row's end. The first covers an end of its own number."""
    place = f"row:{row}"
    visible = places.get(place, ())
    if not visible or value(cards[0]) != value(visible[-1]):
        return {**places, place: visible + cards}
    under = f"under:{row}:{len(visible) - 1}"
    return {**places, place: visible[:-1] + cards, under: places.get(under, ()) + visible[-1:]}


def pushed(places: Places, row: int, hidden: int) -> dict[Place, Cards]:
    """The places after a row's end has slid over so many cards."""
    after, visible = dict(places), places.get(f"row:{row}", ())
    start = max(0, len(visible) - 1 - hidden)
    pile: Cards = ()
    for index in range(start, len(visible)):
        pile += (*after.pop(f"under:{row}:{index}", ()), visible[index])
    after[f"row:{row}"] = visible[:start] + visible[-1:]
    if len(pile) > 1:
        after[f"under:{row}:{start}"] = pile[:-1]
    return after
