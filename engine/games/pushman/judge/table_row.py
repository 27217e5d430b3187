"""A row as the rules have it, card by card, and where those cards were last seen to lie."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from engine.cards import Cards, colour, rank, value
from engine.games.pushman.rows import is_hero
from engine.timeline import CardId, Frame, face
from engine.timeline.nearness import ON_TOP

CardIds: TypeAlias = tuple[CardId, ...]


@cache
def number_of(card: CardId) -> int | None:
    """None for a push card."""
    return value(face(card)) if is_hero(face(card)) else None


@cache
def team_of(card: CardId) -> str:
    return colour(card)


def verb_of(push_card: CardId) -> str:
    return rank(face(push_card))


class TableRow(NamedTuple):
    number: int
    cards: CardIds
    """The visible ones, from the starter's place outward."""
    under: tuple[CardIds, ...]
    """For each of those, the cards that it hides."""
    spots: tuple[complex, ...]
    """For each, where it lay when the row last agreed with the rules. A card still there has not changed."""
    settled: int
    """The frame in which that was."""
    drawn_heading: complex = 0
    """The direction in which its zone says that it grows, if it has one."""

    @property
    def heading(self) -> complex:
        """The direction in which it grows, as a unit vector, or 0 if that is not known."""
        step = self.spots[-1] - self.spots[-2] if len(self.spots) > 1 else 0
        return step / abs(step) if step else self.drawn_heading

    def piles(self) -> list[Cards]:
        return [(*under, card) for under, card in zip(self.under, self.cards, strict=True)]

    def inserted(self, index: int, card: CardId, spot: complex) -> "TableRow":
        number, cards, under, spots, settled, heading = self
        cards, spots = (*cards[:index], card, *cards[index:]), (*spots[:index], spot, *spots[index:])
        return TableRow(number, cards, (*under[:index], (), *under[index:]), spots, settled, heading)

    def appended(self, card: CardId, spot: complex) -> "TableRow":
        return self.inserted(len(self.cards), card, spot)

    def slid(self, index: int, count: int, spot: complex) -> "TableRow":
        """The card at the index hides so many cards before it."""
        start, cards, under, spots = index - count, self.cards, self.under, self.spots
        pile = tuple([card for at in range(start, index + 1) for card in (*under[at], cards[at])])
        return self._replace(
            cards=cards[:start] + cards[index:],
            under=(*under[:start], pile[:-1], *under[index + 1 :]),
            spots=(*spots[:start], spot, *spots[index + 1 :]),
        )

    def without(self, card: CardId) -> "TableRow":
        """The card is gone, with all that it hid. A card that was hidden is merely no longer there."""
        kept = [index for index, other in enumerate(self.cards) if other != card]
        return self._replace(
            cards=tuple(self.cards[index] for index in kept),
            under=tuple(tuple(each for each in self.under[index] if each != card) for index in kept),
            spots=tuple(self.spots[index] for index in kept),
        )

    def relabelled(self, frame: Frame) -> "TableRow":
        """Twins cannot be told apart, so of two in one row, each is the one that suits its place."""
        row = self
        hidden = {
            face(card): (card, spot)
            for under, spot in zip(self.under, self.spots, strict=True)
            for card in under
        }
        for card, spot in zip(self.cards, self.spots, strict=True):
            twin, its_spot = hidden.get(face(card), (None, 0))
            if twin and frame.rest[twin].is_open:
                off, twin_off = (abs(frame.point(each) - spot) for each in (card, twin))
                has_changed_places = twin_off < ON_TOP < off - twin_off
                if its_spot != spot:
                    has_changed_places &= abs(frame.point(card) - its_spot) < ON_TOP
                if has_changed_places or (its_spot == spot and not frame.rest[card].is_open):
                    row = row.swapped(card, twin)
        for index, (card, twin) in enumerate(pairwise(row.cards)):
            if face(card) == face(twin):
                (a, b), (here, there) = map(frame.point, (card, twin)), row.spots[index : index + 2]
                row = (
                    row.swapped(card, twin)
                    if ((b - a) * (there - here).conjugate()).real < -(ON_TOP**2)
                    else row
                )
        return row

    def with_outer_twin_last(self, frame: Frame) -> "TableRow":
        """The two cards of a pair at its end may have been put there in either order."""
        if len(self.cards) < 3 or face(self.cards[-2]) != face(self.cards[-1]):
            return self
        before, twin, end = map(frame.point, self.cards[-3:])
        if abs(twin - before) - ON_TOP > abs(end - before) > ON_TOP:
            return self.swapped(*self.cards[-2:])._replace(spots=(*self.spots[:-2], end, twin))
        return self

    def swapped(self, first: CardId, second: CardId) -> "TableRow":
        def swap(cards: CardIds) -> CardIds:
            return tuple(second if card == first else first if card == second else card for card in cards)

        return self._replace(cards=swap(self.cards), under=tuple(map(swap, self.under)))

    def is_untouched(self, frame: Frame) -> bool:
        rest = frame.rest
        for card, spot in zip(self.cards, self.spots, strict=True):
            stack = rest[card]
            if stack.point != spot or stack.face_down:
                return False
        return True

    def as_in(self, frame: Frame) -> "TableRow":
        """The same cards, lying rightly where this frame has them."""
        spots = tuple([frame.rest[card].point for card in self.cards])
        return TableRow(self.number, self.cards, self.under, spots, frame.number, self.drawn_heading)


Rows: TypeAlias = tuple[TableRow, ...]


def with_row(rows: Rows, row: TableRow) -> Rows:
    """In place of the row of its number, or as a new one. A row with no card is no row."""
    others = tuple([other for other in rows if other.number != row.number])
    return tuple(sorted((*others, row))) if row.cards else others
