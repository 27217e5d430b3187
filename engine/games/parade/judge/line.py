"""How the parade lies. People give it any shape, so each test here says yes only when it is plain to see."""

from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from math import inf
from statistics import median

from engine.games.parade.rules import taken_by
from engine.timeline import CardId, Frame, face, faces
from engine.timeline.nearness import BESIDE, NEARBY, ON_TOP, along, distance

Line = Sequence[CardId]
"""Cards of the parade, the oldest first."""

_JUMP = 2.5
"""A step this long leads over a missing card or to a new line."""
_SHORTER = 0.7
"""Another order is the true one if it shortens the way through the cards by this share of a usual step."""


def after_play(line: Line, card: CardId) -> tuple[list[CardId], list[CardId]]:
    """By the rules: the parade once a card is played, and the cards that leave it."""
    prey = taken_by(face(card), faces(line))
    taken = [each for each in line if face(each) in prey]
    return [each for each in line if each not in taken] + [card], taken


def lies_in(frame: Frame, card: CardId, line: Line, reach: float = BESIDE) -> bool:
    """Whether a card lies on one of the line's, or next to one and in line with two that follow each other."""
    if not frame.is_on_table(card):
        return False
    point = frame.point(card)
    points = [frame.point(other) for other in line if other != card and frame.is_on_table(other)]
    nearest = min([abs(point - other) for other in points], default=inf)
    if nearest < ON_TOP or nearest > reach:
        return nearest < ON_TOP
    if is_straight(points):
        return along(point, points[0], points[-1]) is not None
    return any(
        min(abs(point - a), abs(point - b)) <= reach and along(point, a, b) is not None
        for a, b in pairwise(points)
    )


def is_straight(points: Sequence[complex]) -> bool:
    return all(along(point, points[0], points[-1]) is not None for point in points)


def grown(frame: Frame, order: Line, sure: Iterable[CardId], reach: float = BESIDE) -> list[CardId]:
    """The cards that are surely in the parade, and those others of the order that go on in line with them."""
    members = set(sure)
    while True:
        line = [card for card in order if card in members]
        joining = [
            c for c in order if c not in members and frame.rest[c].is_open and lies_in(frame, c, line, reach)
        ]
        if not joining:
            return line
        members.update(joining)


def is_misplaced(frame: Frame, card: CardId, older: Line) -> bool:
    """Whether a card lies in line with the older ones, but not at their end. A second line is the end too."""
    older = [each for each in older if frame.is_on_table(each)]
    if len(older) < 2 or not lies_in(frame, card, older, NEARBY):
        return False
    point, (*_, before, end) = frame.point(card), map(frame.point, older)
    if abs(point - end) < ON_TOP or abs(end - before) < ON_TOP:
        return False
    if abs(point - end) <= NEARBY < abs(end - before):  # The parade has just begun a new line.
        return False
    is_nearest = abs(point - end) <= distance(frame, card, older[:-1])
    return (along(point, end, before) or 0) > ON_TOP if is_nearest or abs(point - end) <= BESIDE else True


def best_place(frame: Frame, card: CardId, line: Line) -> list[CardId]:
    """The line with a card put in where it lies."""
    rest = [other for other in line if other != card]
    orders = ([*rest[:index], card, *rest[index:]] for index in range(len(rest), -1, -1))
    return min(orders, key=lambda order: way_through(frame, order))


def reordered(frame: Frame, line: Line, moved: Sequence[CardId]) -> tuple[list[CardId], tuple[CardId, ...]]:
    """The order that the cards plainly lie in, if two of the `moved` have traded places or one has jumped.

    Also which they are. Otherwise the line as it is, and none.
    """
    steps = [frame.point(b) - frame.point(a) for a, b in pairwise(line)]
    if all((step * other.conjugate()).real > -ON_TOP for step, other in pairwise(steps)):
        return list(line), ()  # It never doubles back.
    options: list[tuple[list[CardId], tuple[CardId, ...]]] = [
        ([b if card == a else a if card == b else card for card in line], (a, b))
        for a, b in combinations(moved, 2)
    ]
    options += [(best_place(frame, card, line), (card,)) for card in moved]
    options = [
        (order, cards) for order, cards in options if all(lies_in(frame, c, order, NEARBY) for c in cards)
    ]
    order, cards = min(
        options, key=lambda each: round(way_through(frame, each[0]), 1), default=(list(line), ())
    )
    usual = median([max(ON_TOP, distance(frame, card, line)) for card in line])
    is_plain = way_through(frame, line) - way_through(frame, order) >= _SHORTER * usual
    return (order, cards) if is_plain else (list(line), ())


def way_through(frame: Frame, line: Line) -> float:
    """The length of the way from card to card. The jump to a new line counts alike, however long it is."""
    return sum(min(abs(b - a), _JUMP) for a, b in pairwise(map(frame.point, line)))


def in_order(frame: Frame, cards: Sequence[CardId], end: complex | None = None) -> list[CardId]:
    """Cards whose order is not known, along the shortest way through them that leads to the `end`."""
    cards = frame.bottom_up(cards)

    def walk(last: CardId) -> list[CardId]:
        way, left = [last], [card for card in reversed(cards) if card != last]
        while left:
            way.append(min(left, key=lambda card: abs(frame.point(card) - frame.point(way[-1]))))
            left.remove(way[-1])
        return way[::-1]

    def length(way: Line) -> float:
        return round(
            sum(abs(b - a) for a, b in pairwise(map(frame.point, way)))
            + (abs(frame.point(way[-1]) - end) / 2 if end is not None else 0),
            2,
        )

    way = min(map(walk, reversed(cards)), key=length, default=[])
    piles = [next(other for other in way if frame.point(other) == frame.point(card)) for card in cards]
    return sorted(cards, key=lambda card: way.index(piles[cards.index(card)]))
