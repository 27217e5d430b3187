"""What breaks the flow of a timeline: the table is flipped, swept for a new deal, or rewound."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from engine.cards import Card, Seat
from engine.timeline.frames import AWAY, Frame
from engine.timeline.table import Stack, TableState

_FEWEST_SHOWN = 4
"""With fewer cards than this on view there is nothing to sweep up or to scatter."""
_GATHERED = 2 / 3
"""The share of the shown cards that a sweep has taken in. A new deal may show the others again."""
_PILED = 5
"""A face-down pile that has grown by fewer cards since the last was shown is in use, and was not swept."""
_FAMILIAR = 1 / 2
"""The share of a loaded table's cards that must lie as in a frame, for it to go on from that frame."""
_DECK = 8
"""The cards of a stack this big lie alike in every game, so they do not tell one game from another."""


def is_flipped(before: Frame, now: Frame) -> bool:
    """Whether nearly everything on the table has been thrown about at once, as no hands could do."""
    if len(now.moved) + len(now.carried) < _FEWEST_SHOWN or now.table.gap:
        return False
    tops = (stack.cards[-1] for stack in before.stacks.values())  # They may have been seen in the air.
    lying = list(dict.fromkeys(before.rest[card] for card in tops if before.is_on_table(card)))
    moved = now.carried.union(now.moved)
    thrown = [stack for stack in lying if stack.cards[-1] in moved and now.is_on_table(stack.cards[-1])]
    if len(thrown) < max(_FEWEST_SHOWN, 0.9 * len(lying)):
        return False
    landed = [(stack, now.rest[stack.cards[-1]]) for stack in thrown if stack.cards[-1] not in now.carried]
    stretched = [
        abs(abs(new.point - other_new.point) - abs(old.point - other_old.point)) > 1
        for (old, new), (other_old, other_new) in pairwise(landed)
    ]
    is_gathered = 2 * len({new.point for _, new in landed}) < len(landed)
    return 2 * sum(stretched) > len(stretched) and not is_gathered


def is_swept(frames: Sequence[Frame], now: Frame) -> bool:
    """Whether the cards have been gathered: most that were on view are put away, and the hands given up."""
    if len(now.shown) < _FEWEST_SHOWN or not (now.moved or now.turned):
        return False
    rest = now.rest
    if all(rest[card].is_open for card in (*now.moved, *now.turned)):
        return False
    seen = frames[-1].shown
    gathered = [card for card in seen if _is_put_away(rest[card])]
    if len(gathered) <= _GATHERED * max(len(seen), _FEWEST_SHOWN):
        return False
    latest = frames[max(seen.values())].rest
    swept = [card for card in gathered if not _is_as_it_was(latest[card], rest[card])]
    if now.table.restart and len(swept) > _GATHERED * len(seen):
        return True  # Another deal was loaded. Its hands may be much like the last game's by chance.
    held = [card for card, stack in latest.items() if stack.hand and card not in seen]
    if not held and _are_hands_in_play(frames[-1], now):
        return False
    kept = [card for card in held if rest[card].hand == latest[card].hand]
    is_dealt_again = len({rest[card].hand for card in swept} - {""}) > 1 and 2 * len(kept) <= len(held)
    return is_dealt_again or (not kept and len(swept) > _GATHERED * len(seen))


def _are_hands_in_play(before: Frame, now: Frame) -> bool:
    """Where cards go round, all in the hands may have been seen. Dealing or gathering moves more of them."""
    held = [(card, stack.hand) for card, stack in now.rest.items() if stack.hand]
    staying = [seat for card, seat in held if before.rest.get(card, AWAY).hand == seat]
    return len(set(staying)) > 1 and 2 * len(staying) > len(held)


def _is_put_away(stack: Stack) -> bool:
    return bool(stack.hand) or stack is AWAY or (len(stack.cards) > 1 and not stack.is_open)


def _is_as_it_was(then: Stack, now: Stack) -> bool:
    """Whether a card is in the hand or on the face-down pile where it was kept during the game."""
    if then.hand or now.hand:
        return then.hand == now.hand
    return not then.is_open and 0 <= len(now.cards) - len(then.cards) < _PILED


def rewound_to(frames: Sequence[Frame], table: TableState) -> tuple[float, int] | None:
    """The frame that a loaded table is most like: the share of cards that lie alike, and its number.

    Of frames that are equally alike it is the latest. None if the table shows another game.
    """
    now = Counter(_positions(table))
    best = (_FAMILIAR, -1)
    for frame in reversed(frames):
        then = Counter(_positions(frame.table))
        share = (now & then).total() / max(now.total(), then.total(), 1)
        best = max(best, (share, frame.number))
        if share == 1:
            break
    return best if best[1] >= 0 else None


def _positions(table: TableState) -> Iterator[tuple[Card, Seat | tuple[int, int, bool]]]:
    for stack in table.stacks:
        if len(stack.cards) < _DECK:
            where = stack.hand or (round(4 * stack.point.real), round(4 * stack.point.imag), stack.face_down)
            for card in stack.cards:
                yield card, where
