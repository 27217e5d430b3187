"""Simulated people play no game in particular, on any save, and the real script records it."""

from random import Random
from typing import NamedTuple

from tests.sim.fake_tts.tables import Listener
from tts_bridge.sim.fake_tts import FakeTTS
from tts_bridge.tts.build.install import install
from tts_bridge.tts.objects import cards_of, face_of
from tts_bridge.tts.saves import walk

NAMES = ("Ann", "토끼", "Bo & Co")


class TrueMove(NamedTuple):
    verb: str
    seat: str
    slot: int | None
    name: str


class Played(NamedTuple):
    snapshots: list
    moves: list[TrueMove]
    """The draws, plays and passes, one for each card."""


def hand_moves(log):
    """A log's own account, to be compared with `Played.moves`."""
    return [
        TrueMove(move.verb, move.seat, card.id and card.id % 100, card.name)
        for move in log.moves
        if move.verb in ("draw", "play", "pass")
        for card in move.cards
    ]


def play_any_game(save, seed=0, turns=30, end=True):
    people = CasualPlayers(save, seed)
    people.deal()
    for _ in range(turns):
        people.take_turn()
    if end:
        people.end()
    return Played(people.bridge.snapshots, people.moves)


class CasualPlayers:
    def __init__(self, save, seed):
        self.rng, self.bridge, self.moves = Random(seed), Listener(), []
        chairs = list(dict(FakeTTS(save | {"ObjectStates": _zones_of(save)}, {}).hand_zones))
        self.seats = chairs[:: max(1, len(chairs) // len(NAMES))][: len(NAMES)]
        self.tts = FakeTTS(
            install(save, "any"), dict(zip(self.seats, NAMES, strict=False)), self.bridge, seed
        )
        self.host = self.tts.player(self.seats[0])
        self._settle(5)
        self.deck = self._find_deck()
        self.discards = self._free_spot()

    def deal(self):
        self.host.shuffle(self.deck)
        self._settle()
        for seat in self.seats:
            self._draw(seat, min(3, len(self.deck.cards) // 5))

    def take_turn(self):
        player = self.tts.player(self.rng.choice(self.seats))
        acts = (self._play, self._play, self._play, self._pass, self._draw_one, self._draw_one)
        self.rng.choice((*acts, self._fidget, self._use_a_piece, self._rewind))(player)
        self._settle()

    def end(self):
        self.host.click("end")
        self.host.answer()
        self._settle()

    def _settle(self, seconds=2):
        self.tts.wait(seconds)

    def _find_deck(self):
        """The biggest on the table, or else one out of a bag."""
        while not (decks := [obj for obj in self.tts.cards if len(obj.cards) >= 10 and not obj.hand]):
            bag = max(self._of_type("Bag"), key=lambda bag: _biggest_deck(bag.contents))
            index = max(range(len(bag.contents)), key=lambda index: _biggest_deck([bag.contents[index]]))
            self.host.drop(self.host.take_from_bag(bag, index), *self._free_spot())
            self._settle()
        deck = max(decks, key=lambda obj: len(obj.cards))
        if not deck.face_down:
            self.host.flip(deck)
        return deck

    def _of_type(self, kind):
        return [obj for obj in self.tts.objects if obj.type == kind and obj.at.in_world]

    def _free_spot(self):
        """Near the middle, in no hand and on no card."""
        zones = [zone for _, zone in self.tts.hand_zones]
        middle = sum(complex(zone.x, zone.z) for zone in zones) / len(zones)
        reach = 6
        while True:
            spot = middle + complex(self.rng.uniform(-reach, reach), self.rng.uniform(-reach, reach))
            is_taken = any(abs(complex(obj.x, obj.z) - spot) < 1.6 * obj.width for obj in self.tts.cards)
            if not is_taken and not any(zone.covers(spot.real, spot.imag) for zone in zones):
                return spot.real, spot.imag
            reach += 0.3

    def _note(self, verb, seat, card):
        face = face_of(card.cards[0])
        self.moves.append(TrueMove(verb, seat, face.id and face.id % 100, face.name))

    def _draw(self, seat, count):
        for card in self.tts.player(seat).draw(self.deck, count):
            self._note("draw", seat, card)
        self._settle()

    def _draw_one(self, player):
        if len(self.deck.cards) > 2:
            self._draw(player.seat, 1)

    def _own_card(self, player):
        cards = [obj for obj in self.tts.hand(player.seat) if obj.type == "Card"]
        return self.rng.choice(cards) if cards else None

    def _play(self, player):
        if card := self._own_card(player):
            self._note("play", player.seat, card)
            player.pick_up(card)
            self._settle(self.rng.choice([0, 1]))
            if self.rng.random() < 0.2:
                player.flip(card)
            player.drop(card, *self.rng.choice([self.discards, self._free_spot()]))

    def _pass(self, player):
        if card := self._own_card(player):
            self._note("pass", player.seat, card)
            player.to_hand(card, self.rng.choice([seat for seat in self.seats if seat != player.seat]))

    def _fidget(self, player):
        if card := self._own_card(player):
            player.carry(player.pick_up(card), *self.discards)
            self._settle()
            player.to_hand(card)
        player.move(self.deck, self.deck.x + 0.2, self.deck.z, merge=False)

    def _use_a_piece(self, player):
        if dice := [die for die in self._of_type("Dice") if not die.locked]:
            player.roll(self.rng.choice(dice))
        for counter in self._of_type("Counter")[:1]:
            player.set_counter(counter, counter.value + 1)

    def _rewind(self, player):
        """A play or a draw that is undone."""
        save, made, guid = self.tts.save(), len(self.moves), self.deck.guid
        self.rng.choice([self._play, self._draw_one])(player)
        self._settle()
        self.tts.load(save)
        del self.moves[made:]
        (self.deck,) = (obj for obj in self.tts.objects if obj.guid == guid)
        self._settle(4)


def _zones_of(save):
    return [obj for obj in save["ObjectStates"] if obj.get("Name") == "HandTrigger"]


def _biggest_deck(objects):
    return max((len(cards_of(obj)) for obj in walk({"ObjectStates": objects})), default=0)
