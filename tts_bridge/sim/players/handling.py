"""How a bot's hands make one turn: its parts, and the way that each card travels."""

from collections import Counter
from collections.abc import Collection, Iterable
from random import Random
from typing import NamedTuple

from tts_bridge.sim.players.placer import ASIDE, Felt, between
from tts_bridge.sim.players.actions import Beat, Put
from tts_bridge.sim.players.planner import Plot, Turn


class Phases(NamedTuple):
    """The parts of a turn."""

    lay: list[Beat]
    """The cards that leave the hand."""
    follow: list[Beat]
    """The cards that move because of them."""
    draw: list[Beat]


class Hands:
    def __init__(self, plot: Plot, felt: Felt, habits: Collection[str], rng: Random) -> None:
        self.plot, self.felt, self.chosen, self.rng = plot, felt, habits, rng
        self.shown = Counter[str]()
        self.owed: list[Beat] = []
        """What is left of a turn when the next player begins."""

    def fancy(self, habit: str, chance: float) -> bool:
        """Whether to give in to a habit now. One that has not shown yet is eager to."""
        does = habit in self.chosen and self.rng.random() < (
            chance if self.shown[habit] else max(chance, 0.5)
        )
        self.shown[habit] += does
        return does

    def phases(self, turn: Turn) -> Phases:
        puts = self.felt.bring(turn.before, turn.acted, turn.seat)
        drawn = self.felt.bring(turn.acted, turn.after, turn.seat)
        if not turn.move:
            return Phases([], [Beat(tuple(puts))], [])
        lay = [put for put in puts if put.source == "hand"]
        phases = self.arrange(turn, lay, [put for put in puts if put.source != "hand"], drawn)
        if turn.is_play:
            phases.lay[0] = phases.lay[0]._replace(opens=turn.move.verb)
        return phases

    def arrange(self, turn: Turn, lay: list[Put], follow: list[Put], drawn: list[Put]) -> Phases:
        """The beats of a move, in the order that the game's own habits give them."""
        return Phases(self.handle(lay), self.handle(follow), self.handle(drawn))

    def tidy(self, turn: Turn) -> list[Beat]:
        """What is done after a turn, unless the next player is too quick."""
        return []

    def handle(self, puts: Iterable[Put]) -> list[Beat]:
        """Move cards one by one, each by whatever way its player fancies."""
        return [Beat((step,)) for put in puts for step in self.way(put)]

    def way(self, put: Put) -> list[Put]:
        assert put.was
        start = put.was.spot
        if self.fancy("helping", 0.2):
            put = put._replace(seat=self.rng.choice(self.plot.seats))
        midway = put._replace(spot=between(start, put.spot, self.rng.uniform(0.1, 0.98)))
        is_open, steps = not put.hand and not put.face_down, []
        if is_open and self.fancy("park", 0.15):
            steps.append(put._replace(place=ASIDE, spot=self.felt.aside()))
        if self.fancy("carry", 0.3):
            steps.append(midway._replace(pose="held", face_down=put.face_down or put.source == "deck"))
        elif put.hand and self.fancy("in-flight", 0.4):
            steps.append(midway._replace(pose="flying"))
            if self.rng.random() < 0.2:  # It bounces out of the hand once.
                steps += [put, put._replace(pose="flying", spot=put.spot.moved(ahead=4))]
        is_alone = sum(lie.spot == put.spot for lie in self.felt.lies.values()) == 1
        if is_open and is_alone and put.source == "hand" and self.fancy("face-down-play", 0.3):
            steps.append(put._replace(face_down=True))
        return [*steps, put]
