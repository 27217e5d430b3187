"""The plays that could come next in a reading. One play is one action, or the heroes of a pair or a run."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from engine.cards import Seat
from engine.games.pushman.judge.actions import Action, Actions
from engine.games.pushman.judge.costs import ILLEGAL, NO_SLIDE, UNLIKELY, UNUSUAL
from engine.games.pushman.judge.lays import Lay
from engine.games.pushman.judge.table_row import Rows, number_of, with_row
from engine.games.pushman.rules import HAND, PushMan, group_fault
from engine.message import Message, say
from engine.state import Move, State
from engine.timeline import CardId, Frame, face, faces
from engine.timeline.seats import Hands

_RULES = PushMan()


class PossiblePlay(NamedTuple):
    actions: tuple[Action, ...]
    rows: Rows
    """As it leaves them."""
    cost: int
    is_illegal: bool

    @property
    def seat(self) -> Seat:
        return self.actions[0].lay.seat

    @property
    def cards(self) -> tuple[CardId, ...]:
        return tuple([action.lay.card for action in self.actions])

    @property
    def move(self) -> Move:
        """Of several actions at once, it writes down the first."""
        first = self.actions[0]
        if not first.row:
            return Move("discard", (), (face(first.lay.card),))
        if first.verb != "play":
            return Move(first.verb, (first.row.number, len(first.hidden))[: 1 + (first.verb == "super")])
        return Move("play", (first.row.number,), faces(self.cards[: _in_first_row(self.actions)]))

    @property
    def written(self) -> tuple[Seat, Move]:
        return self.seat, self.move

    @property
    def flaw(self) -> Message | None:
        """What is wrong with it that its move cannot show."""
        is_one_action = _in_first_row(self.actions) == len(self.actions)
        return self.actions[0].flaw if is_one_action else say("pushman-two-actions")


class Plays:
    def __init__(
        self,
        frames: Sequence[Frame],
        hands: Hands,
        actions: Actions,
        teams: Mapping[Seat, str],
        options: frozenset[str],
    ) -> None:
        self._frames, self._hands, self.actions = frames, hands, actions
        self._teams, self._options = teams, options
        self._draws: dict[Seat, list[int]] = {seat: [] for seat in teams}
        for holdings in hands.holdings.values():
            for holding in holdings:
                self._draws.get(holding.seat, []).append(holding.drawn)

    def beginning_with(
        self, lay: Lay, seen: Rows, rows: Rows, left: Sequence[Lay], spent: frozenset[CardId]
    ) -> Iterator[PossiblePlay]:
        """`seen` are the rows as they lay a turn ago, and `rows` the same where they lie now."""
        for action in self.actions.of(lay, seen, left):
            is_illegal = action.is_illegal or self._must_play(action, rows, spent)
            yield from self._extended((action,), _after(rows, action), left, is_illegal)

    def held(self, seat: Seat, at: int) -> int:
        return len(self._frames[at].hand(self._hands.chair(seat, at)))

    def _extended(
        self, actions: tuple[Action, ...], rows: Rows, left: Sequence[Lay], is_illegal: bool
    ) -> Iterator[PossiblePlay]:
        """What a seat lays before it draws is one play. So is a pair or a run with a draw in between."""
        lays, is_fault = [action.lay for action in actions], is_illegal or self._is_no_group(actions)
        if not (is_fault and len(actions) > 1 and self._has_drawn(actions[0], lays[-1])):
            cost = sum(action.cost for action in actions) + ILLEGAL * is_fault + sum(map(_taken_back, lays))
            yield PossiblePlay(actions, rows, cost, is_fault)
        rest = [lay for lay in left if lay not in lays]
        for lay in islice(self._next_cards(actions, rest), HAND if len(actions) < HAND else 0):
            if self._has_drawn(actions[0], lay) and (is_illegal or not _may_follow(lay, actions[-1])):
                continue
            for action in _likeliest(self.actions.of(lay, rows, rest, actions[-1]), actions[-1]):
                if self._has_drawn(actions[0], lay) and _in_first_row((actions[-1], action)) == 1:
                    continue
                action = action._replace(cost=action.cost + UNLIKELY * (action.at < actions[-1].at))
                yield from self._extended((*actions, action), _after(rows, action), left, is_illegal)

    def _next_cards(self, actions: Sequence[Action], left: Sequence[Lay]) -> Iterator[Lay]:
        """The seat's cards that it held at the time, and laid before another seat had played."""
        first, horizon = actions[0], len(self._frames)
        for lay in left:
            if lay.at > horizon:
                return
            if lay.seat != first.lay.seat:
                if lay.until is None:
                    horizon = min(horizon, max(lay.stops[-1], actions[-1].at))
            elif lay.card != first.lay.card and self._drawn(lay) <= first.at:
                yield lay

    def _drawn(self, lay: Lay) -> int:
        holding = self._hands.holding(lay.card, lay.at - 1)
        return holding.drawn if holding else lay.at

    def _has_drawn(self, first: Action, last: Lay) -> bool:
        return any(first.at <= at <= last.at for at in self._draws[last.seat])

    def _is_no_group(self, actions: Sequence[Action]) -> bool:
        if len(actions) == 1:
            return False
        cards = faces(action.lay.card for action in actions)
        return _in_first_row(actions) < len(actions) or bool(group_fault(cards, self._options))

    def _must_play(self, discard: Action, rows: Rows, spent: frozenset[CardId]) -> bool:
        """Whether it is a discard that the cards which the seat surely held did not allow."""
        lay = discard.lay
        if discard.row or discard.cost >= NO_SLIDE:
            return False
        owned = sorted((at, card) for card, at in self._hands.owned(lay.seat, lay.at).items())
        held = [card for at, card in owned if at < lay.at and card != lay.card and card not in spent]
        places = {f"row:{row.number}": faces(row.cards) for row in rows}
        places[f"hand:{lay.seat}"] = faces([lay.card, *held[: HAND - 1]])
        return bool(_RULES.forced(State((lay.seat,), self._options, places, self._teams), lay.seat))


def _in_first_row(actions: Sequence[Action]) -> int:
    """How many of the actions are the first one, or heroes that follow it in its row."""
    rows = [action.row.number if action.row and action.verb == "play" else None for action in actions]
    return next((index for index, row in enumerate(rows) if index and (not row or row != rows[0])), len(rows))


def _likeliest(actions: Iterable[Action], first: Action) -> list[Action]:
    """Of a further card's actions, the best that goes on in the same row, and the best of the others."""
    best: dict[bool, Action] = {}
    for action in sorted(actions, key=lambda action: action.cost + ILLEGAL * action.is_illegal):
        best.setdefault(_in_first_row((first, action)) > 1, action)
    return list(best.values())


def _may_follow(lay: Lay, action: Action) -> bool:
    first, second = number_of(action.lay.card), number_of(lay.card)
    return (
        action.verb == "play"
        and first is not None
        and second is not None
        and (second - first) % 10 in (0, 1, 9)
    )


def _taken_back(lay: Lay) -> int:
    return UNUSUAL + UNLIKELY if lay.is_taken_back else 0


def _after(rows: Rows, action: Action) -> Rows:
    """The action's row takes its place. The cards that it leaves as they were keep their latest spots."""
    if not (row := action.row):
        return rows
    if before := next((other for other in rows if other.number == row.number), None):
        kept = len(row.cards) - 1
        row = row._replace(spots=before.spots[:kept] + row.spots[kept:], settled=before.settled)
    return with_row(rows, row)
