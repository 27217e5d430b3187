"""Simulated players through a game: turns that overlap, slips, and detours that come to nothing."""

from collections.abc import Collection, Sequence
from copy import copy
from itertools import chain, groupby, islice, takewhile, zip_longest
from random import Random

from engine.cards import Seat
from tts_bridge.sim.players.actions import ActionGroup, Connect, GoBack, Put, SavePoint, Shuffle, together
from tts_bridge.sim.players.handling import CardHandling
from tts_bridge.sim.players.placer import CardPlacer
from tts_bridge.sim.players.planner import PlannedTurn, Planner

HABITS = (
    *("setup", "carry", "park", "face-down-play", "in-flight", "helping", "late-draw", "draw-early"),
    *("hover", "take-back", "slip", "rewind", "shuffle", "drop-out"),
)
"""The harmless things that players do in any game."""
THINKING = 8.0
"""Seconds for which a mistake stands before it is mended: long enough to earn a hint."""


class SimulatedPlayers(CardHandling):
    def __init__(self, planner: Planner, placer: CardPlacer, habits: Collection[str], rng: Random) -> None:
        super().__init__(planner, placer, habits, rng)
        self.groups: list[ActionGroup] = []
        """All that they have done."""
        self.owed: list[ActionGroup] = []
        """What is left of a turn when the next player begins."""
        self._saved: dict[str, dict[str, object]] = {}

    def deal(self, deal: PlannedTurn) -> None:
        puts = self.placer.deal(deal.after, deal.seat)
        if self.does("setup", 1):
            self.groups += self.set_up(puts)
            puts = []
        self.groups.append(ActionGroup(tuple(puts), vital=True))

    def set_up(self, puts: list[Put]) -> list[ActionGroup]:
        """The open cards are laid face down and turned together, before the hands are dealt or after."""
        hands, table = [put for put in puts if put.hand], [put for put in puts if not put.hand]
        laid = [*self.handle(put._replace(face_down=True) for put in table), *together(table)]
        dealt = self.handle(self.rng.sample(hands, len(hands)))
        return self.rng.choice((laid + dealt, dealt + laid))

    def play(self, turns: Sequence[PlannedTurn]) -> None:
        for turn, following in zip_longest(turns, turns[1:]):
            self.before_turn(turn)
            self.take_turn(turn, following)
        self.finish(turns[-1])
        self.groups.append(ActionGroup((), THINKING, vital=True))

    def finish(self, last: PlannedTurn) -> None:
        """What is done after the last turn."""
        self.catch_up()

    def sweep(self, deal: PlannedTurn) -> None:
        """Clear the table for this deal."""
        puts = self.placer.sweep(deal.after)
        armful = self.rng.choice((1, 4, 12, len(puts)))
        self.groups += [ActionGroup(tuple(puts[at : at + armful])) for at in range(0, len(puts), armful)]
        self.groups += together({put.place: Shuffle(put.seat, put.copy) for put in puts}.values())

    def save(self, name: str) -> None:
        self.catch_up()
        self.groups += together([SavePoint(name)])
        self._saved[name] = {key: copy(kept) for key, kept in vars(self.placer).items() if key != "rng"}

    def go_back(self, name: str) -> None:
        self.groups.append(ActionGroup((GoBack(name),), vital=True))
        vars(self.placer).update(self._saved.pop(name))

    def may_overlap(self, turn: PlannedTurn, following: PlannedTurn) -> bool:
        """Whether the next play could be told from this one while its cards are still being moved."""
        return False

    def take_turn(self, turn: PlannedTurn, following: PlannedTurn | None) -> None:
        """Around a fault or a wrong hand everybody takes care, so it is plain who did what."""
        goes_again = following and following.fault and following.seat == turn.seat
        if turn.fault or goes_again or not turn.move:
            self.catch_up()
            self.perform(turn)
            self.groups.append(ActionGroup((), THINKING))
            return
        is_plain = turn.is_play and not self.planner.game.surplus(turn.before, turn.seat)
        eager = following if is_plain and following and _is_eager(following, turn) else None
        if is_plain and self.does("slip", 0.1) and self.slip(turn, eager):
            return
        lay, follow, draw, settle = self.parts(turn)
        if settle:
            self.catch_up()
            self.groups += [*lay, *follow, *draw, *settle]
            return
        if draw and is_plain and not self.owed and self.does("draw-early", 0.3):
            lay, draw = draw + lay, []
        self.groups += lay
        if follow and eager and self.may_overlap(turn, eager) and self.does("overlap", 0.3):
            self.catch_up()
            self.owed = [*follow, *draw, ActionGroup(vital=True)]
            return
        late = draw if draw and eager and self.does("late-draw", 0.3) else []
        if self.rng.random() < 0.6 or not _only_draws(self.owed):
            self.catch_up()
        self.groups += follow + ([] if late else draw) + self.after_turn(turn)
        self.catch_up()
        self.owed = late

    def perform(self, turn: PlannedTurn) -> None:
        self.groups += [*chain(*self.parts(turn)), *self.after_turn(turn)]

    def catch_up(self) -> None:
        self.groups += self.owed
        self.owed = []

    def slip(self, turn: PlannedTurn, eager: PlannedTurn | None) -> bool:
        """Make a mistake and mend it, perhaps after the `eager` next play. Say whether the turn is made."""
        slips = self.planner.slips()
        attempts = (next(fault(turn), None) for fault in self.rng.sample(slips, len(slips)))
        wrong = next((each for each in attempts if each and each.can_be_taken_back), None)
        if wrong is None or turn.after.over:
            return False
        self.catch_up()
        self.groups.append(ActionGroup(vital=True))
        if (wrong.seat, sorted(wrong.spent)) != (turn.seat, sorted(turn.spent)):
            self.take_back(wrong, THINKING)
            return False
        self.groups += [*chain(*self.parts(wrong)), ActionGroup((), THINKING, vital=True)]
        mend = self.mend(wrong, turn)
        can_wait = eager and self.may_overlap(turn, eager) and self.may_overlap(wrong, eager)
        if can_wait and self.rng.random() < 0.4:
            self.owed = mend
        else:
            self.groups += mend + self.after_turn(turn)
        return True

    def mend(self, wrong: PlannedTurn, right: PlannedTurn) -> list[ActionGroup]:
        return together(self.placer.bring(wrong.after, right.after, right.seat, back=True))

    def take_back(self, turn: PlannedTurn, seconds: float) -> None:
        self.groups += [*chain(*self.parts(turn)), ActionGroup((), seconds)]
        undrawn = self.placer.bring(turn.after, turn.acted, turn.seat, back=True)
        undone = self.placer.bring(turn.acted, turn.before, turn.seat, back=True)
        on_table = [put for put in undone if not put.hand] + self.placer.tidy(turn.before, turn.seat)
        puts = undrawn + on_table + [put for put in undone if put.hand]
        self.groups += [ActionGroup(tuple(group)) for _, group in groupby(puts, lambda put: put.place)]

    def before_turn(self, turn: PlannedTurn) -> None:
        """What players do between two turns that comes to nothing."""
        last, seat = turn.previous, turn.seat
        if not (last and turn.is_play and self.planner.game.may_move(turn.before, seat)):
            return
        if self.does("hover", 0.15):
            self.hover(self.planner.next(last, seat))
        if self.does("take-back", 0.08) and (other := self.planner.next(last, seat)).can_be_taken_back:
            self.catch_up()
            self.take_back(other, 2)
        if self.does("rewind", 0.04):
            self.rewind(self.planner.next(last, seat))
        deck = self.placer.at(self.planner.game.deck(seat))
        if len(deck) > 1 and not self.owed and self.does("shuffle", 0.05):
            self.shuffle(seat, deck)
        guests = [other for other in turn.before.seats[1:] if other != seat]
        if guests and self.does("drop-out", 0.08):
            absent = self.rng.choice(guests)
            self.catch_up()
            self.groups.append(ActionGroup((Connect(absent, False),), THINKING))
            self.owed = together([Connect(absent, True)])

    def hover(self, turn: PlannedTurn) -> None:
        """Hold a card over the spot where it would be played, and think better of it."""
        lies = dict(self.placer.lies)
        puts = self.placer.bring(turn.before, turn.acted, turn.seat)
        self.placer.lies = lies
        for put in [put for put in puts if put.source == "hand"][:1]:
            self.groups.append(ActionGroup((put._replace(pose="held"),), 3))
            self.groups += together([lies[put.copy]._replace(seat=turn.seat)])

    def rewind(self, first: PlannedTurn) -> None:
        """Play on for a few turns, the last perhaps with a mistake, and go back to before them."""
        self.save("latest")
        turns = [first, *islice(self.planner.play_on(first), self.rng.randrange(4))]
        if turns[-1].is_play and self.rng.random() < 0.3:
            turns[-1] = next(self.rng.choice(self.planner.slips())(turns[-1]), turns[-1])
        for turn in takewhile(lambda turn: turn.is_play and not turn.after.over, turns):
            self.perform(turn)
        self.go_back("latest")

    def shuffle(self, seat: Seat, deck: list[Put]) -> None:
        """The deck may be cut first, and put together again."""
        if self.rng.random() < 0.5:
            top, beside = [lie._replace(seat=seat) for lie in deck[len(deck) // 2 :]], self.placer.aside()
            self.groups += together(put._replace(spot=beside) for put in top) + together(top)
        self.groups += together([Shuffle(seat, deck[0].copy)])


def _is_eager(following: PlannedTurn, turn: PlannedTurn) -> bool:
    """Whether it may begin before the turn is over. The move that ends the game waits."""
    if following.fault or following.after.over:
        return False
    return bool(following.move) and following.seat != turn.seat


def _only_draws(groups: list[ActionGroup]) -> bool:
    return all(isinstance(put, Put) and put.source == "deck" for group in groups for put in group.actions)
