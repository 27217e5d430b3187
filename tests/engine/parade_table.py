"""A Parade table with no zones but the hands, whose cards a test puts anywhere. Lengths are in card widths.

The parade grows eastward along the x axis. White sits in the south, Red in the north-west, Green in the
north-east and Blue, if there is a fourth seat, in the south-east.
"""

from itertools import cycle
from random import Random

from engine.cards import colour
from engine.games import spec_of
from engine.games.parade.rules import taken_by
from engine.games.parade.scoring import COLOURS
from engine.referee import HostEvent, Referee
from engine.replay import final_state
from engine.secrecy import log_for
from engine.timeline import Person, Stack, TableState
from engine.timeline.geometry import Box, clockwise

SPEC = spec_of("parade")
CENTRES = {"White": -10j, "Red": -5 + 10j, "Green": 5 + 10j, "Blue": 10 - 10j, "Pink": -15}
OPENING = "green-2 blue-9 red-8 yellow-7 black-6 purple-5"
HANDS = {"White": "blue-3 red-10", "Red": "green-10 blue-10", "Green": "black-10 yellow-10"}
DECK, DISCARDS, STEP = -13 + 3j, 15 + 1j, 1.1


class ParadeTable:
    """White's blue 3 takes green 2 and blue 9. The tens take nothing."""

    def __init__(self, seats=("White", "Red", "Green"), seed=0, zones=None, shown=True, **hands):
        self.seats, self.rng, self.zones = list(seats), Random(seed), zones or {}
        self.people = {seat: Person(seat.lower(), seat) for seat in seats}
        self.line, self.areas, self.lying = OPENING.split(), {seat: [] for seat in CENTRES}, {}
        chosen = {seat: {**HANDS, **hands}.get(seat, "").split() for seat in seats}
        self.deck = [
            c for c in SPEC.rules.cards if c not in self.line and not any(c in h for h in chosen.values())
        ]
        self.rng.shuffle(self.deck)
        for seat, cards in chosen.items():
            for card in cards + [self.deck.pop() for _ in range(5 - len(cards))]:
                self.lying[card] = Stack((card,), hand=seat)
        self.close_up()
        self.referee, self.states, self.blind, self._gap = Referee(SPEC, "table"), [], not shown, False
        self.left = []
        """The logs of the games whose cards have left the table."""
        self.show()

    def state(self):
        chairs = {seat: Box(CENTRES[seat], 1, 6, 2) for seat in clockwise(CENTRES)}
        deck = [Stack(tuple(self.deck), DECK, face_down=True)] if self.deck else []
        number = len(self.states)
        stacks = (*self.lying.values(), *deck)
        return TableState(
            stacks, chairs, self.zones, dict(self.people), 1, 1e9 + number, str(number), self._gap
        )

    def show(self, state=None):
        """While the table is `blind`, snapshots are lost."""
        if not self.blind:
            self.states.append(state or self.state())
            self.left += self.referee.see(self.states[-1], {})
        self._gap = self.blind

    def press(self, kind, seat=None):
        self.referee.obey(HostEvent(kind, seat))

    def put(self, card, point, face_down=False, by="", show=True):
        self.deck = [each for each in self.deck if each != card]
        self.lying[card] = Stack((card,), point, len(self.states), face_down, moved_by=by)
        if show:
            self.show()

    def give(self, card, seat):
        self.deck = [each for each in self.deck if each != card]
        self.lying[card] = Stack((card,), hand=seat)
        self.show()

    def bury(self, *cards):
        for card in cards:
            del self.lying[card]
            self.deck.insert(0, card)
        self.show()

    def hand(self, seat):
        return [card for card, stack in self.lying.items() if stack.hand == seat]

    def point(self, card):
        return self.lying[card].point

    def spot(self, seat, card):
        """Where a seat collects a card: in a column for its colour."""
        home, side = CENTRES[seat], 1 if CENTRES[seat].imag > 0 else -1
        above = sum(colour(each) == colour(card) for each in self.areas[seat] if each != card)
        return complex(home.real + 1.2 * (COLOURS.index(colour(card)) - 2.5), side * (4 + 0.3 * above))

    def close_up(self, spot=lambda index: index * STEP - 6):
        for index, card in enumerate(self.line):
            self.lying[card] = Stack((card,), spot(index))

    def lay(self, card, point=None):
        """Returns the cards that it takes."""
        due = list(taken_by(card, tuple(self.line)))
        self.put(card, self.point(self.line[-1]) + STEP if point is None else point)
        self.line.append(card)
        return due

    def take(self, seat, *cards, to=None):
        for card in cards:
            self.line.remove(card)
            self.areas[seat].append(card)
            self.put(card, self.spot(seat, card) if to is None else to, by=seat)

    def draw(self, seat):
        self.give(self.deck[-1], seat)

    def turn(self, seat, card=None, chair=None, draws=True, tidy=True):
        """A whole legal turn. Without a card, the highest is played."""
        hand = self.hand(chair or seat)
        self.take(seat, *self.lay(card or max(hand, key=lambda each: int(each.partition("-")[2]))))
        if tidy:
            self.close_up()
        if draws and self.deck:
            self.draw(chair or seat)
        else:
            self.show()

    def turns(self, seats, **how):
        """Each seat by its first letter."""
        for letter in seats:
            self.turn(next(seat for seat in CENTRES if seat[0] == letter), **how)

    def until_the_keeps(self):
        """Legal turns up to the end of the last round."""
        state = self.verdict.state
        first = state.seats.index(state.due or self.seats[0])
        seats = cycle(state.seats[first:] + state.seats[:first])
        while self.deck and all(
            len(set(map(colour, self.areas[seat]))) < len(COLOURS) for seat in state.seats
        ):
            self.turn(next(seats))
        for _ in state.seats:
            self.turn(next(seats), draws=False)

    def keep(self, seat, kept=None, discards=DISCARDS, face_down=True):
        """Show the first two cards with the collection, or at these points, and discard the others."""
        first, second, *others = self.hand(seat)
        for card in others if discards is not None else ():
            self.put(card, discards + self.rng.random() / 2, face_down)
        for index, card in enumerate((first, second)):
            self.areas[seat].append(card)
            self.put(card, self.spot(seat, card) if kept is None else kept[index])
        return sorted((first, second))

    def finish(self):
        self.until_the_keeps()
        for seat in self.verdict.state.seats:
            self.keep(seat)

    @property
    def verdict(self):
        return self.referee.verdict()

    @property
    def log(self):
        """Whatever has happened, it replays, with and without its hidden cards."""
        log = self.referee.log()
        for version in (log, log_for(None, log)) if log and log.status != "running" else ():
            final_state(SPEC.rules, version)
        return log

    @property
    def order(self):
        return "".join(move.seat[0] for move in self.log.moves)

    @property
    def violations(self):
        final_state(SPEC.rules, self.log)
        return [(each.seat, each.rule, each.turn) for each in self.log.violations]

    @property
    def is_tidy(self):
        """Nobody is accused, nothing is in doubt, and the referee has every card where the players do."""
        state = self.verdict.state
        is_same = all(sorted(state.at(f"area:{seat}")) == sorted(self.areas[seat]) for seat in state.seats)
        return (
            not (self.violations or self.log.doubtful) and is_same and list(state.at("parade")) == self.line
        )
