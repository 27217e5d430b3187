"""What happens in a simulated game, in the terms of its rules: its turns, and the mistakes planted there."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice, permutations
from random import Random
from typing import TypeAlias

from engine.cards import Card, Cards, Place, Seat, without
from engine.game import Game
from engine.message import IllegalMove
from engine.state import Move, State

ILLEGAL_MOVE = "illegal-move"
"""The fault of any move that the rules refuse. The game itself names the rule that it breaks."""
LONGEST_GAME = 2000
"""In moves. Rules that go on for longer are taken never to end."""
_LATEST_FAULT, _FAULTS_APART = 45, 4
"""In plays."""
_OTHER_CARDS = 30
"""How many other choices of cards are tried for one that is illegal."""
_DEALS = 200
"""How many games are tried for one that has room for the faults."""


@dataclass(frozen=True, eq=False)
class PlannedTurn:
    """One step of a game. One without a move is the deal, or cards that move for no reason in the rules."""

    seat: Seat
    move: Move | None
    before: State
    acted: State
    """The table before the seat draws."""
    drawn: State
    """The table before the rules end the turn, which may move cards too."""
    after: State
    number: int = 0
    """How many plays have been made, this one included."""
    fault: str = ""
    """The rule that it breaks."""
    previous: PlannedTurn | None = field(default=None, repr=False)

    @property
    def drew(self) -> Cards:
        return without(self.drawn.hand(self.seat), self.acted.hand(self.seat))

    @property
    def spent(self) -> Cards:
        return without(self.before.hand(self.seat), self.acted.hand(self.seat))

    @property
    def is_play(self) -> bool:
        return self.previous is not None and self.number > self.previous.number

    @property
    def can_be_taken_back(self) -> bool:
        """Whether cards were laid, and no other hand or the end of the turn has come of it."""
        others = [seat for seat in self.before.seats if seat != self.seat]
        if self.after.over or any(self.before.hand(seat) != self.after.hand(seat) for seat in others):
            return False
        return bool(self.spent) and self.drawn.places == self.after.places

    def history(self) -> list[PlannedTurn]:
        """All turns from the deal to this one."""
        turns = [self]
        while previous := turns[-1].previous:
            turns.append(previous)
        return turns[::-1]


Fault: TypeAlias = Callable[[PlannedTurn], Iterator[PlannedTurn]]
"""Gives the turns that are made instead of a right one, or none if that turn doesn't lend itself."""


class NoRoomForFault(Exception):
    """The rules gave no chance to make a mistake that was asked for."""


def shifted(state: State, card: Card, source: Place, target: Place) -> State:
    return state.put({source: without(state.at(source), [card]), target: (*state.at(target), card)})


