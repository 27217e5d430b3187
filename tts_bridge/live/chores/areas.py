"""Where a game's places are on a real table: in its zones, where their cards lie, or as on our own table.

A point is a complex number, x + zj. Lengths that have no other unit are in card widths.
"""

from cmath import phase, rect
from collections.abc import Iterable, Sequence
from math import degrees, inf, radians
from statistics import median_high

from engine.cards import Place, Seat, kind, owner
from engine.layout import FELT_DEPTH, FELT_WIDTH, Layout
from engine.timeline.geometry import Box
from engine.zone import CARD_WIDTH, Zone

LINE_MARGIN = 0.68
"""From the start of a line's zone to the centre of its first card."""
_HAND_TO_CENTRE = 15
"""About how far ahead of a hand zone the middle of a small table is, in TTS's units."""
_TIGHTEST = complex(0.4, 0.75)
"""How far our own table may shrink along x and z before its shared places touch."""
_ON_LINE = 0.75
"""How far to the side of its line a card may lie."""


def point_in(box: Box, local: complex) -> complex:
    """So far to the right of its centre, and so far ahead."""
    return box.centre + local * box.heading


def start_of(line: Box) -> complex:
    return point_in(line, -line.width / 2)


class Areas:
    def __init__(
        self, layout: Layout, zones: Iterable[Zone], card_width: float, decks: Sequence[complex]
    ) -> None:
        """`decks` are the face-down stacks, which no line may run into."""
        self.ours = {zone["name"]: Box.of(zone) for zone in layout.zones()}
        """The zones of our own table."""
        self.card_width, self.scale = card_width, card_width / CARD_WIDTH
        self._decks = [Box(deck, 1, card_width, card_width) for deck in decks]
        self._zones = {zone["name"]: Box.of(zone) for zone in zones}
        self.hands = {owner(name): area for name, area in self._zones.items() if kind(name) == "hand"}
        ahead = [point_in(hand, _HAND_TO_CENTRE * 1j) for hand in self.hands.values()]
        self._centre = sum(ahead) / (len(ahead) or 1)
        self._is_ours = all(name in self._zones for name in self.ours if kind(name) != "hand")
        self._reach = complex(self._to_edge(self._centre, 1), self._to_edge(self._centre, 1j))

    def of(self, name: Place) -> Box:
        """The table's own zone, or else ours, brought to this table's size."""
        if name in self._zones:
            return self._zones[name]
        if owner(name) in self.hands:
            return self._before_hand(self.ours[name], owner(name))
        ours = self.ours[name]
        return Box(self.shared(ours.centre), ours.heading, ours.width * self.scale, ours.depth * self.scale)

    def shared(self, point: complex) -> complex:
        """A point of our own table that is no seat's, on this one."""
        if self._is_ours and self.scale == 1:
            return point
        across = max(2 * self._reach.real / FELT_WIDTH, _TIGHTEST.real * self.scale)
        along = max(2 * self._reach.imag / FELT_DEPTH, _TIGHTEST.imag * self.scale)
        offset = complex(point.real * min(across, self.scale), point.imag * min(along, self.scale))
        room = self._to_edge(self._centre, offset / abs(offset)) - self.card_width / 2 if offset else 0
        return self._centre + (offset * room / abs(offset) if abs(offset) > room > 0 else offset)

    def line(
        self, name: Place, cards: Sequence[complex], known: Box | None, others: Sequence[complex]
    ) -> Box:
        """Where a line runs whose cards lie at these points. `others` begin the other lines."""
        zone = self._zones.get(name)
        if not cards:
            return known or zone or self._usual_line(name)
        given = [area for area in (known, zone, None if others else self._usual_line(name)) if area]
        for area in (*given, *(area._replace(heading=-area.heading) for area in given)):
            if self._lie_along(area, cards):
                return area
        for area in (self._usual_line(other) for other in self.ours if kind(other) == kind(name)):
            first = start_of(area) + LINE_MARGIN * self.card_width * area.heading
            if abs(first - cards[0]) < self.card_width / 3 and self._lie_along(area, cards):
                return area
        right = cards[-1] - cards[0]
        if abs(right) < self.card_width / 3:
            right = self._outward(cards[0], others)
        right = (
            rect(1, radians(15 * round(degrees(phase(right)) / 15))) if len(cards) < 3 else right / abs(right)
        )
        return self._line_from(cards[0] - LINE_MARGIN * self.card_width * right, right)

    def _lie_along(self, area: Box, cards: Sequence[complex]) -> bool:
        local = [area.local(card) for card in cards]
        if median_high(abs(card.imag) for card in local) > _ON_LINE * self.card_width:
            return False
        is_inside = abs(local[0].real) <= (area.width + self.card_width) / 2
        return is_inside and local[-1].real > local[0].real - self.card_width / 3

    def _usual_line(self, name: Place) -> Box:
        ours, margin = self.ours[name], LINE_MARGIN * CARD_WIDTH * self.ours[name].heading
        return self._line_from(self.shared(start_of(ours) + margin) - margin * self.scale, ours.heading)

    def _line_from(self, start: complex, right: complex) -> Box:
        """It runs on to the table's edge, a deck, or a seat's own cards."""
        taken = self._decks + [self.of(name) for name in self.ours if owner(name) in self.hands]
        length, edge = 2 * self.card_width, self._to_edge(start, right)
        while length < edge and all(
            area.distance(start + length * right) > self.card_width for area in taken
        ):
            length += self.card_width / 2
        return Box(start + right * length / 2, right, length, 2 * self.card_width)

    def _outward(self, first: complex, others: Sequence[complex]) -> complex:
        """Lines of one card lie side by side, and grow away from the rest or else toward the middle."""
        if not (others := [other for other in others if other != first]):
            return 1
        beside = min(others, key=lambda other: abs(other - first)) - first
        across = 1j * beside / abs(beside)
        lead = ((first - sum(others) / len(others)) / across).real
        if abs(lead) < self.card_width / 2:
            lead = ((self._centre - first) / across).real
        return across if lead >= 0 else -across

    def _before_hand(self, ours: Box, seat: Seat) -> Box:
        """On a small table a seat's cards keep close to its hand, so that neighbours' do not meet."""
        our_hand, hand = self.ours[f"hand:{seat}"], self.hands[seat]
        offset = our_hand.local(ours.centre)
        apart = min(
            (abs(other.centre - hand.centre) for other in self.hands.values() if other is not hand),
            default=inf,
        )
        wide = min(self.scale, max(apart / 2 / ours.width, _TIGHTEST.real * self.scale))
        deep = min(self.scale, 0.6 * (2 * min(self._reach.real, self._reach.imag) / FELT_DEPTH) ** 2)
        depth = max(ours.depth * deep, self.card_width)
        gap = max(offset.imag - (ours.depth + our_hand.depth) / 2, 0) * deep + self.card_width / 4
        centre = point_in(hand, complex(offset.real * wide, (hand.depth + depth) / 2 + gap))
        return Box(centre, hand.heading * ours.heading / our_hand.heading, ours.width * wide, depth)

    def _to_edge(self, point: complex, direction: complex) -> float:
        """The table is taken to end along the near sides of the hand zones."""
        edges = [
            (hand.local(point).imag - hand.depth / 2, -(direction / hand.heading).imag)
            for hand in self.hands.values()
        ]
        furthest = 2 * max(
            (hand.local(self._centre).imag for hand in self.hands.values()), default=_HAND_TO_CENTRE
        )
        return min([furthest, *(gap / nearing for gap, nearing in edges if nearing > 0.01 and gap > 0)])
