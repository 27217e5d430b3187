"""The table and what happens on it by itself: cards fall, merge, leave decks and line up in hands."""

from collections.abc import Callable
from functools import partial
from math import cos, hypot, radians, sin
from random import Random
from typing import Any

from engine.cards import Seat
from tts_bridge.sim.fake_tts.clock import Clock
from tts_bridge.sim.fake_tts.fake_object import Thing
from tts_bridge.tts import saves
from tts_bridge.tts.objects import Data, Placement

SURFACE, LIFTED, THICKNESS = 1.0, 3.0, 0.02
FALL, FLIGHT = 0.15, 0.4
"""Seconds."""
_MERGES_WITHIN = 0.3
"""Card widths between two centres."""
_HOP = 0.1
"""Seconds between the positions of a flight."""


class Table:
    def __init__(self, clock: Clock, rng: Random) -> None:
        self.clock, self.rng = clock, rng
        self.things: list[Thing] = []
        self.hand_zones: list[tuple[Seat, Placement]] = []
        self.on_event: Callable[..., None] = lambda name, *arguments: None
        """Hears TTS's events."""
        self.on_change: Callable[[Thing], None] = lambda thing: None

    def lay_out(self, save: Data) -> None:
        self.things, self.hand_zones = [], saves.hand_zones(save)
        holders = {id(data): seat for data, seat in saves.loose_cards(save)}
        for data in saves.on_table(save):
            self._add(Thing.of(data)).hand = holders.get(id(data))

    @property
    def cards(self) -> list[Thing]:
        """The cards and stacks."""
        return [thing for thing in self.things if thing.cards]

    def hand(self, seat: Seat) -> list[Thing]:
        return [thing for thing in self.things if thing.hand == seat]

    def find(self, nickname: str) -> list[Thing]:
        """The cards of this name, and the stacks that hold one."""
        return [thing for thing in self.cards if nickname in thing.names]

    def place(self, thing: Thing, x: float, z: float, y: float = SURFACE, **more: Any) -> None:
        """Put it there at once and without an event, as a mod's script can. `more` goes to Placement."""
        self.leave_hand(thing)
        thing.flight = None
        self.shift(thing, x=x, y=y, z=z, **more)

    def shift(self, thing: Thing, **placement: Any) -> None:
        thing.at = thing.at._replace(**placement)
        self.on_change(thing)

    def spawn(self, thing: Thing, then: Callable[[], object] = lambda: None) -> Thing:
        """It keeps a GUID that clashes until it has finished spawning."""

        def finish() -> None:
            thing.spawning = False
            self._name(thing)
            self.on_change(thing)
            if not thing.gone:
                self.on_event("onObjectSpawn", thing)
                then()

        thing.spawning = True
        self.things.append(thing)
        self.on_change(thing)
        self.clock.later(0, finish)
        return thing

    def destroy(self, thing: Thing) -> None:
        self.on_event("onObjectDestroy", thing)
        self.leave_hand(thing)
        self.things.remove(thing)
        thing.gone, thing.flight = True, None
        self.on_change(thing)

    def take(self, stack: Thing, start: int = 0, count: int = 1) -> Thing:
        """Split off cards, counted from the top. A deck that is left with one turns into that card."""
        if count >= len(stack.cards):
            return stack
        first = start if stack.face_down else len(stack.cards) - start - count
        taken, stack.cards = (
            stack.cards[first : first + count],
            stack.cards[:first] + stack.cards[first + count :],
        )
        part = self.spawn(Thing.of_cards(taken, stack.at))
        self.on_change(stack)
        self.on_event("onObjectLeaveContainer", stack, part)
        if len(stack.cards) == 1:
            self.destroy(stack)
            stack.remainder = self.spawn(Thing.of_cards(stack.cards, stack.at))
        return part

    def merge(self, upper: Thing, lower: Thing) -> Thing:
        """Two cards make a new deck. Otherwise a deck takes the other in, where the lower one lay."""
        below, above = (each.cards if each.type == "Deck" else [each.saved()] for each in (lower, upper))
        cards = above + below if lower.face_down else below + above
        decks = [thing for thing in (lower, upper) if thing.type == "Deck"]
        deck = decks[0] if decks else self.spawn(Thing.of_cards(cards, lower.at))
        deck.cards, deck.at = cards, lower.at
        self.on_change(deck)
        for thing in (lower, upper):
            if thing is not deck:
                self.on_event("onObjectEnterContainer", deck, thing)
                self.destroy(thing)
        return deck

    def fall(self, thing: Thing, merge: bool = True) -> None:
        """Let go of it: a card over a hand zone joins that hand."""
        seats = [seat for seat, zone in self.hand_zones if zone.covers(thing.x, thing.z)]
        if seats and thing.type == "Card":
            self._enter_hand(thing, seats[0])
        else:
            self.fly(thing, (thing.x, SURFACE, thing.z), FALL, lambda: self._land(thing, merge))

    def deal(self, stack: Thing, seat: Seat, count: int) -> list[Thing]:
        """The top cards fly to the seat's hand, and turn face up on the way."""
        zone = self.hand_zone(seat)
        cards = [self.take(stack.remainder or stack) for _ in range(min(count, len(stack.cards)))]
        for card in cards:
            self.leave_hand(card)
            self.shift(card, face_down=False)
            self.fly(card, (zone.x, zone.y, zone.z), FLIGHT, partial(self._enter_hand, card, seat))
        return cards

    def fly(
        self, thing: Thing, to: tuple[float, float, float], seconds: float, arrive: Callable[[], None]
    ) -> None:
        thing.flight = flight = object()
        hops = max(2, round(seconds / _HOP))

        def hop(left: int) -> None:
            if thing.flight is not flight:
                return
            x, y, z = (now + (end - now) / left for now, end in zip(thing.at[:3], to, strict=True))
            thing.flight = flight if left > 1 else None
            self.shift(thing, x=x, y=y, z=z)
            if left > 1:
                self.clock.later(seconds / hops, lambda: hop(left - 1))
            else:
                arrive()

        self.on_change(thing)
        self.clock.later(seconds / hops, lambda: hop(hops))

    def hand_zone(self, seat: Seat) -> Placement:
        return dict(reversed(self.hand_zones))[seat]

    def leave_hand(self, thing: Thing) -> None:
        if seat := thing.hand:
            thing.hand = None
            self.on_change(thing)
            self._line_up(seat)

    def _enter_hand(self, card: Thing, seat: Seat) -> None:
        card.hand = seat
        self.things.append(self.things.pop(self.things.index(card)))
        self._line_up(seat)
        for zone in self.things:
            if zone.type == "Hand" and zone.at == self.hand_zone(seat):
                self.on_event("onObjectEnterZone", zone, card)

    def _line_up(self, seat: Seat) -> None:
        zone, cards = self.hand_zone(seat), self.hand(seat)
        turn = radians(zone.angle)
        for index, card in enumerate(cards):
            pitch = min(1.05 * card.width, zone.width / len(cards))
            right = (index - (len(cards) - 1) / 2) * pitch
            self.shift(
                card, x=zone.x + right * cos(turn), y=max(zone.y, LIFTED), z=zone.z - right * sin(turn)
            )

    def _land(self, thing: Thing, merge: bool) -> None:
        def distance(other: Thing) -> float:
            return hypot(other.x - thing.x, other.z - thing.z) / (thing.width or 1)

        lying = [o for o in self.cards if o is not thing and not (o.hand or o.held_by or o.flight)]
        top = max((other for other in lying if distance(other) < 1), key=lambda other: other.y, default=None)
        if top is None:
            return
        if merge and thing.cards and top.face_down == thing.face_down and distance(top) < _MERGES_WITHIN:
            self.merge(thing, top)
        else:
            self.shift(thing, y=top.y + THICKNESS * len(top.cards))

    def _add(self, thing: Thing) -> Thing:
        self._name(thing)
        self.things.append(thing)
        return thing

    def _name(self, thing: Thing) -> None:
        """Give it a GUID of its own, unless it has one."""
        while not thing.guid or any(other.guid == thing.guid and other is not thing for other in self.things):
            thing.guid = f"{self.rng.getrandbits(24):06x}"
