"""A frame is a table state with a memory: which physical card is which, and what has just moved.

Frames never change, so a rewind is a shorter list of them.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from engine.cards import Card, Seat
from engine.timeline.identity import JITTER, CardId, Slot, face, faces, match_copies, new_id
from engine.timeline.table import Stack, TableState

AWAY = Stack((), complex(1e3, 1e3), face_down=True, hidden=True)
"""Where a card rests that is missing from the table: in a bag, or deleted."""
_SEARCHED = 12
"""Of a face-up stack with more cards than this, people have seen only the top one."""


@dataclass(slots=True)
class Frame:
    number: int
    table: TableState
    stacks: Mapping[Stack, Stack] = field(default_factory=dict)
    """For each stack of the table state, the same with ids in place of faces."""
    rest: Mapping[CardId, Stack] = field(default_factory=dict)
    """Where each card last came to rest. One that is being carried has not left that place yet."""
    since: Mapping[CardId, int] = field(default_factory=dict)
    """The number of the frame in which it came there."""
    carried: frozenset[CardId] = frozenset()
    moved: tuple[CardId, ...] = ()
    """The cards that came to rest in a new place in this frame. Sorting a hand moves none."""
    turned: tuple[CardId, ...] = ()
    """The cards that stayed in their place on the table, and were turned over, hidden or uncovered."""
    shown: Mapping[CardId, int] = field(default_factory=dict)
    """The cards that everybody has seen on the table, each with the frame in which that first was."""
    notes: dict[object, Any] = field(default_factory=dict)
    """For what has been worked out from this frame and earlier ones, as a game is judged again and again."""

    @property
    def hands(self) -> Mapping[Seat, Sequence[CardId]]:
        hands: dict[Seat, list[CardId]] | None = self.notes.get("hands")
        if hands is None:
            hands = self.notes["hands"] = {}
            for card, stack in self.rest.items():
                if stack.hand:
                    hands.setdefault(stack.hand, []).append(card)
        return hands

    def point(self, card: CardId) -> complex:
        return self.rest.get(card, AWAY).point

    def is_on_table(self, card: CardId) -> bool:
        stack = self.rest.get(card, AWAY)
        return not stack.hand and stack is not AWAY

    def points(self, cards: Iterable[CardId]) -> dict[CardId, complex]:
        """Of those of the cards that are on the table."""
        rest = self.rest
        return {
            card: stack.point
            for card in cards
            if (stack := rest.get(card, AWAY)) is not AWAY and not stack.hand
        }

    def hand(self, seat: Seat) -> list[CardId]:
        return list(self.hands.get(seat, ()))

    def bottom_up(self, cards: Iterable[CardId]) -> list[CardId]:
        """Cards that lie on one another, whether or not TTS has merged them."""
        return sorted(cards, key=lambda card: (self.rest[card].height, self.rest[card].cards.index(card)))


def first_frame() -> Frame:
    """An empty table, for the first state to follow."""
    return Frame(0, TableState())


def follow(before: Frame, table: TableState) -> Frame:
    """The next frame. Only the stacks that have changed are looked at."""
    stacks, left, new = {}, dict(before.stacks), []
    for seen in table.stacks:
        if unchanged := left.pop(seen, None):
            stacks[seen] = unchanged
        elif seen not in stacks:
            new.append(seen)
    arrived, missing = _identify(before, list(left.values()), new)
    stacks.update(zip(new, arrived, strict=True))
    number, rest, shown = before.number + 1, dict(before.rest), dict(before.shown)
    moved, turned = [card for card in missing if rest.get(card) is not AWAY], list[CardId]()
    rest.update(dict.fromkeys(moved, AWAY))
    for stack in arrived:
        if not stack.carried:
            _compare(stack, before.rest, moved, turned)
            rest.update(dict.fromkeys(stack.cards, stack))
            for card in _visible(stack):
                shown.setdefault(card, number)
    carried = frozenset([card for stack in stacks.values() if stack.carried for card in stack.cards])
    for card in carried.difference(rest):
        rest[card] = AWAY
        moved.append(card)
    since = {**before.since, **dict.fromkeys(moved, number)} if moved else before.since
    return Frame(number, table, stacks, rest, since, carried, tuple(moved), tuple(turned), shown)


def _compare(stack: Stack, rested: Mapping[CardId, Stack], moved: list[CardId], turned: list[CardId]) -> None:
    """Add the stack's cards to those that have moved or been turned."""
    last, group = None, moved
    for card in stack.cards:
        if (was := rested.get(card)) is not last and was:  # Most cards of a deck come from the same stack.
            if was.hand != stack.hand or not (stack.hand or abs(was.point - stack.point) < JITTER):
                group = moved
            else:
                group = turned if was.is_open != stack.is_open else []
        last = was
        (group if was else moved).append(card)


def _visible(stack: Stack) -> Sequence[CardId]:
    if not stack.is_open:
        return ()
    return stack.cards if len(stack.cards) <= _SEARCHED else stack.cards[-1:]


def _identify(before: Frame, left: list[Stack], new: list[Stack]) -> tuple[list[Stack], set[CardId]]:
    """The new stacks with ids, and the cards that are in none of them though their old stack has gone."""
    loose = {card for stack in left for card in stack.cards}
    arriving = [card for seen in new for card in seen.cards]
    unique = set(arriving)
    if len(unique) == len(arriving) == len(loose) and unique == loose:
        return new, set()  # No copies are involved, so each face is its own id.
    bottoms = _unchanged_bottoms(left, new)
    loose.difference_update(*bottoms)
    sources: dict[Card, dict[CardId, Slot]] = defaultdict(dict)
    for stack in left:
        for level, card in enumerate(stack.cards):
            if card in loose:
                sources[face(card)][card] = Slot(stack, level)
    targets: dict[Card, list[Slot]] = defaultdict(list)
    ids = {}
    for seen, bottom in zip(new, bottoms, strict=True):
        ids[id(seen)] = [*bottom, *seen.cards[len(bottom) :]]
        for level in range(len(bottom), len(seen.cards)):
            targets[seen.cards[level]].append(Slot(seen, level))
    spare = _SpareIds(before)
    for card, slots in targets.items():
        if len(slots) == len(sources[card]) == 1:
            found = list(sources[card])
        else:
            matched = match_copies(sources[card], slots)
            found = [matched.get(slot) or spare.take(card) for slot in slots]
        for slot, identity in zip(slots, found, strict=True):
            ids[id(slot.stack)][slot.level] = identity
        loose.difference_update(found)
    return [seen._replace(cards=tuple(ids[id(seen)])) for seen in new], loose


def _unchanged_bottoms(left: list[Stack], new: list[Stack]) -> list[tuple[CardId, ...]]:
    """For each stack that has only lost or gained cards on top, the ids below. That spares most matching."""
    were = {stack.point: stack for stack in left if len(stack.cards) > 1}
    found = []
    for seen in new:
        bottom = were[seen.point].cards[: len(seen.cards)] if seen.point in were else ()
        if bottom and faces(bottom) == seen.cards[: len(bottom)]:
            del were[seen.point]
            found.append(bottom)
        else:
            found.append(())
    return found


class _SpareIds:
    """For a card that was not on the table a moment ago: the id of a copy that is away, or else a new one."""

    def __init__(self, before: Frame) -> None:
        self._before, self._given = before, set[CardId]()

    def __contains__(self, card: object) -> bool:
        is_present = self._before.rest.get(str(card), AWAY) is not AWAY or card in self._before.carried
        return is_present or card in self._given

    def take(self, card: Card) -> CardId:
        self._given.add(identity := new_id(card, self))
        return identity
