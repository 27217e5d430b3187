"""What happened between two frames, in words that need no rules."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Literal, NamedTuple

from engine.cards import Seat
from engine.timeline import AWAY, CardId, Frame, Stack, faces

Verb = Literal[
    "shuffle", "unbag", "pass", "play", "flip", "move", "bag", "remove", "draw", "roll", "set", "shift"
]
_ORDER: tuple[Verb, ...] = ("shuffle", "unbag", "pass", "play", "flip", "move", "bag", "remove", "draw")
"""In which one snapshot's moves most likely happened."""
HAND_VERBS = ("draw", "play", "pass")

FAR = 1.5
"""Whatever moves less than this on the table was only nudged or straightened."""
_SHUFFLED = 5
"""A smaller stack is often in the same order after a shuffle, and saying so would give that order away."""


class Token(NamedTuple):
    """A piece at rest that is no card: a die, a counter, a chip or a token."""

    kind: str
    point: complex
    name: str = ""
    value: str = ""
    is_secret: bool = False
    """It is in a hand or a hidden zone."""
    moved_by: Seat = ""


class TableMove(NamedTuple):
    verb: Verb
    seat: Seat
    """Empty if nobody is known to have done it."""
    cards: tuple[CardId, ...] = ()
    is_secret: bool = False
    """Not everybody saw its cards."""
    to: Seat | None = None
    label: str = ""
    values: tuple[str, ...] = ()
    """One for each token, though it may be empty."""
    origin: Stack = AWAY
    """Where the first of its cards came from."""


def card_moves(before: Frame, now: Frame) -> list[TableMove]:
    found = [*_shuffles(before, now)]
    changed = (*now.moved, *now.turned)
    for _, group in groupby(changed, lambda card: (id(before.rest.get(card)), id(now.rest[card]))):
        if move := _move_of(tuple(group)[::-1], before, now):
            found.append(move)

    def order(move: TableMove) -> tuple[int, bool, Seat, int]:
        """Cards that were on their way before came first, and a stack is dealt from its top."""
        was_carried = move.cards[0] in before.carried
        level = move.origin.cards.index(move.cards[0]) if move.origin.cards else 0
        return _ORDER.index(move.verb), not was_carried, move.seat, -level

    return _joined(sorted(found, key=order))


def token_moves(before: Mapping[str, Token], now: Mapping[str, Token]) -> list[TableMove]:
    """The tokens are given by GUID."""
    found = []
    for guid, token in now.items():
        was = before.get(guid, token)
        if token is was or token.is_secret:
            continue
        if token.value != was.value:
            verb: Verb = "set" if token.kind == "counter" else "roll"
            found.append(TableMove(verb, token.moved_by, label=token.name, values=(token.value,)))
        elif abs(token.point - was.point) >= FAR:
            is_rolled = token.kind == "die"
            verb, value = ("roll", token.value) if is_rolled else ("shift", "")
            found.append(TableMove(verb, token.moved_by, label=token.name, values=(value,)))
    return _joined(sorted(found, key=lambda move: (move.verb, move.seat, move.label)))


def _move_of(cards: tuple[CardId, ...], before: Frame, now: Frame) -> TableMove | None:
    """For cards that have gone from one stack to another, from the top down."""
    old, new = before.rest.get(cards[0], AWAY), now.rest[cards[0]]
    if not (verb := _verb(old, new)):
        return None
    was_seen = old.is_open and all(card in before.shown for card in cards)
    seat, to = old.hand or new.hand or new.moved_by, new.hand if verb == "pass" else None
    is_secret = not (was_seen or new.is_open)
    return TableMove(verb, seat, cards, is_secret, to, new.bag or old.bag or "", origin=old)


def _verb(old: Stack, new: Stack) -> Verb | None:
    if new.hand:
        return "pass" if old.hand else "draw"
    if new is AWAY:
        return None if old is AWAY else "remove"
    if new.bag is not None:
        return None if old.guid == new.guid or old is AWAY else "bag"
    if old.hand:
        return "play"
    if old.bag is not None or old is AWAY:
        return "unbag"
    is_far = abs(old.point - new.point) >= FAR
    if old.face_down != new.face_down and (new.is_open or not is_far):
        return "flip"
    return "move" if is_far else None


def _shuffles(before: Frame, now: Frame) -> Iterator[TableMove]:
    """Stacks whose cards have changed their order, other than by being turned over."""
    for seen, stack in now.stacks.items():
        if len(stack.cards) < _SHUFFLED or stack.carried or seen in before.stacks:
            continue
        old = before.rest.get(stack.cards[0], AWAY)
        if old.cards[: len(stack.cards)] == stack.cards[: len(old.cards)] and old is not AWAY:
            continue
        old = max((before.rest.get(card, AWAY) for card in stack.cards), key=lambda each: len(each.cards))
        stayed, order = faces(card for card in stack.cards if before.rest.get(card) is old), faces(old.cards)
        if (
            len(stayed) >= _SHUFFLED
            and not _is_in_order(stayed, order)
            and not _is_in_order(stayed[::-1], order)
        ):
            yield TableMove("shuffle", stack.moved_by, stack.cards, is_secret=True, label=stack.bag or "")


def _is_in_order(some: tuple[str, ...], every: tuple[str, ...]) -> bool:
    rest = iter(every)
    return all(card in rest for card in some)


def _joined(moves: list[TableMove]) -> list[TableMove]:
    """Neighbours that differ only in their cards or tokens become one move."""
    joined = []
    for _, group in groupby(moves, lambda it: (it.verb, it.seat, it.is_secret, it.to, it.label)):
        same = list(group)
        cards = tuple(card for move in same for card in move.cards)
        joined.append(same[0]._replace(cards=cards, values=tuple(it for move in same for it in move.values)))
    return joined
