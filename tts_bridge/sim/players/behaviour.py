"""The bots through a game: turns that overlap, slips, and detours that come to nothing."""

from collections.abc import Collection, Sequence
from itertools import chain, groupby, islice, takewhile, zip_longest
from random import Random

from engine.cards import Seat, kind
from tts_bridge.sim.players.placer import Felt
from tts_bridge.sim.players.actions import Beat, Connect, Piece, Put, Rewind, Save, Shuffle
from tts_bridge.sim.players.handling import Hands
from tts_bridge.sim.players.planner import Plot, Turn

THINKING = 8.0
"""Seconds for which a mistake stands before it is mended: long enough to earn a hint."""


class Players(Hands):
    """A game's `acting.players` has a subclass, named GamePlayers."""

    habits: tuple[str, ...] = (
        *("setup", "carry", "park", "face-down-play", "in-flight", "helping", "stacks", "spill"),
        *(
            "late-draw",
            "draw-early",
            "overlap",
            "hover",
            "take-back",
            "slip",
            "rewind",
            "shuffle",
            "drop-out",
        ),
    )
    """Those that they can have."""

    def __init__(self, plot: Plot, felt: Felt, habits: Collection[str], rng: Random) -> None:
        super().__init__(plot, felt, habits, rng)
        self.beats: list[Beat] = []
        self.saved: dict[str, dict[Piece, Put]] = {}

    def followable(self, verbs: Sequence[str]) -> bool:
        """Whether an onlooker can tell these plays from the table before them and after them."""
        return len(verbs) <= 1

    def play(self, turns: Sequence[Turn], fork: Turn | None = None) -> None:
        """Make the turns. The host may come back to the table as it is after the turn `fork`."""
        turns = self.order(turns)
        for turn, following in zip_longest(turns, turns[1:]):
            if fork and turn.previous is fork:
                self.save("fork")
            self.fidget(turn)
            self.take(turn, following)
        self.finish(turns[-1])
        self.beats.append(Beat((), THINKING, vital=True))

    def order(self, turns: Sequence[Turn]) -> Sequence[Turn]:
        """The turns as they are made, where the rules leave that open."""
        return turns

    def save(self, point: str) -> None:
        self.catch_up()
        self.beats.append(Beat((Save(point),)))
        self.saved[point] = dict(self.felt.lies)

    def go_back(self, point: str) -> None:
        self.beats.append(Beat((Rewind(point),), vital=True))
        self.felt.lies = self.saved.pop(point)

    def deal(self, deal: Turn) -> None:
        puts = self.felt.bring(self.felt.boxed(deal.after), deal.after, deal.seat)
        if self.fancy("setup", 1):
            self.beats += self.set_up(puts)
            puts = []
        self.beats.append(Beat(tuple(puts), vital=True))

    def set_up(self, puts: list[Put]) -> list[Beat]:
        """The open cards are laid face down and turned together, before the hands are dealt or after."""
        hands, table = [put for put in puts if put.hand], [put for put in puts if not put.hand]
        laid = [*self.handle(put._replace(face_down=True) for put in table), Beat(tuple(table))]
        dealt = self.handle(self.rng.sample(hands, len(hands)))
        return self.rng.choice((laid + dealt, dealt + laid))

    def sweep(self, deal: Turn) -> None:
        """Clear the table for this deal."""
        puts = self.felt.sweep(self.felt.boxed(deal.after))
        armful = self.rng.choice((1, 4, 12, len(puts)))
        self.beats += [Beat(tuple(puts[start : start + armful])) for start in range(0, len(puts), armful)]
        self.beats.append(Beat(tuple({put.place: Shuffle(put.seat, put.piece) for put in puts}.values())))

    def finish(self, last: Turn) -> None:
        """What is done after the last turn."""

    def may_overlap(self, turn: Turn, following: Turn) -> bool:
        """Whether the next play can be made while this one's cards are still being moved."""
        return True

    def take(self, turn: Turn, following: Turn | None) -> None:
        """Make a turn. Around a fault or a wrong hand everybody takes care, so it is plain who did what."""
        goes_again = following and following.fault and following.seat == turn.seat
        if turn.fault or goes_again or not turn.move:
            self.catch_up()
            self.perform(turn)
            self.beats.append(Beat((), THINKING))
            return
        is_plain = turn.is_play and not self.plot.game.surplus(turn.before, turn.seat)
        eager = following if is_plain and following and _is_eager(following, turn) else None
        if is_plain and self.fancy("slip", 0.1) and self.slip(turn, eager):
            return
        lay, follow, draw = self.phases(turn)
        if draw and is_plain and not self.owed and self.fancy("draw-early", 0.3):
            lay, draw = draw + lay, []
        self.beats += lay
        if follow and eager and self.may_overlap(turn, eager) and self.fancy("overlap", 0.3):
            self.catch_up()
            self.owed = [*follow, *draw, Beat((), vital=True)]
            return
        late = draw if draw and eager and self.fancy("late-draw", 0.3) else []
        if self.rng.random() < 0.6 or not _only_draws(self.owed):
            self.catch_up()
        self.beats += follow + ([] if late else draw) + self.tidy(turn)
        self.catch_up()
        self.owed = late

    def perform(self, turn: Turn) -> None:
        self.beats += [*chain(*self.phases(turn)), *self.tidy(turn)]

    def catch_up(self) -> None:
        self.beats += self.owed
        self.owed = []

    def slip(self, turn: Turn, eager: Turn | None) -> bool:
        """Make a mistake and mend it, perhaps after the `eager` next play. Say whether the turn is made."""
        slips = self.plot.slips()
        attempts = (next(fault(turn), None) for fault in self.rng.sample(slips, len(slips)))
        wrong = next((each for each in attempts if each and not each.after.over), None)
        if wrong is None or turn.after.over:
            return False
        self.catch_up()
        self.beats.append(Beat((), vital=True))
        if (wrong.seat, sorted(wrong.spent)) != (turn.seat, sorted(turn.spent)):
            self.take_back(wrong, THINKING)
            return False
        self.beats += [*chain(*self.phases(wrong)), Beat((), THINKING, vital=True)]
        mend = self.mend(wrong, turn)
        if (
            eager
            and self.may_overlap(turn, eager)
            and self.may_overlap(wrong, eager)
            and self.rng.random() < 0.4
        ):
            self.owed = mend
        else:
            self.beats += mend + self.tidy(turn)
        return True

    def mend(self, wrong: Turn, right: Turn) -> list[Beat]:
        return [Beat(tuple(self.felt.bring(wrong.after, right.after, right.seat, back=True)))]

    def take_back(self, turn: Turn, seconds: float) -> None:
        self.beats += [*chain(*self.phases(turn)), Beat((), seconds)]
        undone = self.felt.bring(turn.after, turn.acted, turn.seat, back=True)
        undone += sorted(self.felt.bring(turn.acted, turn.before, turn.seat, back=True), key=_is_to_hand)
        self.beats += [Beat(tuple(group)) for _, group in groupby(undone, lambda put: put.place)]

    def fidget(self, turn: Turn) -> None:
        """What players do between two turns that comes to nothing."""
        last, seat = turn.previous, turn.seat
        if not (last and turn.is_play and self.plot.game.may_move(turn.before, seat)):
            return
        if self.fancy("hover", 0.15):
            self.hover(self.plot.next(last, seat))
        if self.fancy("take-back", 0.08) and not (other := self.plot.next(last, seat)).after.over:
            self.catch_up()
            self.take_back(other, 2)
        if self.fancy("rewind", 0.04):
            self.rewind(self.plot.next(last, seat))
        deck = self.felt.at(self.plot.game.deck(seat))
        if len(deck) > 1 and not self.owed and self.fancy("shuffle", 0.05):
            self.shuffle(seat, deck)
        guests = [other for other in self.plot.seats[1:] if other != seat]
        if guests and self.fancy("drop-out", 0.08):
            absent = self.rng.choice(guests)
            self.catch_up()
            self.beats.append(Beat((Connect(absent, False),), THINKING))
            self.owed = [Beat((Connect(absent, True),))]

    def hover(self, turn: Turn) -> None:
        """Hold a card over the spot where it would be played, and think better of it."""
        lies = dict(self.felt.lies)
        put = next(put for put in self.felt.bring(turn.before, turn.acted, turn.seat) if put.source == "hand")
        self.felt.lies = lies
        self.beats += [
            Beat((put._replace(pose="held"),), 3),
            Beat((lies[put.piece]._replace(seat=turn.seat),)),
        ]

    def rewind(self, first: Turn) -> None:
        """Play on for a few turns, the last perhaps with a mistake, and go back to before them."""
        self.save("latest")
        turns = [first, *islice(self.plot.play_on(first), self.rng.randrange(4))]
        if turns[-1].is_play and self.rng.random() < 0.3:
            turns[-1] = next(self.rng.choice(self.plot.slips())(turns[-1]), turns[-1])
        for turn in takewhile(lambda turn: turn.is_play and not turn.after.over, turns):
            self.perform(turn)
        self.go_back("latest")

    def shuffle(self, seat: Seat, deck: list[Put]) -> None:
        """The deck may be cut first, and put together again."""
        if self.rng.random() < 0.5:
            top, beside = [lie._replace(seat=seat) for lie in deck[len(deck) // 2 :]], self.felt.aside()
            self.beats += [Beat(tuple(put._replace(spot=beside) for put in top)), Beat(tuple(top))]
        self.beats.append(Beat((Shuffle(seat, deck[0].piece),)))


def _is_eager(following: Turn, turn: Turn) -> bool:
    """Whether it may begin before the turn is over. The move that ends the game waits."""
    return (
        bool(following.move) and following.seat != turn.seat and not (following.fault or following.after.over)
    )


def _is_to_hand(put: Put) -> bool:
    return kind(put.place) == "hand"


def _only_draws(beats: list[Beat]) -> bool:
    return all(isinstance(put, Put) and put.source == "deck" for beat in beats for put in beat.gestures)