class Planner:
    """Plans games for one group of players."""

    def __init__(self, game: Game, seats: Sequence[Seat], options: Sequence[str], rng: Random) -> None:
        self.game, self.seats, self.options, self.rng = game, tuple(seats), options, rng

    def faults(self) -> dict[str, tuple[Fault, ...]]:
        """The ways to make each mistake, by its name."""
        return {
            "out-of-turn": (self.out_of_turn,),
            "missed-draw": (lambda turn: self.misdraw(turn, -1),),
            "extra-draw": (lambda turn: self.misdraw(turn, 1),),
            ILLEGAL_MOVE: (self.illegal_move,),
        }

    def possible_faults(self) -> list[str]:
        """Those that a sample game has room for."""
        turns = self.plan()[1:]
        return [name for name, ways in self.faults().items() if any(any(ways[0](turn)) for turn in turns)]

    def slips(self) -> list[Fault]:
        """The mistakes that are made in one turn, so that they can be mended in time."""
        return [ways[0] for ways in self.faults().values()]

    def plan(self, faults: Sequence[str] = ()) -> list[PlannedTurn]:
        """A whole game from its deal on, with exactly these mistakes in it.

        A name that is not among `faults` is that of a rule of the game's own, such as `revoke`.
        """
        ways = self.faults()
        for name in faults:
            ways.setdefault(name, (partial(self.illegal_move, rule=name),))
        for _ in range(_DEALS):
            pending = [self.rng.choice(ways[name]) for name in faults]
            last = self.opening()
            earliest = max(0, self.rng.randrange(-5, _LATEST_FAULT) // (len(faults) or 1))
            while not last.after.over and last.number < LONGEST_GAME:
                last = self.next(last)
                if pending and last.number >= earliest and (instead := list(pending[0](last))):
                    last, earliest = instead[-1], instead[-1].number + _FAULTS_APART
                    pending.pop(0)
            if last.after.over and not pending:
                return last.history()
        raise NoRoomForFault(", ".join(faults))

    def opening(self) -> PlannedTurn:
        """The game up to where mistakes may begin: its deal."""
        deal = self.deal()
        return PlannedTurn(self.seats[0], None, deal, deal, deal, deal)

    def deal(self) -> State:
        return self.game.deal(self.seats, self.options, self.rng)

    def choose(self, state: State, seat: Seat) -> Move:
        return self.rng.choice(self.game.choices(state, seat))

    def next(self, last: PlannedTurn, seat: Seat | None = None, surplus: int = 0) -> PlannedTurn:
        """A legal move, by the seat that is due unless another is named."""
        state = last.after
        seat = seat or state.due or self.rng.choice(self.game.movers(state))
        move = self.choose(state, seat)
        return self.turn(last, seat, move, self.game.act(state, seat, move), surplus=surplus)

    def play_on(self, last: PlannedTurn) -> Iterator[PlannedTurn]:
        while not last.after.over:
            yield (last := self.next(last))

    def turn(
        self, last: PlannedTurn, seat: Seat, move: Move, acted: State, fault: str = "", surplus: int = 0
    ) -> PlannedTurn:
        """End a turn: the seat draws until it holds `surplus` cards more than it should."""
        state, deck = acted, self.game.deck(seat)
        while state.at(deck) and seat not in state.done:
            if self.game.surplus(state, seat) >= (surplus if state.hand(seat) else 0):
                break
            state = self.game.draw(state, seat, state.at(deck)[:1])
        number = last.number + self.game.is_play(last.after, seat, move)
        return PlannedTurn(
            seat, move, last.after, acted, state, self.game.end_turn(state, seat), number, fault, last
        )

    def instead(
        self, turn: PlannedTurn, fault: str, acted: State | None = None, move: Move | None = None
    ) -> PlannedTurn:
        """The turn with another move, or with another outcome than the rules give."""
        move = move or turn.move
        assert move and turn.previous
        acted = acted or self.game.act(turn.before, turn.seat, move)
        return self.turn(turn.previous, turn.seat, move, acted, fault)

    def out_of_turn(self, turn: PlannedTurn) -> Iterator[PlannedTurn]:
        last, state = turn.previous, turn.before
        if not (last and last.move and state.due) or state.last_turns is not None:
            return
        seat = self.rng.choice(state.after(state.due)[:-1] or state.seats)
        has_played_this_round = not turn.drew and len(state.hand(seat)) < len(state.hand(state.due))
        if seat != state.due and not has_played_this_round and self.game.choices(state, seat):
            wrong = self.next(last, seat)
            if wrong.spent and (seat != last.seat or _look_like_two(last, wrong)):
                yield replace(wrong, fault="out-of-turn")

    def illegal_move(self, turn: PlannedTurn, rule: str = ILLEGAL_MOVE) -> Iterator[PlannedTurn]:
        """The same kind of play with other cards of the hand, which the rules refuse."""
        move, hand = turn.move, turn.before.hand(turn.seat)
        if not (move and move.cards and turn.is_play):
            return
        others = permutations(self.rng.sample(hand, len(hand)), len(move.cards))
        for wrong in (move._replace(cards=cards) for cards in islice(others, _OTHER_CARDS)):
            try:
                self.game.verify(turn.before, turn.seat, wrong)
            except IllegalMove as refusal:
                if rule in (ILLEGAL_MOVE, refusal.message.key.partition("-")[2]):
                    with suppress(IllegalMove):  # It is no move at all.
                        yield self.instead(turn, rule, move=wrong)
                        return

    def misdraw(self, turn: PlannedTurn, surplus: int) -> Iterator[PlannedTurn]:
        """The hand may be put right by the seat's next draw, or stay wrong to the end."""
        assert turn.move and turn.previous
        if not turn.drew or self.game.surplus(turn.before, turn.seat):
            return
        rule = "extra-draw" if surplus > 0 else "missed-draw"
        last = self.turn(turn.previous, turn.seat, turn.move, turn.acted, rule, surplus)
        if self.is_off_by(last, surplus):
            yield from self.until_judged(last, surplus * (self.rng.random() < 0.3))

    def is_off_by(self, turn: PlannedTurn, surplus: int) -> bool:
        """Whether the hand is wrong by that much, far enough from the end for that to be plain."""
        state = turn.after
        is_early = state.last_turns is None and len(state.at(self.game.deck(turn.seat))) > 2
        return is_early and self.game.surplus(state, turn.seat) == surplus

    def until_judged(self, wrong: PlannedTurn, lasting: int) -> Iterator[PlannedTurn]:
        """The turns up to the seat's next, or all if its hand stays wrong. None if the game ends first."""
        turns = [wrong]
        while not turns[-1].after.over:
            is_due = turns[-1].after.due == wrong.seat
            turns.append(self.next(turns[-1], surplus=lasting * is_due))
            if is_due and not lasting:
                break
        if any(turn.seat == wrong.seat for turn in turns[1:]):
            yield from turns


def _look_like_two(first: PlannedTurn, second: PlannedTurn) -> bool:
    """Whether an onlooker sees two plays of one seat: a draw lies between, and they go to different rows."""
    rows = [turn.move.numbers[:1] for turn in (first, second) if turn.move]
    is_one_card = len(first.spent) == 1 and not any(rows)
    return bool(first.drew) and (is_one_card or rows[0] != rows[1])
