"""What happens in a simulated game, in the terms of its rules: its turns, and the mistakes planted there."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from random import Random
from typing import TypeAlias

from engine.cards import Card, Cards, Place, Seat, without
from engine.game import Game
from engine.state import Move, State

LATE_MEND = "late-mend"
"""Asked for like a fault: any mistake, put right when it has become a violation."""
_LATEST_FAULT, _FAULTS_APART = 45, 4


@dataclass(frozen=True, eq=False)
class Turn:
    """One step of a game. One without a move is the deal, or cards that move for no reason in the rules."""

    seat: Seat
    move: Move | None
    before: State
    acted: State
    """The table before the seat draws."""
    after: State
    number: int = 0
    """How many plays have been made, this one included."""
    fault: str = ""
    """The rule that it breaks."""
    previous: Turn | None = field(default=None, repr=False)

    @property
    def drew(self) -> Cards:
        return without(self.after.hand(self.seat), self.acted.hand(self.seat))

    @property
    def spent(self) -> Cards:
        return without(self.before.hand(self.seat), self.acted.hand(self.seat))

    @property
    def is_play(self) -> bool:
        return self.previous is not None and self.number > self.previous.number

    def history(self) -> list[Turn]:
        """All turns from the deal to this one."""
        turns = [self]
        while previous := turns[-1].previous:
            turns.append(previous)
        return turns[::-1]


Fault: TypeAlias = Callable[[Turn], Iterator[Turn]]
"""Gives the turns that are made instead of a right one, or none if that turn doesn't lend itself."""


def shifted(state: State, card: Card, source: Place, target: Place) -> State:
    return state.put({source: without(state.at(source), [card]), target: (*state.at(target), card)})


