"""The cards on the table before the first play that the recording shows."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.cards import owner
from engine.games.parade.judge.expected import Line, PublicCards
from engine.games.parade.judge.line import in_order, is_straight
from engine.games.parade.judge.single_frame import read_table
from engine.games.parade.rules import HAND, OPENING_PARADE
from engine.timeline import CardId, Frame
from engine.timeline.nearness import BESIDE, NEARBY, connected, groups
from engine.timeline.seats import Hands

_RECOVERABLE = 4
"""A deal that no snapshot shows is worked out from the table, if no more plays than this have hidden it."""


class Opening(NamedTuple):
    cards: PublicCards
    frame: Frame
    """The latest in which they lay so."""
    late: bool = False
    """Plays have been made already."""

    def toward(self, first: CardId, frame: Frame) -> "Opening":
        """The parade grows from the end where its `first` play lands in this frame.

        Cards in no straight line count in the order in which they were dealt, if that was seen.
        """
        lying, end = self.frame, frame.point(first)
        line = in_order(lying, self.cards.line, end)
        left = connected(frame, [first], line, NEARBY)[1:]
        unmoved = [card for card in left if frame.since[card] <= lying.number]
        if len(left) > max(1, len(unmoved)):  # It has been closed up meanwhile, or a collection lies near.
            oldest, *_, newest = in_order(frame, unmoved if len(unmoved) > 1 else left, end)
            line = line[::-1] if line.index(oldest) > line.index(newest) else line
        was_dealt_singly = not self.late and len({lying.since[card] for card in line}) == len(line)
        if was_dealt_singly and not is_straight([lying.point(card) for card in line]):
            line = sorted(line, key=lying.since.__getitem__)
        return self._replace(cards=self.cards._replace(line=line))

    def hidden(self, frame: Frame, end: complex | None) -> Iterator[tuple["Opening", Line]]:
        """Each deal that may have been, with the cards played since. Collected ones count as the oldest."""
        count = len(self.cards.line) + len(self.cards.collected) - OPENING_PARADE
        line = in_order(frame, self.cards.line, end)
        if 0 < count <= min(_RECOVERABLE, len(line)):
            for row in [line] if end is not None else [line, line[::-1]]:
                yield Opening(PublicCards([*self.cards.collected, *row[:-count]]), frame), row[-count:]


def find_opening(frame: Frame, hands: Hands, known: Opening | None) -> Opening | None:
    """The deal is whatever stands. Returns the one that is `known` for as long as it does."""
    if known and _stands(frame, hands, known):
        return known
    shown = [card for card in frame.shown if frame.rest[card].is_open]
    known_cards = known.cards.line if known else ()
    dealt = [card for card in shown if card in known_cards or not hands.owner(card, frame.number)]
    row = _row(frame, dealt) or _row(frame, shown)
    may_be_late = frame.number == 1 or frame.table.gap or bool(known and known.late)
    stray = not frame.table.gap and len(row) == OPENING_PARADE  # One card aside is no collection yet.
    if may_be_late and len(shown) > OPENING_PARADE + stray and _are_hands_dealt(frame):
        return _under_way(frame)
    if row:
        return Opening(PublicCards(row), frame)
    is_collecting = known and not any(hands.is_in_deck(card, frame.number) for card in known_cards)
    return known if is_collecting else None  # Some people take their cards before they lay their own.


def _row(frame: Frame, cards: list[CardId]) -> list[CardId]:
    for reach in (BESIDE, NEARBY) if len(cards) >= OPENING_PARADE else ():
        if len(row := max(groups(frame, cards, reach), key=len)) >= OPENING_PARADE:
            return row
    return []


def _under_way(frame: Frame) -> Opening | None:
    places = read_table(frame).places
    collected = {card: owner(place) for place, cards in places.items() for card in cards if owner(place)}
    return Opening(PublicCards(places["parade"], collected), frame, late=True) if places["parade"] else None


def _stands(frame: Frame, hands: Hands, known: Opening) -> bool:
    """Whether this frame leaves the deal as it was. Cards that move together with a play are its doing."""
    line = known.cards.line
    if any(hands.is_in_deck(card, frame.number) for card in line):
        return False
    changed = {*frame.moved, *frame.turned}
    laid = [card for card in changed.difference(line) if frame.rest[card].is_open]
    is_playing = any(
        frame.rest[card].is_open and hands.owner(card, frame.number) for card in frame.shown.keys() - line
    )
    if is_playing or (laid and frame.table.gap):
        return True
    return not laid and changed.isdisjoint(line)


def _are_hands_dealt(frame: Frame) -> bool:
    return sum(len(cards) > HAND / 2 for cards in frame.hands.values()) > 1
