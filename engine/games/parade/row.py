"""The parade of a frame. A reader lists it from either end; the first play shows which end is which."""

from collections.abc import Sequence, Set

from engine.cards import Card, Cards
from engine.referee.frame import Frame


def oriented(frame: Frame, backwards: bool) -> Cards:
    """A stack counts from the bottom up either way."""
    if not backwards:
        return frame.at("parade")
    piles: list[list[Card]] = []
    for card in frame.at("parade"):
        if not (piles and frame.stays[card].on_pile):
            piles.append([])
        piles[-1].append(card)
    return tuple([card for pile in reversed(piles) for card in pile])


def is_at_end(card: Card, row: Cards, older: Set[Card]) -> bool:
    return card in row and older.isdisjoint(row[row.index(card) :])


def grows_backwards(frames: Sequence[Frame], dealt: Set[Card]) -> bool:
    """By the first card that lay at an end when the next was played."""
    marks, older = frames[-1].marks, set(dealt)
    for mark, until in zip(marks, [*(mark.at for mark in marks[1:]), len(frames)], strict=True):
        for frame in reversed(frames[mark.at : max(mark.at + 1, until)]):
            ways = [way for way in (False, True) if is_at_end(mark.token, oriented(frame, way), older)]
            if len(ways) == 1:
                return ways[0]
        if until > mark.at:
            older.update(frames[mark.at].public)
    return False


def reordered(ours: Sequence[Card], row: Cards) -> Cards:
    """Our cards in the row's order. One that the row lacks stays behind the card that it followed."""
    merged = [card for card in row if card in ours]
    for index, card in enumerate(ours):
        if card not in merged:
            merged.insert(merged.index(ours[index - 1]) + 1 if index else 0, card)
    return tuple(merged)
