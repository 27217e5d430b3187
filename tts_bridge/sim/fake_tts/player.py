"""What a player can do at the stand-in's table. No act takes time: let some pass with `wait`."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.cards import Seat
from tts_bridge.sim.fake_tts.fake_object import Thing
from tts_bridge.sim.fake_tts.runtime import vector
from tts_bridge.sim.fake_tts.table import LIFTED, SURFACE
from tts_bridge.sim.fake_tts.world import Room


@dataclass(frozen=True)
class Player:
    table: Room
    seat: Seat

    def pick_up(self, thing: Thing) -> Thing:
        if thing.gone:
            raise ValueError(f"{thing.guid} is no longer on the table")
        thing.held_by = self.seat
        self.table.place(thing, thing.x, thing.z, LIFTED)
        self.table.on_event("onObjectPickUp", self.seat, thing)
        return thing

    def take(self, stack: Thing, index: int = 0) -> Thing:
        """Pick up one card of a stack, counted from the top."""
        return self.pick_up(self.table.take(stack, index))

    def cut(self, stack: Thing, count: int) -> Thing:
        """Pick up so many cards from the top of a stack."""
        return self.pick_up(self.table.take(stack, 0, count))

    def carry(self, thing: Thing, x: float, z: float) -> None:
        self.table.shift(thing, x=x, z=z)

    def drop(self, thing: Thing, x: float, z: float, merge: bool = True) -> None:
        """It enters the hand that it is over, or falls and merges with a like-facing card right below."""
        thing.held_by = None
        self.carry(thing, x, z)
        self.table.on_event("onObjectDrop", self.seat, thing)
        self.table.fall(thing, merge)

    def move(self, thing: Thing, x: float, z: float, merge: bool = True) -> None:
        self.drop(self.pick_up(thing), x, z, merge)

    def to_hand(self, card: Thing, seat: Seat | None = None) -> None:
        zone = self.table.hand_zone(seat or self.seat)
        self.move(card, zone.x, zone.z)

    def flip(self, thing: Thing) -> None:
        before, angle = 180 * thing.face_down, thing.at.angle
        self.table.shift(thing, face_down=not thing.face_down)
        self.table.on_event("onObjectRotate", thing, angle, 180 - before, self.seat, angle, before)

    def draw(self, stack: Thing, count: int = 1) -> list[Thing]:
        """Type a number over a stack. The cards are in flight for a moment."""
        return self.table.deal(stack, self.seat, count)

    def shuffle(self, stack: Thing) -> None:
        self.table.rng.shuffle(stack.cards)
        self.table.on_event("onObjectRandomize", stack, self.seat)

    def group(self, things: Sequence[Thing]) -> Thing:
        """Stack the others on the first, facing as it does."""
        stack, *others = things
        for thing in others:
            self.table.shift(thing, face_down=stack.face_down)
            stack = self.table.merge(thing, stack)
        return stack

    def ping(self, x: float, z: float) -> None:
        self.table.on_event("onPlayerPing", self.table.people[self.seat], vector(x, SURFACE, z), None)

    def click(self, button: str) -> None:
        """Press a button of the panel. Raises KeyError if this player sees none of that id."""
        person, decor = self.table.people[self.seat], self.table.decor
        attributes = decor.elements(person.host)[button]
        if attributes["interactable"] == "true":
            decor.call(attributes["onClick"], person, "-1", button)

    def answer(self, choice: str = "") -> None:
        """Press OK in the open dialog, with this option chosen or this text typed."""
        self.table.dialogs.pop(self.seat).answer(choice)
