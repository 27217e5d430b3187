"""Which cards lie together."""

from collections.abc import Iterable
from math import inf

from engine.timeline.frames import Frame
from engine.timeline.identity import CardId

ON_TOP = 0.3
"""Cards whose centres are closer than this lie on one another."""
BESIDE = 1.7
"""The furthest that people lay a card from its neighbour in a row."""
NEARBY = 3.5
"""The furthest from its company that a card is still laid with it."""
_IN_LINE = 0.5
"""How far to the side of a row a card of that row may lie."""


def distance(frame: Frame, card: CardId, others: Iterable[CardId]) -> float:
    """To the nearest of the others. Cards that are not on the table are nowhere near."""
    if not frame.is_on_table(card):
        return inf
    point, rest = frame.point(card), frame.rest
    near = [abs(rest[other].point - point) for other in others if other != card and not rest[other].hand]
    return min(near, default=inf)


def within(frame: Frame, card: CardId, others: Iterable[CardId], reach: float) -> list[CardId]:
    """Those of the others whose `distance` from the card is less than `reach`."""
    if not frame.is_on_table(card):
        return []
    point, rest = frame.point(card), frame.rest
    lying = [other for other in others if other != card and not rest[other].hand]
    return [other for other in lying if abs(rest[other].point - point) < reach]


def connected(frame: Frame, seeds: Iterable[CardId], cards: Iterable[CardId], reach: float) -> list[CardId]:
    """The seeds, and those of the cards that steps of at most `reach` lead to from them."""
    found = list(seeds)
    waiting = frame.points([card for card in cards if card not in found])
    for member in found:
        if not waiting:
            break
        point = frame.point(member)
        for card in [card for card, other in waiting.items() if abs(other - point) <= reach]:
            found.append(card)
            del waiting[card]
    return found


def groups(frame: Frame, cards: Iterable[CardId], reach: float = BESIDE) -> list[list[CardId]]:
    """Those of the cards that are on the table, in the groups that they lie in."""
    found, left = [], [card for card in cards if frame.is_on_table(card)]
    while left:
        found.append(group := connected(frame, left[:1], left, reach))
        left = [card for card in left if card not in group]
    return found


def along(point: complex, start: complex, end: complex) -> float | None:
    """How far from `start` toward `end` a point lies, or None if it is not in line with them."""
    if abs(end - start) < ON_TOP:
        return None
    local = (point - start) * abs(end - start) / (end - start)
    return local.real if abs(local.imag) <= _IN_LINE else None
