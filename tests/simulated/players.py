"""Simulated players who have the habits in `habits/` too, and the small moves that those are written in."""

from collections import defaultdict

from engine.cards import kind, owner
from tests.simulated.snapshots import Change
from tts_bridge.sim.players.actions import ActionGroup, together
from tts_bridge.sim.players.behaviour import SimulatedPlayers


class HabitPlayers(SimulatedPlayers):
    """A habit gets this as its `table`, and is called at one of these moments.

    | moment | with | gives |
    |---|---|---|
    | `setup` | | |
    | `deal` | the deal's turn, its puts | |
    | `between` | the play that comes next | False if it had no occasion |
    | `route` | a put, its stops | other stops, or None |
    | `parts` | a turn, its parts | other parts, or None |
    | `end` | the last turn | |
    | `rewrite` | all groups of actions | other groups |
    """

    own_habits = ("stacks", "spill", "overlap", "bare", "ready-table")
    """Those that need no entry in `habits/`."""

    def __init__(self, planner, placer, habits, rng):
        super().__init__(planner, placer, habits, rng)
        self.hooks = defaultdict(list)
        self.guests = []
        """Seats that are connected from the start without playing."""
        self.fork = None
        """The turn after which the host makes a rewind point, to come back to from the game's end."""

    def followable(self, verbs):
        """Whether an onlooker can tell these plays from the table before them and after them."""
        return len(verbs) <= 1

    def may_overlap(self, turn, following):
        return True

    def deal(self, deal):
        if not self.hooks["deal"]:
            super().deal(deal)
            return
        puts = self.placer.deal(deal.after, deal.seat)
        for hook in self.hooks["deal"]:
            hook(deal, puts)
        self.groups.append(ActionGroup(vital=True))

    def before_turn(self, turn):
        if self.fork and turn.previous is self.fork:
            self.save("fork")
        for hook in self.hooks["between"] if turn.is_play else ():
            hook(turn)
        super().before_turn(turn)

    def route(self, put):
        stops = super().route(put)
        for hook in self.hooks["route"]:
            stops = hook(put, stops) or stops
        return stops

    def parts(self, turn):
        parts = super().parts(turn)
        for hook in self.hooks["parts"]:
            parts = hook(turn, parts) or parts
        return parts

    def play(self, turns):
        super().play(turns)
        for hook in self.hooks["end"]:
            hook(turns[-1])

    def do(self, actions, seconds=1.0):
        """Do these at once. A recording that lacks this snapshot could not be followed."""
        if actions := tuple(actions):
            self.catch_up()
            self.groups.append(ActionGroup(actions, seconds, vital=True))

    def one_by_one(self, actions):
        if actions := tuple(actions):
            self.catch_up()
            self.groups += [group for action in actions for group in together([action])]

    def change(self, function, *actions):
        """Do something to the `HabitSnapshotTaker` at this point, and these actions with it."""
        self.do([Change(function), *actions])

    def moved(self, lies, to, seat=None, **changes):
        """The puts that bring these cards to `to(lie)` for good. They stay in their places."""
        seat = seat or self.anyone()
        return [self.placer.restate(lie._replace(seat=seat, spot=to(lie), **changes)) for lie in list(lies)]

    def lies(self, *kinds):
        return [lie for lie in self.placer.lies.values() if kind(lie.place) in kinds]

    def anyone(self):
        return self.rng.choice(self.planner.seats)

    def free_chairs(self):
        chairs = [owner(name) for name in self.placer.zones if kind(name) == "hand"]
        return [chair for chair in chairs if chair not in (*self.planner.seats, *self.guests)]
