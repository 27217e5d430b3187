"""The rows of a table that is seen once, with no history: a save, or a game that was joined late."""

from collections.abc import Collection, Container, Sequence
from itertools import combinations, count, pairwise
from statistics import median
from typing import NamedTuple, TypeAlias

from engine.cards import kind, owner
from engine.games.pushman.judge.hiding import COVERING, is_in_centre
from engine.games.pushman.judge.table_row import CardIds, Rows, TableRow, number_of, team_of
from engine.games.pushman.rules import starters
from engine.timeline import CardId, Frame, Stack
from engine.timeline.geometry import Box
from engine.timeline.nearness import BESIDE, NEARBY, ON_TOP, groups

Piles: TypeAlias = list[CardIds]
"""A row from its start outward, each pile from the bottom up."""

_WHOLE_TEAM = 13
"""A face-up stack of one team with so many cards is its deck. No pile of a row has as many."""
_IN_ZONE = 0.5
"""How far to the side of its zone a row may have drifted."""
_CLEARLY = 1.25
"""Rows are told apart if they lie so many times further from one another than the cards within them."""


class StillRows(NamedTuple):
    rows: list[Piles]
    is_clear: bool


def lying_heroes(frame: Frame, teams: Container[str] | None = None) -> list[CardId]:
    """Those that lie face up, but not in a deck, nor with the used push cards and the discards."""

    def is_in_deck(stack: Stack) -> bool:
        return len(stack.cards) >= _WHOLE_TEAM and len(set(map(team_of, stack.cards))) == 1

    lying = [card for card, stack in frame.rest.items() if stack.is_open and not is_in_deck(stack)]
    heroes = [card for card in lying if number_of(card) is not None and not is_in_centre(card, frame)]
    return heroes if teams is None else [card for card in heroes if team_of(card) in teams]


def read_piles(frame: Frame, cards: Sequence[CardId]) -> StillRows:
    """A row is a chain of near piles. There are as many rows as the teams have opened."""
    piles = [tuple(frame.bottom_up(pile)) for pile in groups(frame, cards, COVERING * _step(frame, cards))]
    if zoned := _in_zones(frame, piles):
        return StillRows(zoned, True)
    teams = len(set(map(team_of, cards)))
    chains, is_clear = _chains(frame, piles, teams * starters(teams))
    middle = sum(frame.point(card) for card in cards) / max(1, len(cards))
    return StillRows([_outward(frame, chain, middle) for chain in chains], is_clear)


def numbered(frame: Frame, rows: Sequence[Piles], taken: Collection[int] = ()) -> Rows:
    """A row gets the number of the zone nearest its start, or else the next, from north to south."""
    starts = [frame.point(piles[0][0]) for piles in rows]
    zones = {number: box for number, box in _row_zones(frame).items() if number not in taken}
    reach = sorted(
        (box.distance(at), index, number) for number, box in zones.items() for index, at in enumerate(starts)
    )
    numbers: dict[int, int] = {}
    for _, index, number in reach:
        if index not in numbers and number not in numbers.values():
            numbers[index] = number
    free = (number for number in count(1) if number not in zones and number not in taken)
    for index in sorted(range(len(rows)), key=lambda index: (-round(starts[index].imag), starts[index].real)):
        numbers[index] = numbers[index] if index in numbers else next(free)

    def made(index: int, piles: Piles) -> TableRow:
        zone, cards = zones.get(numbers[index]), tuple(pile[-1] for pile in piles)
        heading = zone.heading if zone and not zone.distance(starts[index]) else 0
        under = tuple(pile[:-1] for pile in piles)
        return TableRow(numbers[index], cards, under, tuple(map(frame.point, cards)), frame.number, heading)

    return tuple(sorted(made(index, piles) for index, piles in enumerate(rows)))


def zone_of(frame: Frame, card: CardId) -> int | None:
    """The number of the row zone that the card lies in."""
    point = frame.point(card)
    return next((number for number, box in _row_zones(frame).items() if not box.distance(point)), None)


def _row_zones(frame: Frame) -> dict[int, Box]:
    zones = frame.table.zones.items()
    named = [(owner(place), box) for place, box in zones if kind(place) == "row"]
    return {int(number): box for number, box in named if number.isdecimal() and len(number) < 4}


def _step(frame: Frame, cards: Sequence[CardId]) -> float:
    """The usual distance from a card to the nearest that does not lie on it."""
    points = [frame.point(card) for card in cards]
    gaps = [[gap for other in points if ON_TOP < (gap := abs(other - point)) <= BESIDE] for point in points]
    nearest = sorted(min(each) for each in gaps if each)
    return median(nearest[len(nearest) // 3 :] or [1])


def _in_zones(frame: Frame, piles: Piles) -> list[Piles] | None:
    """The rows, if they begin in their zones and keep to those lines. Cards far aside are left out."""
    zones, aside = _row_zones(frame), []
    rows: dict[int, list[tuple[float, CardIds]]] = {}
    for pile in piles:
        local = {number: box.local(frame.point(pile[-1])) for number, box in zones.items()}
        lines = [
            (abs(at.imag), number)
            for number, at in local.items()
            if abs(at.imag) <= zones[number].depth / 2 + _IN_ZONE
            and at.real >= -zones[number].width / 2 - _IN_ZONE
        ]
        if lines:
            number = min(lines)[1]
            rows.setdefault(number, []).append((local[number].real, pile))
        else:
            aside.append(frame.point(pile[-1]))
    inside = [frame.point(pile[-1]) for row in rows.values() for _, pile in row]
    if len(aside) >= len(rows) or any(abs(point - other) <= BESIDE for point in aside for other in inside):
        return None
    return [_unbroken(sorted(row)) for row in rows.values()]


def _unbroken(row: Sequence[tuple[float, CardIds]]) -> Piles:
    """A row goes on beyond its zone, but not across a wide gap."""
    piles = [row[0][1]]
    for (before, _), (along, pile) in pairwise(row):
        if along - before > NEARBY:
            break
        piles.append(pile)
    return piles


def _chains(frame: Frame, piles: Piles, expected: int) -> tuple[list[Piles], bool]:
    """Join the nearest ends until so many chains are left, and say whether that left no doubt."""
    point = {pile: frame.point(pile[-1]) for pile in piles}
    links = sorted((abs(point[a] - point[b]), a, b) for a, b in combinations(piles, 2))
    chain_of, left, longest = {pile: [pile] for pile in piles}, len(piles), 0.0
    is_clear = True
    for length, a, b in links:
        first, second = chain_of[a], chain_of[b]
        if first is second or a not in (first[0], first[-1]) or b not in (second[0], second[-1]):
            continue
        if left <= expected or length > BESIDE:
            is_clear = length > _CLEARLY * longest
            break
        joined = (first if a == first[-1] else first[::-1]) + (second if b == second[0] else second[::-1])
        chain_of |= dict.fromkeys(joined, joined)
        left, longest = left - 1, length
    return list({id(chain): chain for chain in chain_of.values()}.values()), is_clear and left == expected


def _outward(frame: Frame, chain: Piles, middle: complex) -> Piles:
    """A row starts with the card that has lain longest, or else toward the middle of the table."""
    first, last = chain[0][0], chain[-1][0]
    if frame.since[first] != frame.since[last]:
        return chain if frame.since[first] < frame.since[last] else chain[::-1]
    return chain if abs(frame.point(first) - middle) <= abs(frame.point(last) - middle) else chain[::-1]
