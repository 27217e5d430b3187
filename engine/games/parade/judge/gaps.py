"""The plays that lost snapshots hide: a bounded search for the order that best explains the table."""

from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from engine.cards import Seat
from engine.games.parade.judge.line import Line, after_play
from engine.timeline import CardId, Frame
from engine.timeline.nearness import ON_TOP

_OUT_OF_TURN = 10
_MISMATCH = 6
"""For a card that is in the parade though the rules take it, or gone though they leave it."""
_DETOUR = 4
"""For each card width by which a play lies further from the one before than a usual step."""
_STEP = 1.3
_HINT = 1
"""For what only tells equal explanations apart: who moved a card last, and near whom a taken card lies."""
_BEAM = 24


class Gap(NamedTuple):
    """What a frame shows after lost snapshots."""

    frame: Frame
    row: Sequence[CardId]
    """The cards that lie in the parade now, in no order."""
    new: Mapping[CardId, Seat | None]
    """The cards that may have been played, each with its hand if that was seen."""
    unused: Mapping[CardId, float]
    """For those of them outside the parade: the cost of taking one for no play."""
    seats: Sequence[Seat]
    following: Seat | None = None
    """Who made the next play, where nobody is known to have been due."""


class Explanation(NamedTuple):
    cost: float
    plays: tuple[tuple[Seat, CardId], ...]
    line: Line
    is_legal: bool = True


def explain(gap: Gap, line: Line, due: Seat | None) -> tuple[Explanation, bool]:
    """The best explanation, and whether it is the only good one."""
    beam, whole = [Explanation(0, (), line)], []
    wanted = {card for card in gap.new if card in gap.row}
    while beam:
        whole += [_closed(gap, each) for each in beam if wanted.issubset(card for _, card in each.plays)]
        longer = [longer for each in beam for longer in _next_plays(gap, each, due, wanted)]
        beam = sorted(longer, key=lambda each: each.cost + _left_over(gap, each))[:_BEAM]
    best, *others = sorted(whole, key=attrgetter("cost"))
    return best, best.is_legal and all(other.cost - best.cost >= _HINT for other in others)


def _next_plays(
    gap: Gap, so_far: Explanation, due: Seat | None, wanted: set[CardId]
) -> Iterator[Explanation]:
    played = {card for _, card in so_far.plays}
    if not (left := wanted - played):
        return  # The last play is always still in the parade.
    due = _after(gap.seats, so_far.plays[-1][0]) if so_far.plays else due
    for card, holder in gap.new.items():
        if card not in played:
            line, taken = after_play(so_far.line, card)
            is_pending = len(left - {card}) < 2  # People collect while the next player moves.
            stayed = sum(each in gap.row for each in taken)
            for seat in [holder] if holder else [due] if due else gap.seats:
                amiss = _OUT_OF_TURN * (due not in (None, seat)) + _MISMATCH * stayed * (not is_pending)
                cost = amiss + _HINT * stayed * len(left) * is_pending + _hints(gap, seat, card, taken)
                cost += _detour(gap, so_far.line, card)
                plays = (*so_far.plays, (seat, card))
                yield Explanation(so_far.cost + cost, plays, line, so_far.is_legal and not amiss)


def _hints(gap: Gap, seat: Seat, card: CardId, taken: Sequence[CardId]) -> float:
    frame, chairs = gap.frame, gap.frame.table.chairs

    def nearest(each: CardId) -> Seat:
        return min(gap.seats, key=lambda other: chairs[other].distance(frame.point(each)))

    astray = sum(nearest(each) != seat for each in taken if each not in gap.row and frame.is_on_table(each))
    is_anothers = not gap.new[card] and frame.rest[card].moved_by not in ("", seat)
    return _HINT * (2 * astray + is_anothers / 2)


def _detour(gap: Gap, line: Line, card: CardId) -> float:
    frame, previous = gap.frame, next((each for each in reversed(line) if each in gap.row), None)
    if card not in gap.row or not previous:
        return 0
    step = abs(frame.point(card) - frame.point(previous))
    if step < ON_TOP:
        return _DETOUR * 2 * (frame.bottom_up([previous, card])[0] == card)
    return _DETOUR * max(0, step - _STEP)


def _left_over(gap: Gap, explanation: Explanation) -> float:
    played = {card for _, card in explanation.plays}
    return sum(cost for card, cost in gap.unused.items() if card not in played)


def _closed(gap: Gap, explanation: Explanation) -> Explanation:
    gone = sum(card not in gap.row for card in explanation.line)
    last = explanation.plays[-1][0] if explanation.plays else None
    is_skipped = bool(last and gap.following and _after(gap.seats, last) != gap.following)
    left_over = _left_over(gap, explanation)
    return explanation._replace(
        cost=explanation.cost + _MISMATCH * (gone + is_skipped) + left_over,
        is_legal=explanation.is_legal and not gone and left_over < _OUT_OF_TURN,
    )


def _after(seats: Sequence[Seat], seat: Seat) -> Seat | None:
    return seats[(seats.index(seat) + 1) % len(seats)] if seat in seats else None
