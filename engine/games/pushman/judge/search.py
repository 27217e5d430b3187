"""Find the reading of the lays with the least amiss. The search goes straight on while all fits."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from itertools import count, takewhile
from typing import NamedTuple

from engine.cards import Seat
from engine.games.pushman.judge.costs import OUT_OF_ORDER, OUT_OF_TURN, STRAY, UNLIKELY, UNUSUAL
from engine.games.pushman.judge.lays import Lay
from engine.games.pushman.judge.long_gaps import LONG, guessed_plays, rows_after
from engine.games.pushman.judge.plays import Candidate, Plays
from engine.games.pushman.judge.strays import Stray, adopted, find_strays
from engine.games.pushman.judge.table_row import Rows, TableRow
from engine.games.pushman.rules import HAND
from engine.timeline import CardId, Frame

_HINDSIGHT = 9
"""A reading is given up once another has explained so many more lays. That is a round of four players."""
_BEAM = 24
"""How many readings are followed from the same number of lays."""
_EFFORT = 3
"""How many are followed for each lay on average. A table that needs more is past reading well."""


class ReadPlay(NamedTuple):
    """A play of a reading, and how the rows lay after it."""

    play: Candidate
    rows: Rows
    strays: tuple[Stray, ...] = ()
    """What changed before the next play. `rows` has it so."""
    is_mended: frozenset[CardId] = frozenset()
    """The cards that had been counted as a mistake before."""
    uncertain: bool = False
    is_resumed: bool = False
    """It is the last of a long gap, and `rows` were read from the table."""
    is_unclear: bool = False
    """Those rows could not be told apart for sure."""


class Explanation(NamedTuple):
    """Some plays, and the lays that they leave to be explained."""

    cost: int
    plays: tuple[ReadPlay, ...]
    left: tuple[Lay, ...]
    rows: Rows
    clock: int = 0
    """No later play can have been made before this frame."""
    amiss: Mapping[CardId, TableRow] = {}
    """The cards that a mistake has put where they are, each with the row as it was."""
    spent: frozenset[CardId] = frozenset()


class Search:
    def __init__(
        self,
        frames: Sequence[Frame],
        plays: Plays,
        step: float,
        due: Callable[[Seat, int], Sequence[Seat]],
        abandoned: set[Lay],
    ) -> None:
        """`due` says who may play after a seat, in a frame. The `abandoned` cards are those of leavers."""
        self._frames, self._plays, self._step, self._due, self._abandoned = (
            frames,
            plays,
            step,
            due,
            abandoned,
        )

    def run(self, lays: Sequence[Lay], rows: Rows) -> list[Explanation]:
        """The best whole reading, and then those that are about as good but end with other rows.

        Each lay that is explained adds 1 to a reading's rank, so that close rivals are followed side by side.
        """
        self._long_gaps = {at for at, size in Counter(lay.at for lay in lays).items() if size > LONG}
        order, whole = count(), list[Explanation]()
        queue = [(0, -len(lays), next(order), Explanation(0, (), tuple(lays), rows), False)]
        followed, fewest, rivals = Counter[int](), len(lays), _Rivals(self._frames)
        effort = _EFFORT * (len(lays) + _BEAM)
        while queue and not (whole and queue[0][0] >= whole[0].cost + len(lays) + UNUSUAL):
            *_, reading, is_whole = heappop(queue)
            size = len(reading.left)
            if not rivals.is_new(reading, is_whole):
                continue
            if is_whole:
                whole.append(reading)
            elif size <= fewest + _HINDSIGHT and followed[size] < (_BEAM if followed.total() < effort else 1):
                followed[size] += 1
                fewest = min(fewest, size)
                for each in self._next(reading) if size else self._closed(reading):
                    rank = each.cost + len(lays) - len(each.left)
                    heappush(queue, (rank, -len(each.left), next(order), each, not size))
        return [rivals.marked(whole[0]), *whole[1:]]

    def _closed(self, reading: Explanation) -> Iterator[Explanation]:
        last = self._frames[-1]
        strays, rows = find_strays(reading.rows, reading.amiss, last, last, self._step)
        yield self._adopting(reading, rows, strays, last)

    def _next(self, reading: Explanation) -> Iterator[Explanation]:
        first = reading.left[0]
        if first.at in self._long_gaps:
            yield self._across_long_gap(reading)
            return
        is_idle = first.is_taken_back or first.card in reading.spent or first in self._abandoned
        cost = 0 if is_idle else self._plays.actions.skip_cost(first, reading.rows)
        yield reading._replace(cost=reading.cost + cost, left=reading.left[1:])
        near = list(takewhile(lambda lay: lay.at not in self._long_gaps, reading.left[: 2 * LONG]))
        near = [lay for lay in near if lay.card not in reading.spent or _is_loose(lay.card, reading)]
        for lay in self._openers(reading, near):
            for before, seen, pending in self._audits(reading, lay):
                for play in self._plays.beginning_with(lay, seen, before.rows, near, reading.spent):
                    if not pending or set(pending.cards) <= {
                        *play.actions[0].hidden,
                        play.actions[0].laid_on,
                    }:
                        yield self._after(before, play)

    def _across_long_gap(self, reading: Explanation) -> Explanation:
        frame = self._frames[reading.left[0].at]
        lays = [lay for lay in reading.left if lay.at == frame.number]
        made = [lay for lay in lays if lay.until is None and lay.card not in reading.spent]
        rows, is_clear = rows_after(reading.rows, frame)
        order = [reading.plays[-1].play.seat if reading.plays else lays[0].seat]
        for _ in self._plays.seats:
            order.append(self._due(order[-1], frame.number)[0])
        plays = guessed_plays(made, rows, list(dict.fromkeys((*order[1:], *self._plays.seats))))
        read = [ReadPlay(play, rows, uncertain=True) for play in plays]
        read[-1:] = [each._replace(is_resumed=True, is_unclear=not is_clear) for each in read[-1:]]
        spent = reading.spent.union(lay.card for lay in made)
        return Explanation(
            reading.cost, (*reading.plays, *read), reading.left[len(lays) :], rows, frame.number, {}, spent
        )

    def _openers(self, reading: Explanation, near: Sequence[Lay]) -> Iterator[Lay]:
        """The first lay, those that showed with it, and the next of whoever is due if the first is not."""
        first = reading.left[0]
        due = self._due(reading.plays[-1].play.seat, first.at) if reading.plays else ()
        awaited = first.seat not in due
        is_due_here = any(lay.seat in due for lay in near if lay.at == first.at)
        for lay in near:
            if lay.at > first.deadline:
                return
            is_rival = lay.at == first.at or (lay.seat == first.seat and lay.at in first.stops)
            is_rival &= lay is first or lay.seat in due or not is_due_here
            if is_rival or (awaited and lay.seat in due):
                yield lay

    def _audits(self, reading: Explanation, lay: Lay) -> Iterator[tuple[Explanation, Rows, Stray | None]]:
        """The reading with the table as it lay before this card, and the rows to seek its action in.

        A stray may also be left as it is: for this play to account for, or because later plays belie it.
        """
        seen = self._frames[lay.at - 1]
        if reading.plays and seen.number < max(action.at for action in reading.plays[-1].play.actions):
            yield reading, reading.rows, None
            return
        deadline = self._frames[min(lay.next_turn, len(self._frames) - 1)]
        strays, rows = find_strays(reading.rows, reading.amiss, seen, deadline, self._step)
        if not (strays and reading.plays):
            yield reading._replace(rows=rows), reading.rows, None
            return
        for spared in (None, *strays):
            before = self._adopting(reading, rows, [each for each in strays if each is not spared], seen)
            yield before, _unchanged(before.rows, reading.rows), spared
        belied = tuple(row.as_in(seen) if row.settled <= seen.number else row for row in rows)
        yield reading._replace(cost=reading.cost + (STRAY + UNUSUAL) * len(strays), rows=belied), belied, None

    def _adopting(
        self, reading: Explanation, rows: Rows, strays: Sequence[Stray], frame: Frame
    ) -> Explanation:
        if not (strays and reading.plays):
            return reading._replace(rows=rows)
        cost, amiss = reading.cost, reading.amiss
        covers = {(action.laid_on,): action.lay.card for action in reading.plays[-1].play.actions}
        strays = [
            each._replace(how="laid-on", moved=covers[each.cards]) if each.cards in covers else each
            for each in strays
        ]
        for stray in strays:
            rows = adopted(rows, stray, frame, self._step)
            cost += UNLIKELY if stray.moved in reading.amiss or amiss.keys() >= set(stray.cards) else STRAY
            amiss = {**amiss, **dict.fromkeys(stray.cards, stray.row)}
        last = reading.plays[-1]._replace(rows=rows, strays=tuple(strays), is_mended=frozenset(reading.amiss))
        return reading._replace(cost=cost, plays=(*reading.plays[:-1], last), rows=rows, amiss=amiss)

    def _after(self, reading: Explanation, play: Candidate) -> Explanation:
        first, lays = play.actions[0], [action.lay for action in play.actions]
        is_gap = self._frames[first.at].table.gap
        cost = play.cost + OUT_OF_ORDER * (max(action.latest for action in play.actions) < reading.clock)
        if (
            reading.plays
            and not reading.plays[-1].is_resumed
            and play.seat not in self._due(reading.plays[-1].play.seat, first.at)
        ):
            cost += OUT_OF_TURN
        cost += UNUSUAL * (first.lay.at > reading.left[0].stops[-1] and first.at > reading.left[0].at)
        cost += (UNUSUAL + UNLIKELY) * (is_gap and self._is_undrawn(reading, lays))
        left = tuple([lay for lay in reading.left if lay not in lays])
        is_guess = is_gap and (play.is_illegal or cost >= OUT_OF_TURN)
        read = ReadPlay(play, play.rows, uncertain=is_guess or not reading.spent.isdisjoint(play.cards))
        clock = max(reading.clock, min(first.lay.began, first.at), *(lay.at for lay in lays[1:]))
        amiss = reading.amiss
        if play.is_illegal and first.row:
            amiss = {**amiss, **dict.fromkeys(play.cards, first.row)}
        return Explanation(
            reading.cost + cost,
            (*reading.plays, read),
            left,
            play.rows,
            clock,
            amiss,
            reading.spent.union(play.cards),
        )

    def _is_undrawn(self, reading: Explanation, lays: Sequence[Lay]) -> bool:
        """Whether a play within a gap needs more cards from the deck than its seat had cause to draw."""
        at, seat = lays[0].at, lays[0].seat
        earlier = [
            action.lay
            for read in reading.plays[-_HINDSIGHT:]
            for action in read.play.actions
            if action.lay.seat == seat and action.lay.at == at
        ]
        held = self._plays.held(seat, at - 1)
        return sum(not lay.is_from_hand for lay in (*earlier, *lays)) > max(0, HAND - held) + len(earlier)


class _Rivals:
    """Readings that have come to the same point go on as one. Where they differ, the plays are uncertain."""

    def __init__(self, frames: Sequence[Frame]) -> None:
        self._frames = frames
        self._best: dict[object, Explanation] = {}
        self._doubted: set[tuple[int, Lay]] = set()

    def is_new(self, reading: Explanation, is_whole: bool) -> bool:
        seat = reading.plays[-1].play.seat if reading.plays and not is_whole else None
        point = (
            is_whole,
            len(reading.left),
            reading.left[:_HINDSIGHT],
            seat,
            *(row.cards for row in reading.rows),
        )
        best = self._best.setdefault(point, reading)
        if best is not reading and reading.cost - best.cost < UNUSUAL:
            for turn, (ours, theirs) in enumerate(zip(best.plays, reading.plays, strict=False)):
                if ours is not theirs and (ours.play.seat, ours.play.move) != (
                    theirs.play.seat,
                    theirs.play.move,
                ):
                    self._doubted.add((turn, ours.play.actions[0].lay))
        return best is reading

    def marked(self, reading: Explanation) -> Explanation:
        def is_doubted(turn: int, lay: Lay) -> bool:
            return (turn, lay) in self._doubted and self._frames[lay.at].table.gap

        plays = [
            read._replace(uncertain=True) if is_doubted(turn, read.play.actions[0].lay) else read
            for turn, read in enumerate(reading.plays)
        ]
        return reading._replace(plays=tuple(plays))


def _is_loose(card: CardId, reading: Explanation) -> bool:
    """Whether it was taken out of its row, and so may be played again."""
    return card in reading.amiss and all(card not in pile for row in reading.rows for pile in row.piles())


def _unchanged(rows: Rows, earlier: Rows) -> Rows:
    """The rows, with the earlier spots of those that still have the same cards."""
    same = {row.cards: row for row in earlier}
    return tuple(same.get(row.cards, row) for row in rows)
