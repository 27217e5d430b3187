"""The mistakes that can be made in both games, beyond those that the simulator knows for any game."""

from itertools import islice

from engine.cards import without
from tts_bridge.sim.players.planner import ILLEGAL_MOVE, PlannedTurn, Planner, shifted

LATE_MEND = "late-mend"
"""Asked for like a fault: any mistake, put right when it has become a violation."""


class MistakePlanner(Planner):
    def __init__(self, game, seats, options, rng):
        super().__init__(game, seats, options, rng)
        self.openings = []
        """What habits do to the start of a game. Each takes the latest turn, and gives a later one."""

    def faults(self):
        usual = super().faults()
        del usual[ILLEGAL_MOVE]  # Each game has its own.
        return usual | {
            "missed-draw": (*usual["missed-draw"], lambda turn: self.misdeal(turn, -1)),
            "extra-draw": (*usual["extra-draw"], lambda turn: self.misdeal(turn, 1)),
            "exchange": (self.exchange,),
            LATE_MEND: (self.extra_card_returned,),
        }

    def slips(self):
        return [self.faults()[name][0] for name in ("out-of-turn", "missed-draw", "extra-draw")]

    def opening(self):
        last = super().opening()
        for opening in self.openings:
            last = opening(last)
        return last

    def deal(self):
        """Teams fall at random to the seats that have no team's colour."""
        dealt = self.game.deal(self.rng.sample(self.seats, len(self.seats)), self.options, self.rng)
        return dealt._replace(seats=self.seats)

    def choose(self, state, seat):
        """The better of two random moves: careless play, but not absurd."""
        pair = self.rng.choices(self.game.choices(state, seat), k=2)
        return max(pair, key=lambda move: self.appeal(state, move))

    def appeal(self, state, move):
        """How good the move looks at a glance."""
        return len(move.cards)

    def play_for(self, last, count):
        """The turn so many moves later."""
        return [last, *islice(self.play_on(last), count)][-1]

    def meddle(self, last, seat, state, fault=""):
        """The seat moves cards between two turns."""
        return PlannedTurn(seat, None, last.after, state, state, state, last.number, fault, last)

    def misdeal(self, turn, surplus):
        state = turn.before
        seat = self.rng.choice(state.after(turn.seat)[:-1])
        source, target = (self.game.deck(seat), f"hand:{seat}")[::surplus]
        if turn.number == 1 and "three_heroes" not in state.options:
            rule = "extra-draw" if surplus > 0 else "missed-draw"
            last = self.meddle(turn.previous, seat, shifted(state, state.at(source)[0], source, target), rule)
            yield last
            yield self.next(last, turn.seat)

    def exchange(self, turn):
        """Before its play, a seat puts an older hand card into the deck, and draws another."""
        state, seat, deck = turn.before, turn.seat, self.game.deck(turn.seat)
        own = [each for each in turn.previous.history() if each.seat == seat and each.is_play]
        if not own or state.last_turns is not None or len(state.at(deck)) < 4:
            return
        older = [card for card in without(state.hand(seat), own[-1].drew) if card not in own[-1].drew]
        if older and state.at(deck)[0] != older[0] and not self.game.surplus(state, seat):
            returned = shifted(state, older[0], f"hand:{seat}", deck)
            redrawn = shifted(returned, state.at(deck)[0], deck, f"hand:{seat}")
            if not self.game.surplus(redrawn, seat):
                yield (last := self.meddle(turn.previous, seat, returned, "moved-card"))
                yield self.meddle(last, seat, redrawn)

    def extra_card_returned(self, turn):
        """The seat plays from too many cards, draws again all the same, and only then puts one back."""
        seat = turn.seat
        wrong = self.turn(turn.previous, seat, turn.move, turn.acted, "extra-draw", 1)
        turns = list(islice(self.until_judged(wrong, 1), len(turn.before.seats) + 1))
        if (
            turn.drew
            and turns
            and self.is_off_by(wrong, 1)
            and self.is_off_by(last := turns[-1], 1)
            and last.drew
        ):
            yield from turns
            yield self.meddle(
                last, seat, shifted(last.after, last.drew[-1], f"hand:{seat}", self.game.deck(seat))
            )
