"""How a simulated player makes one turn: its parts, and the way that each card travels."""

from collections import Counter
from collections.abc import Collection, Iterable
from random import Random
from typing import NamedTuple

from tts_bridge.sim.players.actions import ActionGroup, Put, together
from tts_bridge.sim.players.placer import ASIDE, CardPlacer, between
from tts_bridge.sim.players.planner import PlannedTurn, Planner


class TurnParts(NamedTuple):
    lay: list[ActionGroup]
    """The cards that leave the hand."""
    follow: list[ActionGroup]
    """The cards that move because of them."""
    draw: list[ActionGroup]
    settle: tuple[ActionGroup, ...] = ()
    """The cards that move as the turn ends, such as a full trick."""


class CardHandling:
    def __init__(self, planner: Planner, placer: CardPlacer, habits: Collection[str], rng: Random) -> None:
        self.planner, self.placer, self.habits, self.rng = planner, placer, habits, rng
        self.shown = Counter[str]()

    def does(self, habit: str, chance: float) -> bool:
        """Whether to give in to a habit now. One that has not shown yet is eager to."""
        if habit not in self.habits or self.rng.random() >= (
            chance if self.shown[habit] else max(chance, 0.5)
        ):
            return False
        self.shown[habit] += 1
        return True

    def parts(self, turn: PlannedTurn) -> TurnParts:
        puts = self.placer.bring(turn.before, turn.acted, turn.seat)
        if not turn.move:
            return TurnParts([], together(puts), [])
        lay = [put for put in puts if put.was and put.was.hand == turn.seat]
        follow = [put for put in puts if put not in lay]
        parts = self.arrange(turn, lay, follow, self.placer.bring(turn.acted, turn.drawn, turn.seat))
        if turn.is_play and parts.lay:
            parts.lay[0] = parts.lay[0]._replace(opens=turn.move.verb)
        if turn.drawn.places == turn.after.places:
            return parts
        puts = self.placer.bring(turn.drawn, turn.after, turn.seat)
        moved = self.handle(puts) if self.rng.random() < 0.5 else together(puts)
        return parts._replace(settle=(*moved, *together(self.placer.tidy(turn.after, turn.seat))))

    def arrange(self, turn: PlannedTurn, lay: list[Put], follow: list[Put], drawn: list[Put]) -> TurnParts:
        """Group the actions of a move."""
        slide = together(self.placer.tidy(turn.drawn, turn.seat))
        return TurnParts(self.handle(lay), self.handle(follow) + slide, self.handle(drawn))

    def after_turn(self, turn: PlannedTurn) -> list[ActionGroup]:
        """What is done after a turn, unless the next player is too quick."""
        return []

    def handle(self, puts: Iterable[Put]) -> list[ActionGroup]:
        """Move cards one by one."""
        return [ActionGroup((stop,)) for put in puts for stop in self.route(put)]

    def route(self, put: Put) -> list[Put]:
        """Where a card is seen on its way, and last where it arrives."""
        assert put.was
        start, is_hidden = put.was.spot, put.face_down or put.was.face_down
        if self.does("helping", 0.2):
            put = put._replace(seat=self.rng.choice(self.planner.seats))
        midway = put._replace(spot=between(start, put.spot, self.rng.uniform(0.1, 0.98)))
        is_open, stops = not put.hand and not put.face_down, []
        if is_open and self.does("park", 0.15):
            stops.append(put._replace(place=ASIDE, spot=self.placer.aside()))
        if self.does("carry", 0.3):
            stops.append(midway._replace(pose="held", face_down=is_hidden))
        elif put.hand and self.does("in-flight", 0.4):
            stops.append(midway._replace(pose="flying"))
            if self.rng.random() < 0.2:  # It bounces out of the hand once.
                stops += [put, put._replace(pose="flying", spot=put.spot.moved(ahead=4))]
        is_alone = sum(lie.spot == put.spot for lie in self.placer.lies.values()) == 1
        if is_open and is_alone and put.source == "hand" and self.does("face-down-play", 0.3):
            stops.append(put._replace(face_down=True))
        return [*stops, put]
