"""A whole game of Parade at the fake TTS, with the nameless cards of any mod."""

from cmath import rect
from math import radians
from random import Random

from engine.cards import colour
from engine.games import GAMES
from engine.games.parade.rules import HAND, OPENING_PARADE
from tts_bridge.tts.objects import face_of

PARADE = GAMES["parade"]
COLOURS = list(dict.fromkeys(map(colour, PARADE.cards)))


class ModGame:
    """`slots` names the cards of the picture at `url`. Points are complex numbers, x + zj."""

    def __init__(self, tts, seats, url, slots, parade_start, deck_at):
        self.tts, self.seats, self.url, self.slots = tts, seats, url, slots
        self.parade_start, self.deck_at = parade_start, deck_at
        self.host, self.objects = tts.player(seats[0]), {}

    def play(self, seed):
        """Returns the moves, each with its seat, and the score."""
        rng, moves = Random(seed), []
        state = self._deal()
        while not state.over:
            seat = state.due or next(each for each in self.seats if each not in state.done)
            move = rng.choice(PARADE.legal_moves(state, seat))
            before, state = state, PARADE.play(state, seat, move)
            (self._play if move.verb == "play" else self._keep)(seat, move, before, state)
            moves.append((seat, str(move)))
        self.tts.wait(10)
        return moves, PARADE.score(state)

    def _name(self, card):
        face = face_of(card)
        ours = face.sheet and face.sheet["url"] == self.url and face.id % 100 < len(self.slots)
        return self.slots[face.id % 100] if ours else None

    def _gather(self):
        """One of each of the game's cards, from wherever the mod keeps them, as a shuffled deck."""
        for card in PARADE.cards:
            stack = next(each for each in self.tts.cards if card in map(self._name, each.cards))
            taken = self.host.take(stack, list(map(self._name, stack.top_down)).index(card))
            if not taken.face_down:
                self.host.flip(taken)
            self.host.drop(taken, self.deck_at.real, self.deck_at.imag)
            self.tts.wait(0.3)
        deck = min(self.tts.cards, key=lambda each: abs(complex(each.x, each.z) - self.deck_at))
        self.host.shuffle(deck)
        self.tts.wait(1)
        return deck

    def _deal(self):
        self.deck = self._gather()
        self.width = self.deck.width
        places = {"parade": tuple(self._turn_up(index) for index in range(OPENING_PARADE))}
        for seat in self.seats:
            places[f"hand:{seat}"] = tuple(self._draw(seat) for _ in range(HAND))
        places["deck"] = tuple(map(self._name, self.deck.top_down))
        self.tts.wait(2)
        return PARADE.start(tuple(self.seats), frozenset(), places, {})

    def _turn_up(self, index):
        card = self.host.take(self.deck)
        self.host.flip(card)
        self._put(self.seats[0], self._note(card), self._in_parade(index))
        return self._name(card.cards[0])

    def _draw(self, seat):
        self.deck = self.deck.remainder or self.deck
        (card,) = self.tts.player(seat).draw(self.deck)
        self.tts.wait(0.6)
        return self._note(card)

    def _note(self, card):
        self.objects[name := self._name(card.cards[0])] = card
        return name

    def _play(self, seat, move, before, after):
        self._put(seat, move.cards[0], self._in_parade(len(before.at("parade"))))
        self.tts.wait(1)
        area = after.at(f"area:{seat}")
        for count in range(len(before.at(f"area:{seat}")), len(area)):
            self._collect(seat, area[count], area[:count])
        if area != before.at(f"area:{seat}"):
            for index, card in enumerate(after.at("parade")):
                self._put(seat, card, self._in_parade(index))
        if len(after.at("deck")) < len(before.at("deck")):
            self._draw(seat)
        self.tts.wait(2)

    def _keep(self, seat, move, before, after):
        area = before.at(f"area:{seat}")
        for card in before.hand(seat):
            if card in move.cards:
                self._collect(seat, card, area)
                area += (card,)
            else:
                self.tts.player(seat).flip(self.objects[card])
                self._put(seat, card, self.deck_at - 2 * self.width)
        self.tts.wait(2)

    def _collect(self, seat, card, earlier):
        """A column for each colour, before the seat's hand."""
        hand = self.tts.hand_zone(seat)
        across = 1.1 * (COLOURS.index(colour(card)) - 2.5)
        ahead = 0.8 + 0.32 * [colour(each) for each in earlier].count(colour(card))
        offset = complex(across * self.width, hand.depth / 2 + ahead * self.width)
        self._put(seat, card, complex(hand.x, hand.z) + offset * rect(1, -radians(hand.angle)))

    def _in_parade(self, index):
        return self.parade_start + 1.05 * self.width * index

    def _put(self, seat, card, point):
        self.tts.player(seat).move(self.objects[card], point.real, point.imag, merge=False)
        self.tts.wait(0.4)
