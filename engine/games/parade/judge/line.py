"""How the parade lies. People give it any shape, so each test here says yes only when it is plain to see."""

from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from math import inf
from statistics import median

from engine.games.parade.judge.expected import Line
from engine.timeline import CardId, Frame
from engine.timeline.nearness import BESIDE, NEARBY, ON_TOP, along, distance

HOLE = 3 * NEARBY
"""Where nobody closes the parade up, it goes on in line after a hole this long."""
_JUMP = 2.5
"""A step this long leads over a missing card or to a new line."""
_SHORTER = 0.7
"""Another order is the true one if it shortens the way through the cards by this share of a usual step."""


def lies_in(frame: Frame, card: CardId, line: Line, reach: float = BESIDE) -> bool:
    """Whether a card lies on one of the line's, or within reach of one and in line with its neighbour."""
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


def extended(frame: Frame, row: Line, others: Iterable[CardId], reach: float = HOLE) -> list[CardId]:
    """The cards of a row whose order is not known, and those others that go on in line with them."""
    line, waiting = in_order(frame, row), [card for card in others if card not in row]
    while joining := [card for card in waiting if card not in line and lies_in(frame, card, line, reach)]:
        line = in_order(frame, line + joining)
    return line


def is_misplaced(frame: Frame, card: CardId, older: Line) -> bool:
    """Whether a card lies in line with the older ones, but not at their end. A second line is the end too."""
    older = [each for each in older if frame.is_on_table(each)]
    if len(older) < 2:
        return False
    point, before, end = frame.point(card), frame.point(older[-2]), frame.point(older[-1])
    to_end, last_step = abs(point - end), abs(end - before)
    is_bent = len(older) > 2 and along(end, frame.point(older[-3]), before) is None
    has_just_wrapped = to_end <= NEARBY and last_step > (BESIDE if is_bent else NEARBY)
    if min(to_end, last_step) < ON_TOP or has_just_wrapped:
        return False
    if to_end <= max(BESIDE, distance(frame, card, older[:-1])):
        return (along(point, end, before) or 0) > ON_TOP and lies_in(frame, card, older, NEARBY)
    return lies_in(frame, card, older, NEARBY)


def best_place(frame: Frame, card: CardId, line: Line) -> list[CardId]:
    """The line with a card put in where it lies."""
    rest = [other for other in line if other != card]
    orders = ([*rest[:index], card, *rest[index:]] for index in range(len(rest), -1, -1))
    return min(orders, key=lambda order: _way_through(frame, order))


def reordered(frame: Frame, line: Line, moved: Line) -> tuple[list[CardId], Line]:
    """The order that the cards plainly lie in, and which of the `moved` have traded places or jumped."""
    unchanged: tuple[list[CardId], Line] = list(line), ()
    steps = [frame.point(b) - frame.point(a) for a, b in pairwise(line)]
    if all((step * other.conjugate()).real > -ON_TOP for step, other in pairwise(steps)):
        return unchanged  # It never doubles back.
    options: list[tuple[list[CardId], Line]] = [
        ([b if card == a else a if card == b else card for card in line], (a, b))
        for a, b in combinations(moved, 2)
    ]
    options += [(best_place(frame, card, line), (card,)) for card in moved]
    usual = median([max(ON_TOP, distance(frame, card, line)) for card in line])
    longest = _way_through(frame, line) - _SHORTER * usual
    plain = [
        (order, cards)
        for order, cards in options
        if _way_through(frame, order) <= longest
        and all(lies_in(frame, card, order, NEARBY) for card in cards)
    ]
    return min(plain, key=lambda option: round(_way_through(frame, option[0]), 1), default=unchanged)


def in_order(frame: Frame, cards: Iterable[CardId], end: complex | None = None) -> list[CardId]:
    """Cards whose order is not known, along the shortest way through them that leads toward the `end`."""
    piles: dict[complex, list[CardId]] = {}
    for card in frame.bottom_up(dict.fromkeys(cards)):
        piles.setdefault(frame.point(card), []).append(card)
    if not piles:
        return []
    points = list(piles)
    outermost = max(points, key=lambda point: abs(point - points[0]))
    straight = sorted(points, key=lambda point: abs(point - outermost))
    ways = [straight, straight[::-1]] if is_straight(straight) else [_walk(points, last) for last in points]

    def length(way: list[complex]) -> float:
        return sum(abs(b - a) for a, b in pairwise(way)) + (0 if end is None else abs(way[-1] - end) / 2)

    return [card for point in min(ways, key=length) for card in piles[point]]


def _walk(points: list[complex], last: complex) -> list[complex]:
    way, left = [last], [point for point in points if point != last]
    while left:
        way.append(min(left, key=lambda point: abs(point - way[-1])))
        left.remove(way[-1])
    return way[::-1]


def _way_through(frame: Frame, line: Line) -> float:
    """The length of the way from card to card. The jump to a new line counts alike, however long it is."""
    return sum(min(abs(b - a), _JUMP) for a, b in pairwise(map(frame.point, line)))
