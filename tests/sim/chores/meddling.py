"""People who get in the way of the chores, at a table that is rewound and whose bridge comes and goes."""

from cmath import rect
from functools import partial
from math import radians

from tests.sim.chores.games import ChoresGame
from tts_bridge.sim.chores.people import GLANCE, People

_REWIND_POINTS = 10
"""Seconds from one to the next, as in TTS."""
_AFTER_HURRY = 5
"""Seconds."""


class MeddlingPeople(People):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.mishaps = {
            self.fidget: 8,
            self.grab: 12,
            self.shuffle: 90,
            self.draw_by_hand: 2,
            self.collect_by_hand: 4,
            self.say_done: 4,
            self.rewind: 120,
        }
        """What may happen, with the mean seconds between two chances of it."""
        self.story = []
        """The time of each move, rewind and failure of the bridge, to read a capture by."""
        self._rewind_point, self._saved_at, self._hurried_at = None, 0, 0

    def tell(self, what):
        self.story.append(f"{self.tts.clock.now:.2f} {what}")

    def note(self, seat, move):
        super().note(seat, move)
        self.tell(f"move {len(self.game.moves)}: {seat} {move}")

    def glance(self):
        super().glance()
        self.follow()
        if self.tts.clock.now - self._saved_at >= _REWIND_POINTS and not self._cursors():
            self._rewind_point = self.tts.save(), self.game, dict(self._thinker.latest)
            self._saved_at = self.tts.clock.now
        for mishap, seconds in self.mishaps.items():
            if self.rng.random() < GLANCE / seconds and not self.game.state.over:
                mishap()

    def is_ready(self, seat):
        """Some play while the last turn's chores are under way. Nobody plays before a slide, or twice so."""
        if self.tts.clock.now - self._hurried_at < _AFTER_HURRY:
            return False
        if super().is_ready(seat):
            return True
        last_seat, last_move, _ = self.game.moves[-1] if self.game.moves else (None, None, None)
        if last_move and last_move.cards and self.tts.turn == last_seat and self.rng.random() < 0.2:
            self._hurried_at = self.tts.clock.now
            return True
        return False

    def fidget(self):
        if (
            (player := self._idle_player())
            and (cards := self.tts.hand(player.seat))
            and not self.tts.hand_choices
        ):
            card = player.pick_up(self.rng.choice(cards))
            self._later(player.to_hand, card)

    def grab(self):
        """Lift an open card, even one in flight, and put it down where it was."""
        cards = [
            card for card in self.tts.cards if not (card.face_down or card.held_by or self._is_by_hand(card))
        ]
        if (player := self._idle_player()) and (
            cards := [card for card in cards if not card.spawning and card.y < 2.5]
        ):
            card = player.pick_up(self.rng.choice(cards))
            self._later(player.drop, card, card.x, card.z)

    def shuffle(self):
        if (player := self._idle_player()) and (deck := self._deck(player.seat)):
            player.shuffle(deck)

    def draw_by_hand(self):
        """They decide, and draw a moment later without looking again."""
        seat, state = self.game.drawing, self.game.state
        if seat not in self.tts.people or self._cursors() or len(state.at(self.rules.deck(seat))) < 4:
            return
        if self.rules.surplus(state, seat) < 0 and len(self.tts.hand(seat)) == len(state.hand(seat)):
            self.wait(GLANCE)
            if deck := self._deck(seat):
                self.tts.player(seat).draw(deck)
                self.wait(0.5)

    def collect_by_hand(self):
        seat, state = self.game.drawing, self.game.state
        if seat not in self.tts.people or self._cursors():
            return
        before = self.game.moves[-1][2]
        own = [
            place for place in state.places if place.endswith(f":{seat}") and self.spec.may_see(None, place)
        ]
        taken = {card for place in own for card in state.at(place)[len(before.at(place)) :]}
        zone, player = self.tts.hand_zone(seat), self.tts.player(seat)
        for card in self.tts.cards:
            if (
                set(self.sight.cards_in(card)) <= taken
                and not (card.flight or card.spawning)
                and abs(card.z) < 2
            ):
                offset = complex(self.rng.uniform(-4, 4), self.rng.uniform(5, 6.5)) * rect(
                    1, -radians(zone.angle)
                )
                self._later(player.drop, player.pick_up(card), zone.x + offset.real, zone.z + offset.imag)
                return

    def say_done(self):
        if (
            self.game.drawing in self.tts.people
            and "done" in self.tts.uis[next(iter(self.tts.uis))].elements()
        ):
            self.tts.player(self.game.drawing).click("done")

    def rewind(self):
        if self._rewind_point:
            self.follow()  # What has been shown so far is held against the game as it went so far.
            self.tell(f"rewind to {self._saved_at:.2f}")
            save, self.game, self._thinker.latest = self._rewind_point
            self._rewind_point, self._saved_at = None, self.tts.clock.now
            self.tts.load(save)

    def _later(self, action, *arguments):
        self.tts.clock.later(self.rng.uniform(0.3, 1.5), partial(action, *arguments))

    def _cursors(self):
        return {card.held_by for card in self.tts.cards} - {None}

    def _idle_player(self):
        seats = [
            seat for seat in self.game.state.seats if seat in self.tts.people and seat not in self._cursors()
        ]
        return self.tts.player(self.rng.choice(seats)) if seats else None

    def _is_by_hand(self, card):
        return any(zone.covers(card.x, card.z) for _, zone in self.tts.hand_zones) or (
            card.flight and card.y > 1.6
        )

    def _deck(self, seat):
        wanted = set(self.game.state.at(self.rules.deck(seat)))
        decks = [obj for obj in self.tts.cards if obj.type == "Deck" and obj.face_down and not obj.spawning]
        best = max(decks, key=lambda obj: len(wanted.intersection(self.sight.cards_in(obj))), default=None)
        return best if best and len(wanted.intersection(self.sight.cards_in(best))) > 2 else None


class TroubledGame(ChoresGame):
    def __init__(self, *arguments, **more):
        self._back_at = None
        super().__init__(*arguments, **more, people=MeddlingPeople)
        self.people.mishaps[self.kill_bridge] = 100
        self.tts.send = self._unreliable

    def kill_bridge(self):
        self._back_at = self.tts.clock.now + self.rng.uniform(0, 8)
        self.people.tell(f"no bridge until {self._back_at:.2f}")

    def send(self, url, body):
        if self._back_at is not None:
            self._back_at = None
            self.restart()
        return super().send(url, body)

    def _unreliable(self, url, body):
        luck = self.rng.random()
        if luck < 0.01 or self.tts.clock.now < (self._back_at or 0):
            return None
        response = self.send(url, body)
        if luck < 0.03:
            return None  # It was stored, and its reply is lost.
        return response._replace(seconds=self.rng.uniform(0.3, 3)) if luck < 0.05 else response