class Plot(ABC):
    """Writes games for one group of players. A game's `acting.plot` has a subclass, named GamePlot."""

    game: Game

    def __init__(self, seats: Sequence[Seat], options: Sequence[str], rng: Random) -> None:
        self.seats, self.options, self.rng = tuple(seats), options, rng

    def faults(self) -> dict[str, tuple[Fault, ...]]:
        """The ways to break each rule. The first has its mistake in its first turn, so it can be a slip."""
        return {
            "out-of-turn": (self.out_of_turn,),
            "missed-draw": (lambda turn: self.misdraw(turn, -1), lambda turn: self.misdeal(turn, -1)),
            "extra-draw": (lambda turn: self.misdraw(turn, 1), lambda turn: self.misdeal(turn, 1)),
        }

    def slips(self) -> list[Fault]:
        """The mistakes that can be mended in time."""
        return [ways[0] for ways in self.faults().values()]

    def late_mends(self) -> tuple[Fault, ...]:
        return (self.extra_card_returned,)

    def write(self, faults: Sequence[str] = ()) -> list[Turn]:
        """A whole game from its deal on, with exactly these violations in it."""
        ways = self.faults() | {LATE_MEND: self.late_mends()}
        while True:
            pending = [self.rng.choice(ways[rule]) for rule in faults]
            deal = self.deal()
            last = Turn(self.seats[0], None, deal, deal, deal)
            earliest = max(0, self.rng.randrange(-5, _LATEST_FAULT) // (len(faults) or 1))
            while not last.after.over:
                last = self.next(last)
                if pending and last.number >= earliest and (instead := list(pending[0](last))):
                    last, earliest = instead[-1], instead[-1].number + _FAULTS_APART
                    pending.pop(0)
            if not pending:
                return last.history()

    def deal(self) -> State:
        """Teams fall at random to the seats that have no team's colour."""
        dealt = self.game.deal(self.rng.sample(self.seats, len(self.seats)), self.options, self.rng)
        return dealt._replace(seats=self.seats)

    def choose(self, state: State, seat: Seat) -> Move:
        """The better of two random moves: careless play, but not absurd."""
        pair = self.rng.choices(self.game.choices(state, seat), k=2)
        return max(pair, key=lambda move: self.appeal(state, move))

    @abstractmethod
    def appeal(self, state: State, move: Move) -> int:
        """How good the move looks at a glance."""

    def is_play(self, move: Move) -> bool:
        return True

    def next(self, last: Turn, seat: Seat | None = None, surplus: int = 0) -> Turn:
        """A legal move, by the seat that is due unless another is named."""
        state = last.after
        seat = seat or state.due or self.rng.choice([s for s in state.seats if self.game.may_move(state, s)])
        move = self.choose(state, seat)
        return self.turn(last, seat, move, self.game.act(state, seat, move), surplus=surplus)

    def play_on(self, last: Turn) -> Iterator[Turn]:
        while not last.after.over:
            yield (last := self.next(last))

    def turn(
        self, last: Turn, seat: Seat, move: Move, acted: State, fault: str = "", surplus: int = 0
    ) -> Turn:
        """End a turn: the seat draws until it holds `surplus` cards more than it should."""
        state, deck = acted, self.game.deck(seat)
        while state.at(deck) and seat not in state.done:
            if state.hand(seat) and self.game.surplus(state, seat) >= surplus:
                break
            state = self.game.draw(state, seat, state.at(deck)[:1])
        after = self.game.end_turn(state, seat)
        return Turn(seat, move, last.after, acted, after, last.number + self.is_play(move), fault, last)

    def instead(self, turn: Turn, fault: str, acted: State | None = None, move: Move | None = None) -> Turn:
        """The turn with another move, or with another outcome than the rules give."""
        move = move or turn.move
        assert move and turn.previous
        acted = acted or self.game.act(turn.before, turn.seat, move)
        return self.turn(turn.previous, turn.seat, move, acted, fault)

    def meddle(self, last: Turn, seat: Seat, state: State, fault: str = "") -> Turn:
        """The seat moves cards between two turns."""
        return Turn(seat, None, last.after, state, state, last.number, fault, last)

    def out_of_turn(self, turn: Turn) -> Iterator[Turn]:
        last, state = turn.previous, turn.before
        if last and last.move and state.due and state.last_turns is None:
            wrong = self.next(last, self.rng.choice(state.after(state.due)[:-1]))
            if wrong.seat != last.seat or self.tells_apart(last, wrong):
                yield replace(wrong, fault="out-of-turn")

    def tells_apart(self, first: Turn, second: Turn) -> bool:
        """Whether an onlooker would see two plays in these two of one seat."""
        return True

    def misdraw(self, turn: Turn, surplus: int) -> Iterator[Turn]:
        """The hand may be put right by the seat's next draw, or stay wrong to the end."""
        assert turn.move and turn.previous
        rule = "extra-draw" if surplus > 0 else "missed-draw"
        last = self.turn(turn.previous, turn.seat, turn.move, turn.acted, rule, surplus)
        if turn.drew and self._shows(last, surplus) and not self.game.surplus(turn.before, turn.seat):
            yield from self._until_judged(last, surplus * (self.rng.random() < 0.3))

    def misdeal(self, turn: Turn, surplus: int) -> Iterator[Turn]:
        assert turn.previous
        state = turn.before
        seat = self.rng.choice(state.after(turn.seat)[:-1])
        source, target = (self.game.deck(seat), f"hand:{seat}")[::surplus]
        if turn.number == 1 and "three_heroes" not in state.options:
            rule = "extra-draw" if surplus > 0 else "missed-draw"
            last = self.meddle(turn.previous, seat, shifted(state, state.at(source)[0], source, target), rule)
            yield last
            yield self.next(last, turn.seat)

    def extra_card_returned(self, turn: Turn) -> Iterator[Turn]:
        """The seat plays from too many cards, draws again all the same, and only then puts one back."""
        assert turn.move and turn.previous
        seat = turn.seat
        wrong = self.turn(turn.previous, seat, turn.move, turn.acted, "extra-draw", 1)
        turns = list(islice(self._until_judged(wrong, 1), len(self.seats) + 1))
        if turn.drew and turns and self._shows(wrong, 1) and self._shows(last := turns[-1], 1) and last.drew:
            yield from turns
            yield self.meddle(
                last, seat, shifted(last.after, last.drew[-1], f"hand:{seat}", self.game.deck(seat))
            )

    def _shows(self, turn: Turn, surplus: int) -> bool:
        """Whether the hand is wrong by that much, far enough from the end for that to be plain."""
        state = turn.after
        is_early = state.last_turns is None and len(state.at(self.game.deck(turn.seat))) > 2
        return is_early and self.game.surplus(state, turn.seat) == surplus

    def _until_judged(self, wrong: Turn, lasting: int) -> Iterator[Turn]:
        """The turns up to the seat's next, or all if its hand stays wrong. None if the game ends first."""
        turns = [wrong]
        while not turns[-1].after.over:
            is_due = turns[-1].after.due == wrong.seat
            turns.append(self.next(turns[-1], surplus=lasting * is_due))
            if is_due and not lasting:
                break
        if any(turn.seat == wrong.seat for turn in turns[1:]):
            yield from turns
