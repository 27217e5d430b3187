"""What a player can do at the fake TTS's table. No act takes time: let some pass with `wait`."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.cards import Seat
from tts_bridge.sim.fake_tts.fake_object import FakeObject
from tts_bridge.sim.fake_tts.sandbox import vector
from tts_bridge.sim.fake_tts.table import LIFTED, SURFACE
from tts_bridge.sim.fake_tts.world import World


@dataclass(frozen=True)
class FakePlayer:
    table: World
    seat: Seat

    def pick_up(self, obj: FakeObject) -> FakeObject:
        if obj.gone:
            raise ValueError(f"{obj.guid} is no longer on the table")
        obj.held_by = self.seat
        self.table.place(obj, obj.x, obj.z, LIFTED)
        self.table.on_event("onObjectPickUp", self.seat, obj)
        return obj

    def take(self, stack: FakeObject, index: int = 0) -> FakeObject:
        """Pick up one card of a stack, counted from the top."""
        return self.pick_up(self.table.take(stack, index))

    def cut(self, stack: FakeObject, count: int) -> FakeObject:
        """Pick up so many cards from the top of a stack."""
        return self.pick_up(self.table.take(stack, 0, count))

    def carry(self, obj: FakeObject, x: float, z: float) -> None:
        self.table.shift(obj, x=x, z=z)

    def drop(self, obj: FakeObject, x: float, z: float, merge: bool = True) -> None:
        """It enters the hand that it is over, or falls and merges with a like-facing card right below."""
        obj.held_by = None
        self.carry(obj, x, z)
        self.table.on_event("onObjectDrop", self.seat, obj)
        self.table.fall(obj, merge)

    def move(self, obj: FakeObject, x: float, z: float, merge: bool = True) -> None:
        self.drop(self.pick_up(obj), x, z, merge)

    def to_hand(self, card: FakeObject, seat: Seat | None = None) -> None:
        zone = self.table.hand_zone(seat or self.seat)
        self.move(card, zone.x, zone.z)

    def flip(self, obj: FakeObject) -> None:
        before, angle = 180 * obj.face_down, obj.at.angle
        self.table.shift(obj, face_down=not obj.face_down)
        self.table.on_event("onObjectRotate", obj, angle, 180 - before, self.seat, angle, before)

    def draw(self, stack: FakeObject, count: int = 1) -> list[FakeObject]:
        """Type a number over a stack. The cards are in flight for a moment."""
        return self.table.deal(stack, self.seat, count)

    def shuffle(self, stack: FakeObject) -> None:
        self.table.rng.shuffle(stack.cards)
        self.table.on_event("onObjectRandomize", stack, self.seat)

    def put_in_bag(self, obj: FakeObject, bag: FakeObject) -> None:
        self.pick_up(obj).held_by = None
        self.table.on_event("onObjectDrop", self.seat, obj)
        self.table.put_in_bag(obj, bag)

    def take_from_bag(self, bag: FakeObject, index: int = -1) -> FakeObject:
        """Pick up one of its contents: by default the last that went in."""
        return self.pick_up(self.table.take_from_bag(bag, index))

    def roll(self, die: FakeObject) -> None:
        """It hops, and lands on any of six faces."""
        self.table.on_event("onObjectRandomize", die, self.seat)
        die.value = self.table.rng.randint(1, 6)
        self.table.shift(die, y=LIFTED)
        self.table.fall(die)

    def set_counter(self, counter: FakeObject, value: int) -> None:
        """TTS fires no event for that."""
        counter.value = value
        self.table.on_change(counter)

    def group(self, objects: Sequence[FakeObject]) -> FakeObject:
        """Stack the others on the first, facing as it does."""
        stack, *others = objects
        for obj in others:
            self.table.shift(obj, face_down=stack.face_down)
            stack = self.table.merge(obj, stack)
        return stack

    def ping(self, x: float, z: float) -> None:
        self.table.on_event("onPlayerPing", self.table.people[self.seat], vector(x, SURFACE, z), None)

    def click(self, button: str) -> None:
        """Press a button of the panel. Raises KeyError if this player sees none of that id."""
        person, ui = self.table.people[self.seat], self.table.ui
        attributes = ui.elements(person.host)[button]
        if attributes["interactable"] == "true":
            ui.call(attributes["onClick"], person, "-1", button)

    def answer(self, choice: str = "") -> None:
        """Press OK in the open dialog, with this option chosen or this text typed."""
        self.table.dialogs.pop(self.seat).answer(choice)

    def choose(self, cards: Sequence[FakeObject]) -> None:
        """Select cards in the hand, as the script has asked, and confirm."""
        choice = self.table.hand_choices.pop(self.seat)
        if len(cards) != choice.size or any(card.hand != self.seat for card in cards):
            raise ValueError(f"{self.seat} must select {choice.size} cards of its hand")
        self.table.on_event("onPlayerHandChoice", self.seat, choice.label, list(cards), True)

    def end_turn(self) -> None:
        """Press TTS's own End Turn button."""
        person = self.table.people[self.seat]
        following = next((one for one in self.table.people.values() if one != person), person)
        self.table.turn = following.seat
        self.table.on_event("onPlayerTurn", following, person)
