"""The basic habits that players have in Push Man."""

from engine.cards import colour
from tests.simulated.players import HabitPlayers
from tts_bridge.sim.players.actions import ActionGroup, together
from tts_bridge.sim.players.handling import TurnParts


class PushManPlayers(HabitPlayers):
    own_habits = (
        *HabitPlayers.own_habits,
        "push-first",
        "hand-start",
        "spare-rows",
        "draw-between",
        "astray",
    )

    def followable(self, verbs):
        """Of two pushes, nobody could tell who made which."""
        return len(verbs) <= 1 or (len(verbs) == 2 and "play" in verbs)

    def may_overlap(self, turn, following):
        return following.move.verb == "play" and following.move.numbers[:1] != turn.move.numbers[:1]

    def deal(self, deal):
        """With `hand-start`, each player takes the starters into the hand, and lays them from there."""
        if self.hooks["deal"] or not self.does("hand-start", 1):
            super().deal(deal)
            return
        seats = {team: seat for seat, team in deal.after.teams.items()}
        puts = [put._replace(seat=seats[colour(put.card)]) for put in self.placer.deal(deal.after, deal.seat)]
        chosen = [
            put._replace(place=f"hand:{put.seat}", spot=self.placer.in_hand(put.seat))
            for put in puts
            if not put.hand
        ]
        self.groups += [*self.handle(chosen), *self.set_up(puts), ActionGroup(vital=True)]

    def arrange(self, turn, lay, follow, drawn):
        """A pile slides as one."""
        slide, draw = together(follow), self.handle(drawn)
        if slide and self.does("push-first", 0.5):
            return TurnParts(slide + self.handle(lay), [], draw)
        is_several = min(len(lay), len(drawn)) > 1
        if is_several and not turn.fault and not self.owed and self.does("draw-between", 0.6):
            return TurnParts(self.handle([lay[0], drawn[0], *lay[1:]]), [], self.handle(drawn[1:]))
        return TurnParts(self.handle(lay), slide, draw)
