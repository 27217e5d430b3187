"""The habits that players have in Push Man."""

from collections.abc import Sequence

from engine.cards import colour
from tts_bridge.sim.players.placer import centre
from tts_bridge.sim.players.actions import Beat, Put
from tts_bridge.sim.players.handling import Phases
from tts_bridge.sim.players.behaviour import Players
from tts_bridge.sim.players.planner import Turn


class GamePlayers(Players):
    habits = (*Players.habits, "push-first", "hand-start", "spare-rows", "draw-between", "astray")

    def followable(self, verbs: Sequence[str]) -> bool:
        """Of two pushes, nobody could tell who made which."""
        return len(verbs) <= 1 or (len(verbs) == 2 and "play" in verbs)

    def may_overlap(self, turn: Turn, following: Turn) -> bool:
        assert turn.move and following.move
        return following.move.verb == "play" and following.move.numbers[:1] != turn.move.numbers[:1]

    def deal(self, deal: Turn) -> None:
        """With `hand-start`, each player takes the starters into the hand, and lays them from there."""
        if self.fancy("hand-start", 1):
            seats = {team: seat for seat, team in deal.after.teams.items()}
            puts = self.felt.bring(self.felt.boxed(deal.after), deal.after, deal.seat)
            puts = [put._replace(seat=seats[colour(put.piece.card)]) for put in puts]
            hands = {seat: centre(self.felt.zones[f"hand:{seat}"]) for seat in seats.values()}
            chosen = [
                put._replace(place=f"hand:{put.seat}", spot=hands[put.seat]) for put in puts if not put.hand
            ]
            self.beats += [*self.handle(chosen), *self.set_up(puts), Beat((), vital=True)]
        else:
            super().deal(deal)

    def arrange(self, turn: Turn, lay: list[Put], follow: list[Put], drawn: list[Put]) -> Phases:
        """A pile slides as one."""
        slide, draw = [Beat(tuple(follow))] * bool(follow), self.handle(drawn)
        if slide and self.fancy("push-first", 0.5):
            return Phases(slide + self.handle(lay), [], draw)
        if (
            min(len(lay), len(drawn)) > 1
            and not turn.fault
            and not self.owed
            and self.fancy("draw-between", 0.6)
        ):
            return Phases(self.handle([lay[0], drawn[0], *lay[1:]]), [], self.handle(drawn[1:]))
        return Phases(self.handle(lay), slide, draw)
