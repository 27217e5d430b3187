"""Find the reading of the lays with the least amiss. The search goes straight on while all fits."""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, takewhile

from engine.games.pushman.judge.costs import OUT_OF_ORDER, OUT_OF_TURN, STRAY, UNLIKELY, UNUSUAL
from engine.games.pushman.judge.lays import Lay
from engine.games.pushman.judge.long_gaps import LONG, guessed_plays, rows_after
from engine.games.pushman.judge.memory import Branches, SearchMemory
from engine.games.pushman.judge.plays import Plays, PossiblePlay
from engine.games.pushman.judge.readings import PartialReading, ReadPlay, Rivals
from engine.games.pushman.judge.strays import RowChange, adopted, find_strays
from engine.games.pushman.judge.table_row import Rows, number_of
from engine.games.pushman.judge.turn_order import TurnOrder
from engine.games.pushman.rules import HAND
from engine.timeline import Frame

_HINDSIGHT = 9
"""A reading is given up once another has got so many lays further, which is more than a round."""
_BEAM = 24
"""How many readings are followed from the same number of lays."""
_EFFORT = 3
"""How many are followed for each lay on average. A table that needs more is past reading well."""


class Search:
    def __init__(self, frames: Sequence[Frame], lays: Sequence[Lay], plays: Plays, order: TurnOrder) -> None:
        self._frames, self._lays, self._plays, self._order = frames, tuple(lays), plays, order
        self._step = plays.actions.step
        self._long_gaps = {at for at, size in Counter(lay.at for lay in lays).items() if size > LONG}

    def run(self, start: PartialReading, memory: SearchMemory) -> list[PartialReading]:
        """The best whole reading, and then those that are about as good but end with other rows.

        Each lay that is explained adds 1 to the rank, so that close rivals are followed side by side.
        """
        total, order, whole = len(self._lays), count(), list[PartialReading]()
        queue = [(0, 0, next(order), start, False)]
        followed, furthest, rivals = Counter[int](), 0, Rivals(self._frames)
        effort = _EFFORT * (total + _BEAM)
        while queue and not (whole and queue[0][0] >= whole[0].cost + total + UNUSUAL):
            _, done, _, reading, is_whole = heappop(queue)
            if done < furthest - _HINDSIGHT or not rivals.is_new(reading, is_whole):
                continue
            if is_whole:
                whole.append(reading)
            elif followed[done] < (_BEAM if effort > 0 else 1):
                followed[done], furthest, effort = followed[done] + 1, max(furthest, done), effort - 1
                for each in (memory.recall(reading) or memory.keep(self._branches(reading))).onward:
                    explained = each.explained.bit_count()
                    heappush(queue, (each.cost + explained, explained, next(order), each, done == total))
        return [rivals.marked(whole[0]), *whole[1:]]

    def _branches(self, so_far: PartialReading) -> Branches:
        done, actions = so_far.explained, self._plays.actions
        later = self._lays[(done ^ (done + 1)).bit_length() - 1 :]
        actions.horizon = horizon = later[0].deadline if later else len(self._frames) - 1
        left = [lay for lay in takewhile(lambda lay: lay.at <= horizon, later) if not done & lay.bit]
        onward = list(self._next(so_far, left))
        return Branches(so_far, onward, actions.horizon)

    def _next(self, so_far: PartialReading, left: Sequence[Lay]) -> Iterator[PartialReading]:
        """`left` are the first lay that is yet to be explained, and the others up to its deadline."""
        if not left:
            last = self._frames[-1]
            yield self._adopting(so_far, *find_strays(so_far.rows, so_far.amiss, [last], self._step), last)
        elif left[0].at in self._long_gaps:
            yield self._across_long_gap(so_far, [lay for lay in left if lay.at == left[0].at])
        else:
            first = left[0]
            cost = 0 if first.card in so_far.spent else self._plays.actions.skip_cost(first, so_far.rows)
            yield so_far._replace(cost=so_far.cost + cost, explained=so_far.explained | first.bit)
            yield from self._with_a_play(so_far, left)

    def _with_a_play(self, so_far: PartialReading, left: Sequence[Lay]) -> list[PartialReading]:
        ahead = takewhile(lambda lay: lay.at not in self._long_gaps, left)
        near = [lay for lay in ahead if so_far.may_play(lay.card)]
        first, openers = left[0], self._openers(so_far, left[0], near)
        found = list(self._opened_by(openers, so_far, first, near))
        if all(
            each.cost >= so_far.cost + UNUSUAL for each in found
        ):  # Its far card may have been laid first.
            same_turn = [lay for lay in near if lay.seat == first.seat and lay.at < first.next_turn]
            found += self._opened_by([lay for lay in same_turn if lay not in openers], so_far, first, near)
        return found

    def _opened_by(
        self, openers: Sequence[Lay], so_far: PartialReading, waiting: Lay, near: Sequence[Lay]
    ) -> Iterator[PartialReading]:
        for lay in openers:
            for before, seen, pending in self._audits(so_far, lay):
                for play in self._plays.beginning_with(lay, seen, before.rows, near, so_far.spent):
                    first = play.actions[0]
                    laid_on = None if pending and pending.how == "gone" else first.laid_on
                    if not pending or set(pending.cards) <= {*first.hidden, laid_on}:
                        yield self._after(before, play, waiting)

    def _across_long_gap(self, so_far: PartialReading, lays: Sequence[Lay]) -> PartialReading:
        frame = self._frames[lays[0].at]
        made = [lay for lay in lays if lay.until is None and lay.card not in so_far.spent]
        rows, is_clear = rows_after(so_far.rows, frame)
        seats = self._order.after(so_far.plays[-1].play.seat if so_far.plays else "")
        read = [ReadPlay(play, (), uncertain=True) for play in guessed_plays(made, rows, seats)]
        read[-1:] = [each._replace(rows=rows, is_resumed=True, is_unclear=not is_clear) for each in read[-1:]]
        plays, spent = (*so_far.plays, *read), so_far.spent.union(lay.card for lay in made)
        explained = so_far.explained + sum(lay.bit for lay in lays)
        return PartialReading(so_far.cost, plays, explained, rows, frame.number, {}, spent)

    def _due(self, so_far: PartialReading, at: int) -> Sequence[str]:
        if not so_far.plays or so_far.plays[-1].is_resumed:
            return self._order.seats
        return self._order.due(so_far.plays[-1].play.seat, at)

    def _openers(self, so_far: PartialReading, first: Lay, near: Sequence[Lay]) -> list[Lay]:
        """The first lay, those that showed with it, and the next of whoever is due if the first is not."""
        due = self._due(so_far, first.at)
        together = [
            lay for lay in near if lay.at == first.at or (lay.seat == first.seat and lay.at in first.stops)
        ]
        expected = [lay for lay in (together if first.seat in due else near) if lay.seat in due]
        if any(lay.at == first.at for lay in expected):
            together = together[:1]
        return list(dict.fromkeys((*together, *expected)))

    def _audits(
        self, so_far: PartialReading, lay: Lay
    ) -> Iterator[tuple[PartialReading, Rows, RowChange | None]]:
        """The reading with the table as it lay before this card, and the rows to seek its action in.

        A stray may also be left as it is: for this play to account for, or because later plays belie it.
        """
        seen = self._frames[lay.at - 1]
        if so_far.plays and seen.number < max(action.at for action in so_far.plays[-1].play.actions):
            yield so_far, so_far.rows, None
            return
        frames = self._frames[seen.number : lay.next_turn + 1]
        strays, rows = find_strays(so_far.rows, so_far.amiss, frames, self._step)
        if not (strays and so_far.plays):
            yield so_far._replace(rows=rows), so_far.rows, None
            return
        earlier = {row.cards: row for row in so_far.rows}
        for spared in (None, *strays):
            before = self._adopting(so_far, [each for each in strays if each is not spared], rows, seen)
            if spared and seen.rest[spared.moved].moved_by not in ("", lay.seat):  # Few help beforehand.
                before = before._replace(cost=before.cost + UNUSUAL)
            yield before, tuple(earlier.get(row.cards, row) for row in before.rows), spared
        belied = tuple(row.as_in(seen) if row.settled <= seen.number else row for row in rows)
        yield so_far._replace(cost=so_far.cost + (STRAY + UNUSUAL) * len(strays), rows=belied), belied, None

    def _adopting(
        self, so_far: PartialReading, strays: Sequence[RowChange], rows: Rows, frame: Frame
    ) -> PartialReading:
        """The strays belong to the latest play's turn. Mending a mistake is no second one."""
        if not (strays and so_far.plays):
            return so_far._replace(rows=rows)
        cost, amiss, latest, noted = so_far.cost, dict(so_far.amiss), so_far.plays[-1], []
        covers = {action.laid_on: action.lay.card for action in latest.play.actions}
        for stray in strays:
            if len(stray.cards) == 1 and stray.cards[0] in covers:
                stray = stray._replace(how="laid-on", moved=covers[stray.cards[0]])
            is_news = stray.moved not in amiss and not amiss.keys() >= set(stray.cards)
            rows, cost = adopted(rows, stray, frame, self._step), cost + (STRAY if is_news else UNLIKELY)
            amiss |= dict.fromkeys(stray.cards, stray.row)
            noted.append(stray._replace(is_news=is_news))
        plays = (*so_far.plays[:-1], latest._replace(rows=rows, strays=tuple(noted)))
        return so_far._replace(cost=cost, plays=plays, rows=rows, amiss=amiss)

    def _after(self, so_far: PartialReading, play: PossiblePlay, waiting: Lay) -> PartialReading:
        """`waiting` is the first lay that was yet to be explained."""
        first, lays = play.actions[0], [action.lay for action in play.actions]
        cost, is_gap = play.cost + self._order_cost(so_far, play, waiting), self._frames[first.at].table.gap
        if is_gap and self._is_undrawn(so_far, lays):
            cost += UNUSUAL + UNLIKELY
        is_guess = is_gap and (play.is_illegal or cost >= OUT_OF_TURN)
        read = ReadPlay(play, play.rows, uncertain=is_guess or not so_far.spent.isdisjoint(play.cards))
        amiss = so_far.amiss
        if play.is_illegal and first.row:
            heroes = [card for card in play.cards if number_of(card) is not None]
            amiss = {**amiss, **dict.fromkeys(heroes, first.row)}
        explained = so_far.explained | sum([lay.bit for lay in lays])
        clock = max(so_far.clock, min(first.lay.began, first.at), *(lay.at for lay in lays[1:]))
        plays, spent = (*so_far.plays, read), so_far.spent.union(play.cards)
        return PartialReading(so_far.cost + cost, plays, explained, play.rows, clock, amiss, spent)

    def _order_cost(self, so_far: PartialReading, play: PossiblePlay, waiting: Lay) -> int:
        first = play.actions[0]
        cost = OUT_OF_TURN * (play.seat not in self._due(so_far, first.at))
        cost += OUT_OF_ORDER * (max(action.latest for action in play.actions) < so_far.clock)
        is_early = first.lay.at > waiting.stops[-1] and first.at > waiting.at
        return cost + UNUSUAL * (is_early and waiting.card not in play.cards)

    def _is_undrawn(self, so_far: PartialReading, lays: Sequence[Lay]) -> bool:
        """Whether a play within a gap needs more cards from the deck than its seat had cause to draw."""
        at, seat = lays[0].at, lays[0].seat
        recent = (action.lay for read in so_far.plays[-LONG:] for action in read.play.actions)
        earlier = [lay for lay in recent if lay.seat == seat and lay.at == at]
        unseen = sum(not lay.is_from_hand for lay in (*earlier, *lays))
        return unseen > len(earlier) and unseen > len(earlier) + HAND - self._plays.held(seat, at - 1)
