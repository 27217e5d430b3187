"""A game's ready table, at which a test moves the cards by hand."""

from itertools import count
from random import Random

from engine.cards import without
from engine.referee import HostEvent, Referee
from engine.replay import final_state
from engine.secrecy import showable
from engine.timeline import Person, Stack, TableState
from engine.timeline.geometry import Box, clockwise
from engine.zone import CARD_WIDTH


class HandTable:
    """`state` follows the moves that are made through `make`. No two of the game's cards may be alike."""

    def __init__(self, spec, players=4, options=(), seed=0, zones=True, dealt=True):
        self.spec, self.game, self.options, self.rng = spec, spec.rules, options, Random(seed)
        self.layout = spec.table(spec.table().usual_seats[:players])
        self.boxes = {zone["name"]: Box.of(zone).scaled(1 / CARD_WIDTH) for zone in self.layout.zones()}
        self.has_zones, self.referee, self.clock = zones, Referee(spec, "table"), count(1_780_000_000)
        self.left, self.made, self.lying, self.is_blind, self.gap = [], [], {}, False, False
        self.state = self.game.deal(list(self.layout.seats), options, self.rng)
        if dealt:
            self.arrange(self.state)

    def arrange(self, state):
        """Everything comes to lie as in the state, at once."""
        self.state, self.lying = state, {}
        for pile in self.layout.piles(state):
            for card in reversed(pile.cards):
                point = complex(pile.spot.x, pile.spot.z) / CARD_WIDTH
                self.lying[card] = self.in_place(pile.place, point, pile.face_down)
        self.look()

    def put(self, cards, place, face_down=False):
        """Move cards to the middle of a place, whatever the rules say."""
        for card in cards:
            del self.lying[card]
            self.lying[card] = self.in_place(place, self.boxes[place].centre, face_down)
        self.look()

    def in_place(self, place, point, face_down):
        return (point, False, place[5:]) if place.startswith("hand:") else (point, face_down, "")

    def look(self):
        if self.is_blind:
            self.gap = True
            return
        piles = {}
        for card, lie in self.lying.items():
            piles.setdefault((*lie, lie[2] and card), []).append(card)
        stacks = tuple(Stack(tuple(cards), lie[0], 0, lie[1], lie[2]) for lie, cards in piles.items())
        centres = {seat: self.boxes[f"hand:{seat}"].centre for seat in self.layout.seats}
        chairs = {seat: self.boxes[f"hand:{seat}"] for seat in clockwise(centres)}
        zones = {name: box for name, box in self.boxes.items() if self.has_zones and "hand:" not in name}
        now, people = next(self.clock), {seat: Person(seat) for seat in chairs}
        table = TableState(stacks, chairs, zones, people, CARD_WIDTH, now, str(now), self.gap)
        self.left += self.referee.see(table, dict.fromkeys(self.options, True))
        self.gap = False

    def choice(self):
        seat = self.game.movers(self.state)[0]
        return seat, self.rng.choice(self.game.legal_moves(self.state, seat))

    def refused(self):
        """A card that the seat which is due may not play, if it has one."""
        seat, move = self.choice()
        allowed = [each.cards[0] for each in self.game.choices(self.state, seat) if each.cards]
        return [move._replace(cards=(card,)) for card in without(self.state.hand(seat), allowed)][:1]

    def make(self, seat, move, surplus=0, tidy=True):
        """The seat draws `surplus` cards too many. Unless `tidy`, nobody clears up after the move."""
        acted = self.game.act(self.state, seat, move)
        self.arrange(acted)
        deck = acted.at(self.game.deck(seat))
        drawn = self.game.draw(acted, seat, deck[: max(0, surplus - self.game.surplus(acted, seat))])
        self.state = self.game.end_turn(drawn, seat)
        self.made.append((seat, str(move)))
        if tidy:
            self.arrange(self.state)

    def play(self, moves=10_000, until=lambda: False):
        while moves and not (self.state.over or until()):
            self.make(*self.choice())
            moves -= 1
        return self

    def press(self, button, seat=None):
        self.referee.obey(HostEvent(button, seat, time=next(self.clock)))

    @property
    def log(self):
        """It always replays, as it is and as the public sees it."""
        if log := self.referee.log():
            final_state(self.game, log)
            final_state(self.game, showable(log))
        return log

    @property
    def moves(self):
        return [(each.seat, each.move) for each in self.log.moves]

    @property
    def violations(self):
        return [(each.seat, each.rule, each.turn) for each in self.log.violations]

    @property
    def hints(self):
        return [(each.seat, each.rule) for each in self.referee.verdict().hints]

    def is_wholly_right(self):
        log = self.log
        assert self.moves == self.made
        assert (log.status, log.violations, log.doubtful) == ("finished", (), False)
        return log.score.totals == self.game.score(self.state).totals
