"""The plays that lost snapshots hide: a bounded search for the order that best explains the table."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from engine.cards import Seat
from engine.games.parade.judge.expected import Line, PublicCards, after_play
from engine.games.parade.judge.hindsight import Hindsight
from engine.games.parade.judge.line import extended
from engine.timeline import CardId, Frame
from engine.timeline.nearness import BESIDE, NEARBY, ON_TOP, connected, distance, groups

OUT_OF_TURN = 10
"""The costs of an explanation. No legal one is preferred to a play out of turn for less than this."""
_MISMATCH = 6
"""For a card that is in the parade though the rules take it, or gone though they leave it."""
_DETOUR = 4
"""For each card width by which a play lies further from the one before than a usual step."""
_STEP = 1.3
_HINT = 1
"""For what only tells equal explanations apart: who moved a card last, and near whom a taken card lies."""
_SURELY_PLAYED, _MAYBE_KEPT = 12, 2
"""For leaving unplayed a new open card outside the parade: in mid-game, and when the keeps may have begun."""
_OLD_SPOT = 0.7
"""A card this near to where one of the parade lay before the gap lies in its place."""
_BEAM = 24


class Gap(NamedTuple):
    """What a frame shows after lost snapshots."""

    frame: Frame
    row: Line
    """The cards that lie in the parade now, from either end."""
    new: Mapping[CardId, Seat | None]
    """The cards that may have been played, each with its hand if that was seen."""
    unplayed: Mapping[CardId, float]
    """For those of them outside the parade: the cost of taking one for no play."""
    seats: Sequence[Seat]
    following: Seat | None = None
    """Who made the next play, where nobody is known to have been due."""


class Explanation(NamedTuple):
    cost: float
    plays: tuple[tuple[Seat, CardId], ...]
    line: Line
    is_sure: bool = True
    """It is legal, and no other is as good."""


def gap_at(
    frame: Frame,
    public: PublicCards,
    spots: Sequence[complex],
    down: Mapping[CardId, Seat | None],
    seats: Sequence[Seat],
    hindsight: Hindsight,
) -> Gap:
    """`spots` are where the parade has lain, and `down` has the cards on the table not known as played."""
    goes_on = any(at > frame.number for draws in hindsight.draws.values() for at in draws)
    down = down if goes_on else _without_keeps(frame, down, hindsight)
    unturned = [card for card in down if not frame.rest[card].is_open and hindsight.is_shown(card, frame)]
    row = extended(frame, _row(frame, public, spots), unturned, NEARBY)
    new = {card: seat for card, seat in down.items() if card in row or frame.since[card] == frame.number}

    def unplayed_cost(card: CardId) -> float:
        then = hindsight.next_move(card, frame) if new[card] else None
        is_on_its_way = then and (then.rest[card].hand or distance(then, card, public.collected) > BESIDE)
        if is_on_its_way or not frame.rest[card].is_open:
            return 0
        return _SURELY_PLAYED if goes_on else _MAYBE_KEPT

    return Gap(frame, row, new, {card: unplayed_cost(card) for card in new if card not in row}, seats)


def _without_keeps(
    frame: Frame, down: Mapping[CardId, Seat | None], hindsight: Hindsight
) -> dict[CardId, Seat | None]:
    """After the last draw, several cards that one seat has laid face down are its keep, wherever they lie."""
    unseen = {card: seat for card, seat in down.items() if seat and hindsight.was_laid_face_down(card, frame)}
    counts = Counter(unseen.values())
    return {card: seat for card, seat in down.items() if card not in unseen or counts[unseen[card]] == 1}


def _row(frame: Frame, public: PublicCards, spots: Sequence[complex]) -> list[CardId]:
    """The open cards that lie where the parade lay, or with most of its cards, or in line with those."""
    shown = [card for card, stack in frame.rest.items() if stack.is_open and card not in public.collected]
    in_place = [
        card for card, point in frame.points(shown).items() if any(abs(point - s) < _OLD_SPOT for s in spots)
    ]

    def likeness(group: list[CardId]) -> float:
        stayed = [card for card in group if card in public.line]
        return sum(card in in_place for card in (*group, *stayed)) + len(stayed) / 2

    core = max(groups(frame, shown), key=likeness, default=[])
    unmoved = [card for card in public.line if frame.since[card] < frame.number and card in shown]
    row = connected(frame, dict.fromkeys((*core, *unmoved)), shown, BESIDE)
    return extended(frame, row if len(row) > 2 else [*row, *in_place], shown)


def explain(gap: Gap, line: Line, due: Seat | None) -> Explanation | None:
    """The best explanation. Cards that were surely played and that it has no place for come first."""
    beam, whole = [Explanation(0, (), line)], []
    wanted = {card for card in gap.new if card in gap.row}
    while beam:
        whole += [_closed(gap, each) for each in beam if wanted.issubset(card for _, card in each.plays)]
        longer = [longer for each in beam for longer in _next_plays(gap, each, due, wanted)]
        beam = sorted(longer, key=lambda each: each.cost + _left_over(gap, each))[:_BEAM]
    if not whole:
        return None
    best, *others = sorted(whole, key=attrgetter("cost"))
    played = [card for _, card in best.plays]
    lost = [card for card, cost in gap.unplayed.items() if cost == _SURELY_PLAYED and card not in played]
    return best._replace(
        plays=(*((gap.new[card] or best.plays[0][0], card) for card in lost), *best.plays),
        is_sure=best.is_sure and not lost and all(other.cost - best.cost >= _HINT for other in others),
    )


def seat_after(seats: Sequence[Seat], seat: Seat) -> Seat | None:
    return seats[(seats.index(seat) + 1) % len(seats)] if seat in seats else None


def _next_plays(
    gap: Gap, so_far: Explanation, due: Seat | None, wanted: set[CardId]
) -> Iterator[Explanation]:
    played = {card for _, card in so_far.plays}
    if not (left := wanted - played):
        return  # The last play is always still in the parade.
    due = seat_after(gap.seats, so_far.plays[-1][0]) if so_far.plays else due
    for card in (card for card in gap.new if card not in played):
        line, taken = after_play(so_far.line, card)
        stayed = sum(each in gap.row for each in taken)
        may_wait = len(left - {card}) < 2  # People collect while the next player moves.
        waiting, missed = (stayed * len(left), 0) if may_wait else (0, stayed)
        known = gap.new[card] or due
        for seat in [known] if known else gap.seats:
            amiss = OUT_OF_TURN * (due not in (None, seat)) + _MISMATCH * missed
            cost = (
                amiss + _HINT * (waiting + _hints(gap, seat, card, taken)) + _detour(gap, so_far.line, card)
            )
            yield Explanation(
                so_far.cost + cost, (*so_far.plays, (seat, card)), line, so_far.is_sure and not amiss
            )


def _hints(gap: Gap, seat: Seat, card: CardId, taken: Line) -> float:
    frame, chairs = gap.frame, gap.frame.table.chairs

    def nearest(each: CardId) -> Seat:
        return min(gap.seats or [seat], key=lambda other: abs(chairs[other].centre - frame.point(each)))

    astray = sum(nearest(each) != seat for each in taken if each not in gap.row and frame.is_on_table(each))
    is_anothers = not gap.new[card] and frame.rest[card].moved_by not in ("", seat)
    return 2 * astray + is_anothers / 2


def _detour(gap: Gap, line: Line, card: CardId) -> float:
    frame, previous = gap.frame, next((each for each in reversed(line) if each in gap.row), None)
    if card not in gap.row or not previous:
        return 0
    step = abs(frame.point(card) - frame.point(previous))
    if step < ON_TOP:
        return 2 * _DETOUR * (frame.bottom_up([previous, card])[0] == card)
    return _DETOUR * max(0, step - _STEP)


def _left_over(gap: Gap, explanation: Explanation) -> float:
    played = {card for _, card in explanation.plays}
    return sum(cost for card, cost in gap.unplayed.items() if card not in played)


def _closed(gap: Gap, explanation: Explanation) -> Explanation:
    gone = sum(card not in gap.row for card in explanation.line)
    last = explanation.plays[-1][0] if explanation.plays else None
    is_skipped = bool(last and gap.following and seat_after(gap.seats, last) != gap.following)
    return explanation._replace(
        cost=explanation.cost + _MISMATCH * (gone + is_skipped) + _left_over(gap, explanation),
        is_sure=explanation.is_sure and not gone,
    )
