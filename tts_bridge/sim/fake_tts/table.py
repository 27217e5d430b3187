"""The table and what happens on it by itself: cards fall, merge, leave decks and line up in hands."""

from collections.abc import Callable
from functools import partial
from math import cos, hypot, radians, sin
from random import Random
from typing import Any

from engine.cards import Seat
from tts_bridge.sim.fake_tts.clock import Clock
from tts_bridge.sim.fake_tts.fake_object import FakeObject
from tts_bridge.tts import saves
from tts_bridge.tts.objects import Data, Placement, mapping, text

SURFACE, LIFTED, THICKNESS = 1.0, 3.0, 0.02
FALL, FLIGHT = 0.15, 0.4
"""Seconds."""
_MERGES_WITHIN = 0.3
"""Card widths between two centres."""
_HOP = 0.1
"""Seconds between the positions of a flight."""


class FakeTable:
    def __init__(self, clock: Clock, rng: Random, harsh: bool) -> None:
        self.clock, self.rng = clock, rng
        self.harsh = harsh
        """Whether it does the worst that TTS's documentation leaves open."""
        self._spawned = 0
        self.objects: list[FakeObject] = []
        self.hand_zones: list[tuple[Seat, Placement]] = []
        self.mod_name = ""
        self.unused_hands_off = False
        """TTS's `Hands.disable_unused`: the hand zone of an empty seat holds nothing."""
        self.on_event: Callable[..., None] = lambda name, *arguments: None
        """Hears TTS's events."""
        self.on_change: Callable[[FakeObject], None] = lambda obj: None

    def lay_out(self, save: Data) -> None:
        self.objects, self.hand_zones = [], saves.hand_zones(save)
        self.mod_name = text(save.get("GameMode"))
        self.unused_hands_off = mapping(save.get("Hands")).get("DisableUnused") is True
        holders = {id(data): seat for data, seat in saves.loose_cards(save)}
        for data in saves.on_table(save):
            self._add(FakeObject.of(data)).hand = holders.get(id(data))

    @property
    def cards(self) -> list[FakeObject]:
        """The cards and stacks."""
        return [obj for obj in self.objects if obj.cards]

    def hand(self, seat: Seat) -> list[FakeObject]:
        return [obj for obj in self.objects if obj.hand == seat]

    def is_seated(self, seat: Seat) -> bool:
        return False

    def find(self, nickname: str) -> list[FakeObject]:
        """The cards of this name, and the stacks that hold one."""
        return [obj for obj in self.cards if nickname in obj.names]

    def place(self, obj: FakeObject, x: float, z: float, y: float = SURFACE, **more: Any) -> None:
        """Put it there at once and without an event, as a mod's script can. `more` goes to Placement."""
        self.leave_hand(obj)
        obj.flight = None
        self.shift(obj, x=x, y=y, z=z, **more)

    def shift(self, obj: FakeObject, **placement: Any) -> None:
        obj.at = obj.at._replace(**placement)
        self.on_change(obj)

    def spawn(self, obj: FakeObject, then: Callable[[], object] = lambda: None) -> FakeObject:
        """Until it has finished spawning its GUID may clash, and at a harsh table be empty or nil."""

        def finish() -> None:
            obj.spawning = False
            self._name(obj)
            self.on_change(obj)
            if not obj.gone:
                self.on_event("onObjectSpawn", obj)
                then()

        self._spawned += 1
        obj.spawning, obj.early_guid = True, (obj.guid, "", None)[self._spawned % 3 if self.harsh else 0]
        self.objects.append(obj)
        self.on_change(obj)
        self.clock.later(0, finish)
        return obj

    def destroy(self, obj: FakeObject) -> None:
        self.on_event("onObjectDestroy", obj)
        self.leave_hand(obj)
        self.objects.remove(obj)
        obj.gone, obj.flight = True, None
        self.on_change(obj)

        def expire() -> None:
            obj.dead = True
            self.on_change(obj)

        self.clock.later(0, expire)

    def take(self, stack: FakeObject, start: int = 0, count: int = 1) -> FakeObject:
        """Split off cards, counted from the top. A deck that is left with one turns into that card."""
        if count >= len(stack.cards):
            return stack
        first = start if stack.face_down else len(stack.cards) - start - count
        taken, stack.cards = (
            stack.cards[first : first + count],
            stack.cards[:first] + stack.cards[first + count :],
        )
        part = self.spawn(FakeObject.of_cards(taken, stack.at))
        self.on_change(stack)
        self.on_event("onObjectLeaveContainer", stack, part)
        if len(stack.cards) == 1:
            self.destroy(stack)
            stack.remainder = self.spawn(FakeObject.of_cards(stack.cards, stack.at))
            self.on_change(stack)
        return part

    def merge(self, upper: FakeObject, lower: FakeObject, on_top: bool = True) -> FakeObject:
        """Two cards make a new deck. Otherwise a deck takes the other in, where `lower` lay."""
        below, above = (each.cards if each.type == "Deck" else [each.saved()] for each in (lower, upper))
        cards = above + below if lower.face_down == on_top else below + above
        decks = [obj for obj in (lower, upper) if obj.type == "Deck"]
        deck = decks[0] if decks else self.spawn(FakeObject.of_cards(cards, lower.at))
        deck.cards, deck.at = cards, lower.at
        self.on_change(deck)
        for obj in (lower, upper):
            if obj is not deck:
                self.on_event("onObjectEnterContainer", deck, obj)
                self.destroy(obj)
        return deck

    def put_in_bag(self, obj: FakeObject, bag: FakeObject) -> None:
        bag.contents.append(obj.saved())
        self.on_change(bag)
        self.on_event("onObjectEnterContainer", bag, obj)
        self.destroy(obj)

    def take_from_bag(self, bag: FakeObject, index: int = -1) -> FakeObject:
        obj = FakeObject.of(bag.contents.pop(index))
        obj.at, obj.locked = obj.at._replace(x=bag.x, y=LIFTED, z=bag.z), False
        self.spawn(obj)
        self.on_change(bag)
        self.on_event("onObjectLeaveContainer", bag, obj)
        return obj

    def fall(self, obj: FakeObject, merge: bool = True) -> None:
        """Let go of it: a card over a hand zone joins that hand."""
        seats = [seat for seat, zone in self.hand_zones if zone.covers(obj.x, obj.z)]
        if seats and obj.type == "Card":
            self._enter_hand(obj, seats[0])
        else:
            self.fly(obj, (obj.x, SURFACE, obj.z), FALL, lambda: self._land(obj, merge))

    def deal(self, stack: FakeObject, seat: Seat, count: int) -> list[FakeObject]:
        """The top cards fly to the seat's hand, and turn face up on the way."""
        zone = self.hand_zone(seat)
        cards = [self.take(stack.remainder or stack) for _ in range(min(count, len(stack.cards)))]
        for card in cards:
            self.leave_hand(card)
            self.shift(card, face_down=False)
            self.fly(card, (zone.x, zone.y, zone.z), FLIGHT, partial(self._enter_hand, card, seat))
        return cards

    def fly(
        self, obj: FakeObject, to: tuple[float, float, float], seconds: float, arrive: Callable[[], None]
    ) -> None:
        obj.flight = flight = object()
        hops = max(2, round(seconds / _HOP))

        def hop(left: int) -> None:
            if obj.flight is not flight:
                return
            x, y, z = (now + (end - now) / left for now, end in zip(obj.at[:3], to, strict=True))
            obj.flight = flight if left > 1 else None
            self.shift(obj, x=x, y=y, z=z)
            if left > 1:
                self.clock.later(seconds / hops, lambda: hop(left - 1))
            else:
                arrive()

        self.on_change(obj)
        self.clock.later(seconds / hops, lambda: hop(hops))

    def glide(self, obj: FakeObject, to: tuple[float, float, float]) -> None:
        """A smooth move. It gets no card out of a hand or a cursor, and may merge with what it lands on."""
        if not (obj.hand or obj.held_by):
            self.fly(obj, to, FLIGHT, partial(self._arrive, obj))

    def hand_zone(self, seat: Seat) -> Placement:
        return dict(reversed(self.hand_zones))[seat]

    def leave_hand(self, obj: FakeObject) -> None:
        if seat := obj.hand:
            obj.hand = None
            self.on_change(obj)
            self._line_up(seat)
            self._hand_event("onObjectLeaveZone", seat, obj)

    def _arrive(self, obj: FakeObject) -> None:
        if any(zone.covers(obj.x, obj.z) for _, zone in self.hand_zones):
            self.fall(obj)
        else:
            self.shift(obj, y=SURFACE)
            self._land(obj, merge=True)

    def _enter_hand(self, card: FakeObject, seat: Seat) -> None:
        if self.unused_hands_off and not self.is_seated(seat):
            self.shift(card, y=SURFACE)
            return
        card.hand = seat
        self.objects.append(self.objects.pop(self.objects.index(card)))
        self._line_up(seat)
        self._hand_event("onObjectEnterZone", seat, card)

    def _hand_event(self, event: str, seat: Seat, card: FakeObject) -> None:
        at = self.hand_zone(seat)
        for zone in self.objects:
            if zone.at == at and zone.type == "Hand":
                self.on_event(event, zone, card)

    def _line_up(self, seat: Seat) -> None:
        zone, cards = self.hand_zone(seat), self.hand(seat)
        turn = radians(zone.angle)
        for index, card in enumerate(cards):
            pitch = min(1.05 * card.width, zone.width / len(cards))
            right = (index - (len(cards) - 1) / 2) * pitch
            self.shift(
                card, x=zone.x + right * cos(turn), y=max(zone.y, LIFTED), z=zone.z - right * sin(turn)
            )

    def _land(self, obj: FakeObject, merge: bool) -> None:
        def distance(other: FakeObject) -> float:
            return hypot(other.x - obj.x, other.z - obj.z) / (obj.width or 1)

        lying = [o for o in self.cards if o is not obj and not (o.hand or o.held_by or o.flight)]
        top = max((other for other in lying if distance(other) < 1), key=lambda other: other.y, default=None)
        if top is None:
            return
        if merge and obj.cards and top.face_down == obj.face_down and distance(top) < _MERGES_WITHIN:
            self.merge(obj, top)
        else:
            self.shift(obj, y=top.y + THICKNESS * len(top.cards))

    def _add(self, obj: FakeObject) -> FakeObject:
        self._name(obj)
        self.objects.append(obj)
        return obj

    def _name(self, obj: FakeObject) -> None:
        """Give it a GUID of its own, unless it has one."""
        while not obj.guid or any(other.guid == obj.guid and other is not obj for other in self.objects):
            obj.guid = f"{self.rng.getrandbits(24):06x}"
