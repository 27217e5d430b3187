"""Tell copies of a card apart from one moment to the next, supposing that as little as possible moved."""

from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import count, permutations
from typing import NamedTuple, TypeAlias

from engine.cards import Card, Cards
from engine.timeline.table import Stack

CardId: TypeAlias = str
"""One physical card. The first `suns-5` on the table has that id, and its copies `suns-5#2` and so on."""

_MOVE = 1e4
"""What any move costs. It outweighs the square of every distance on a table, so a card stays if it can."""
_AGAINST_THE_FLOW = 1e4
"""Added for a move that skips or reverses the usual way from a deck through a hand to the open table."""
JITTER = 0.05
"""TTS's physics shifts a resting card by less than this."""
_FEW = 4
"""Up to so many copies, every pairing is tried."""


class Slot(NamedTuple):
    """A card's position in a stack."""

    stack: Stack
    level: int


def face(card: CardId) -> Card:
    return card.partition("#")[0]


def faces(cards: Iterable[CardId]) -> Cards:
    return tuple([card.partition("#")[0] for card in cards])


def new_id(card: Card, taken: Container[CardId]) -> CardId:
    if card not in taken:
        return card
    return next(copy for number in count(2) if (copy := f"{card}#{number}") not in taken)


def match_copies(before: Mapping[CardId, Slot], now: Sequence[Slot]) -> dict[Slot, CardId]:
    """Which of the copies of one card is now in which slot. Either side may have some to spare."""
    if len(before) == len(now) == 1:
        return {now[0]: next(iter(before))}
    costs = {(card, slot): _cost(was, slot) for card, was in before.items() for slot in now}
    if max(len(before), len(now)) <= _FEW:
        if len(before) >= len(now):
            pairings = [list(zip(cards, now, strict=True)) for cards in permutations(before, len(now))]
        else:
            pairings = [list(zip(before, slots, strict=True)) for slots in permutations(now, len(before))]
        return {
            slot: card for card, slot in min(pairings, key=lambda pairs: sum(map(costs.__getitem__, pairs)))
        }
    matched: dict[Slot, CardId] = {}
    used = set()
    for card, slot in sorted(costs, key=costs.__getitem__):
        if slot not in matched and card not in used:
            matched[slot] = card
            used.add(card)
    return matched


def _cost(was: Slot, now: Slot) -> float:
    """Distances are squared, so that copies which are dragged together each keep their place."""
    old, new = was.stack, now.stack
    distance = abs(old.point - new.point)
    if old.hand == new.hand and (old.hand or distance < JITTER) and old.carried == new.carried:
        return (
            abs(was.level - now.level) / 100 + (old.face_down != new.face_down) + (old.guid != new.guid) / 10
        )
    if old.guid == new.guid and len(old.cards) == len(new.cards):
        if old.carried != new.carried and distance < JITTER:
            return _MOVE / 2  # It has only been lifted, or put back.
        distance /= 2
    if not (old.carried or new.carried) and _stage(old) != _stage(new):
        distance = distance**0.5 / 10  # How far a card comes from a hand or a deck says little.
    is_usual = old.carried or new.carried or _stage(new) - _stage(old) in (0, 1)
    return _MOVE + distance**2 + (0 if is_usual else _AGAINST_THE_FLOW) + abs(was.level - now.level) / 200


def _stage(stack: Stack) -> int:
    if stack.hand:
        return 1
    return 0 if stack.face_down and len(stack.cards) > 1 else 2
