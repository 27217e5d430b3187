"""Snapshots with all that the habits add to them, and with the recording's losses and resends."""

from collections.abc import Callable
from typing import NamedTuple

from engine.cards import owner
from tts_bridge.sim.players.actions import Put
from tts_bridge.sim.snapshots import SnapshotTaker


class Change(NamedTuple):
    """An action that no player's hand makes. The function gets the `HabitSnapshotTaker`."""

    function: Callable


class HabitSnapshotTaker(SnapshotTaker):
    def __init__(self, simulation):
        super().__init__(simulation)
        self.card_width *= simulation.scale
        self.colours = {}
        """The colour that a seat's player has now, if it is another."""
        self.events = []
        """For the next snapshot."""
        self.marks = []
        """Each gets every put from now on, and gives more fields for its object."""
        self.filters = []
        """Each gets every snapshot from now on, and gives another."""

    def __iter__(self):
        recent = []
        for index, snapshot in enumerate(super().__iter__()):
            if index not in self.simulation.lost or "events" in snapshot:
                recent = [*recent[-2:], snapshot]
                yield snapshot
                if "resend" in self.simulation.habits and self.rng.random() < 0.1:
                    yield from recent[-self.rng.randint(1, 3) :]

    def apply(self, action):
        if isinstance(action, Change):
            action.function(self)
            return
        if isinstance(action, Put) and self.colours:
            seat, holder = action.seat, owner(action.place)
            place = f"hand:{self.colours.get(holder, holder)}" if action.hand else action.place
            action = action._replace(seat=self.colours.get(seat, seat), place=place)
        super().apply(action)
        for fields in self.marks if isinstance(action, Put) else ():
            self.stacks[self.keys[action.copy]].seen.update(fields(action))

    def lift(self, copy):
        stack = self.stacks.get(self.keys.get(copy))
        if "guids" in self.simulation.habits and stack and len(stack.copies) > 1:
            self.guids.pop(copy, None)
        super().lift(copy)

    def snapshot(self):
        snapshot, simulation = super().snapshot(), self.simulation
        for player in snapshot["players"]:
            player["seat"] = self.colours.get(player["seat"], player["seat"])
        if simulation.scale != 1:
            snapshot = with_objects(snapshot, lambda seen: seen | {"width": round(self.card_width, 2)})
        if simulation.maps:
            snapshot["sheets"] = simulation.sheets
        if self.events:
            snapshot["events"], self.events = self.events, []
        for function in self.filters:
            snapshot = function(snapshot)
        return snapshot


def with_objects(snapshot, function):
    return snapshot | {"objects": list(map(function, snapshot["objects"]))}


def capture_of(evening):
    return list(HabitSnapshotTaker(evening))
