"""Where each physical card should lie: the piles of a game's layout, brought onto the real table."""

from cmath import phase
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from math import degrees
from typing import NamedTuple

from engine.cards import Place, Seat, kind, owner
from engine.layout import Pile
from engine.spec import GameSpec
from engine.timeline.geometry import Box
from tts_bridge.live.chores.areas import LINE_MARGIN, Areas, point_in, start_of
from tts_bridge.live.chores.goals import is_deck
from tts_bridge.live.chores.table_cards import TableCard, TableCards

Lying = Mapping[Place, Sequence[TableCard]]
"""The physical cards of each place, as the referee has them."""

AT_SPOT = 0.1
"""In card widths, how far from its spot a card may lie."""
_CLOSEST = 0.5
"""In card widths, the least step in a crowded line. Cards that are much closer would merge."""


class Target(NamedTuple):
    pile: Pile
    shape: str
    """Its place's shape, or `hand`."""
    point: complex
    angle: float
    area: Box
    """A card of a set is in order anywhere in here."""
    cards: tuple[TableCard, ...] = ()
    """From the top down."""
    chair: Seat = ""
    """Of a hand: the colour at which its player sits now."""


class TargetFinder:
    def __init__(
        self, spec: GameSpec, areas: Areas, table: TableCards, lying: Lying, lines: Mapping[Place, Box]
    ) -> None:
        self._spec, self._areas, self._table, self._lying, self._lines = spec, areas, table, lying, lines

    def targets(self, piles: Sequence[Pile], chairs: Mapping[Seat, Seat]) -> list[Target]:
        by_place = groupby(sorted(piles, key=lambda pile: pile.place), key=lambda pile: pile.place)
        return self._with_cards(
            [
                target._replace(chair=chairs.get(owner(place), owner(place)))
                for place, its in by_place
                for target in self._fitted(list(its))
            ]
        )

    def _fitted(self, piles: list[Pile]) -> Iterator[Target]:
        place, areas = piles[0].place, self._areas
        declared = self._spec.kinds.get(kind(place))
        shape = "hand" if kind(place) == "hand" else declared.shape if declared else "pile"
        points = [complex(pile.spot.x, pile.spot.z) for pile in piles]
        name = (
            place if place in areas.ours else min(areas.ours, key=lambda n: areas.ours[n].distance(points[0]))
        )
        ours = areas.ours[name]
        if shape == "line":
            area = self._lines.get(place) or areas.line(name, (), None, ())
            points = self._along(area, [ours.local(point) + ours.width / 2 for point in points])
        else:
            area = areas.of(name)
            points = [self._within(area, ours, point) for point in points]
        if shape == "pile" and len(piles) == 1:
            points = [self._stack_of(place, otherwise=points[0])]
        for pile, point in zip(piles, points, strict=True):
            yield Target(
                pile, shape, point, pile.spot.angle - degrees(phase(area.heading / ours.heading)), area
            )

    def _within(self, area: Box, ours: Box, point: complex) -> complex:
        areas, local = self._areas, ours.local(point)
        if ours.distance(point) > areas.card_width:
            return areas.shared(point)
        wide, deep = min(areas.scale, area.width / ours.width), min(areas.scale, area.depth / ours.depth)
        return point_in(area, complex(local.real * wide, local.imag * deep))

    def _along(self, area: Box, offsets: list[complex]) -> list[complex]:
        """A line that has too little room is drawn closer together."""
        width, first = self._areas.card_width, offsets[0] * self._areas.scale
        steps = [offset * self._areas.scale - first for offset in offsets]
        squeeze = 1.0
        if (length := steps[-1].real) > 0:
            room = max(area.width - 2 * LINE_MARGIN * width, _CLOSEST * width * (len(steps) - 1))
            squeeze = min(1, room / length)
        return [start_of(area) + (first + step * squeeze) * area.heading for step in steps]

    def _stack_of(self, place: Place, otherwise: complex) -> complex:
        """A pile stays where people keep it. A single card is no sign of that, unless it is a deck's last."""
        sizes = Counter(card.guid for card in self._lying.get(place, ()) if not card.hand)
        for guid, size in sizes.most_common(1):
            stack = self._table.stacks[guid]
            is_last_card = stack[0].face_down and is_deck(self._spec, place)
            if size == sum(card.name is not None for card in stack) and (size > 1 or is_last_card):
                return stack[0].point
        return otherwise

    def _with_cards(self, targets: list[Target]) -> list[Target]:
        """Of several copies of a card, each goes where that means the least change."""
        copies, places = self._table.named(), {target.pile.place for target in targets}
        place_of = {card: place for place, cards in self._lying.items() for card in cards}

        rank = {card: index for cards in self._lying.values() for index, card in enumerate(cards)}

        def change(target: Target, card: TableCard) -> tuple[float, ...]:
            """A hand keeps its older copy, and a deck its deeper one."""
            distance, place = abs(card.point - target.point), place_of.get(card)
            is_there = distance <= AT_SPOT * self._areas.card_width and not card.hand
            if target.shape == "hand":
                is_there, distance = card.hand == target.chair, rank.get(card, 0)
            from_elsewhere = place != target.pile.place, place is None, place in places
            return not is_there, *from_elsewhere, distance, -card.depth

        pairs = sorted(
            (change(target, card), number, -slot, index)
            for number, target in enumerate(targets)
            for slot, name in enumerate(target.pile.cards)
            for index, card in enumerate(copies.get(name, ()))
        )
        chosen: list[dict[int, TableCard]] = [{} for _ in targets]
        taken: set[TableCard] = set()
        for _, number, lowest_first, index in pairs:  # So a copy that joins a pile is its top.
            slot = -lowest_first
            card = copies[targets[number].pile.cards[slot]][index]
            if slot not in chosen[number] and card not in taken:
                chosen[number][slot] = card
                taken.add(card)
        return [
            target._replace(cards=tuple(slots[slot] for slot in sorted(slots)))
            for target, slots in zip(targets, chosen, strict=True)
        ]
