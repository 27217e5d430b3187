"""The parade as it stands before the first play that the recording shows."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from engine.cards import Seat, owner
from engine.games.parade.judge.line import Line, in_order, is_straight, lies_in
from engine.games.parade.rules import HAND, OPENING_PARADE
from engine.games.parade.judge.still import read_table
from engine.timeline import AWAY, CardId, Frame
from engine.timeline.nearness import BESIDE, NEARBY, groups
from engine.timeline.seats import Hands

_RECOVERABLE = 4
"""A deal that no snapshot shows is worked out from the table, if no more plays than this have hidden it."""


class Opening(NamedTuple):
    line: Line
    collected: Mapping[CardId, Seat] = {}
    late: bool = False
    """Plays have been made already."""

    def toward(self, first: CardId, frame: Frame, before: Frame) -> "Opening":
        """The parade grows from the end where its `first` play lands, in the frame after the one `before`.

        Cards in no straight line count in the order in which they were dealt, if that was seen.
        """
        lying = before if all(before.rest.get(card, AWAY).is_open for card in self.line) else frame
        line = in_order(lying, self.line, frame.point(first))
        left = [card for card in line if lies_in(frame, card, [*line, first], NEARBY)]
        if not set(frame.moved).isdisjoint(line) and len(left) > 1:  # It has been closed up meanwhile.
            oldest, *_, newest = in_order(frame, left, frame.point(first))
            line = line[::-1] if line.index(oldest) > line.index(newest) else line
        if not (is_straight([*map(lying.point, line)]) or self.late) and len({lying.since[card] for card in line}) == len(line):
            line = sorted(line, key=lying.since.__getitem__)
        return self._replace(line=line)


def find_opening(frame: Frame, hands: Hands, known: Opening | None) -> Opening | None:
    """The one that is `known`, for as long as nothing but cards from the hands has joined or left it."""
    if known and _stands(frame, hands, known):
        return known
    shown = [card for card, stack in frame.rest.items() if stack.is_open and frame.shown.get(card)]
    dealt = [card for card in shown if not hands.owner(card, frame.number) or (known and card in known.line)]
    rows = (
        max(groups(frame, cards, reach), key=len, default=[])
        for reach in (BESIDE, NEARBY)
        for cards in (dealt, shown)
    )
    row = next((row for row in rows if len(row) >= OPENING_PARADE), None)
    may_be_late = frame.number == 1 or frame.table.gap or (known and known.late)
    is_under_way = len(shown) > OPENING_PARADE + (not frame.table.gap and len(row or ()) == OPENING_PARADE)
    if may_be_late and is_under_way and _are_hands_dealt(frame):
        places = read_table(frame).places
        collected = {card: owner(place) for place, cards in places.items() for card in cards if owner(place)}
        return Opening(places["parade"], collected, late=True) if places["parade"] else None
    if not row or len(frame.rest[row[0]].cards) > 2 * OPENING_PARADE:
        return None
    return known if known and set(known.line) == set(row) else Opening(row)


def hidden_openings(seen: Opening, end: complex | None, frame: Frame) -> Iterator[tuple[Opening, Line]]:
    """What the deal may have been, with the cards played since. Collected cards go where they are least safe."""
    count = len(seen.line) + len(seen.collected) - OPENING_PARADE
    line = in_order(frame, seen.line, end)
    for row in [line] if end is not None else [line, line[::-1]]:
        if 0 < count <= min(_RECOVERABLE, len(row)):
            yield Opening([*seen.collected, *row[:-count]]), row[-count:]


def _stands(frame: Frame, hands: Hands, known: Opening) -> bool:
    """Whether this frame leaves the deal as it was. Cards that move together with a play are its doing."""
    if any(hands.is_in_deck(card, frame.number) for card in known.line):
        return False
    changed = {*frame.moved, *frame.turned}
    laid = [card for card in changed.difference(known.line) if frame.rest[card].is_open]
    from_hands = [card for card in laid if hands.owner(card, frame.number)]
    if from_hands or (laid and frame.table.gap):
        return True
    return not laid and changed.isdisjoint(known.line)


def _are_hands_dealt(frame: Frame) -> bool:
    return sum(len(frame.hand(chair)) >= HAND - 2 for chair in frame.table.chairs) > 1
