"""The basic habits that players have in Parade."""

from itertools import groupby, pairwise

from engine.cards import colour, kind, owner
from engine.games.parade.rules import KEEP
from tests.simulated.players import HabitPlayers
from tts_bridge.sim.players.actions import ActionGroup, together
from tts_bridge.sim.players.handling import TurnParts


class ParadePlayers(HabitPlayers):
    own_habits = (
        *HabitPlayers.own_habits,
        *("draw-first", "gaps", "via-hand", "clump", "early-keep", "loose-end", "deck-discard"),
        *("backwards", "workshop"),
    )

    def followable(self, verbs):
        return len(verbs) <= min(3, len(self.planner.seats))

    def play(self, turns):
        """A seat may keep as soon as its last turn is over."""
        order = list(turns)
        for keep in turns:
            if keep.move and not keep.is_play and not keep.fault and self.does("early-keep", 0.7):
                order.remove(keep)
                order.insert(1 + max(i for i, turn in enumerate(order) if turn.seat == keep.seat), keep)
        super().play(order)

    def parts(self, turn):
        """Parade cards that trade places take each other's spots."""
        old, new = turn.before.at("parade"), turn.after.at("parade")
        if turn.move or old == new or set(old) != set(new):
            return super().parts(turn)
        spots = {card: lie.spot for card, lie in zip(new, self.placer.parade(turn.before), strict=True)}
        traded = [lie for lie in self.placer.at("parade") if old.index(lie.card) != new.index(lie.card)]
        return TurnParts([], together(self.moved(traded, lambda lie: spots[lie.card], turn.seat)), [])

    def arrange(self, turn, lay, follow, drawn):
        if not turn.is_play:
            leaves_rest = "loose-end" in self.habits and not turn.fault
            lay = [put for put in self.rng.sample(lay, len(lay)) if put.place != "discard" or not leaves_rest]
        parts = super().arrange(turn, lay, self.rng.sample(follow, len(follow)), drawn)
        if follow and drawn and self.does("draw-first", 0.5):
            parts = TurnParts(parts.lay, parts.draw + parts.follow, [])
        if turn.is_play and not turn.fault and not self.owed and self.does("clump", 0.2):
            parts.lay.extend(together([self._clump(turn, lay[0], follow)]))
        return parts

    def route(self, put):
        stops = super().route(put)
        if put.source == "parade" and kind(put.place) == "area" and self.does("via-hand", 0.3):
            seat = owner(put.place)
            stops.insert(
                0, put._replace(place=f"hand:{seat}", spot=self.placer.in_hand(seat), face_down=False)
            )
        return stops

    def mend(self, wrong, right):
        """A card in the wrong place goes to the end before it takes anything."""
        if wrong.fault != "wrong-place":
            return super().mend(wrong, right)
        *_, last = parade = self.placer.parade(wrong.after)
        played = next(lie for lie in parade if lie.card in wrong.spent)
        moved = played._replace(spot=self.placer.on_line(self.placer.along(last) + self.placer.pitch))
        return [*together([self.placer.record(moved)]), *super().mend(wrong, right)]

    def after_turn(self, turn):
        """Close the parade up. With `gaps` that is put off while there is room, and done card by card."""
        placer = self.placer
        if not turn.is_play:
            return []
        has_room = placer.along(placer.parade(turn.after)[-1]) < placer.length - placer.pitch
        if has_room and self.does("gaps", 0.5):
            return []
        puts = placer.close_up(turn.after, turn.seat)
        if "gaps" in self.habits and all(placer.along(put) < placer.along(put.was) for put in puts):
            return [ActionGroup((put,)) for put in puts]
        return together(puts)

    def finish(self, last):
        """The keeps are shown. Afterwards the majorities may be turned face down, to count them."""
        self.catch_up()
        areas, flips = [self.placer.at(f"area:{seat}") for seat in last.after.seats], []
        for area in areas:
            hidden = [lie for lie in area if lie.face_down and lie.source == "hand"]
            kept = [self.placer.restate(lie._replace(face_down=False)) for lie in hidden]
            flips += [ActionGroup((put,)) for put in kept] if len(kept) == KEEP else together(kept)
        if not flips:
            return
        self.groups += [*self.rng.sample(flips, len(flips)), ActionGroup(vital=True)]
        for area in areas if self.does("loose-end", 1) else ():
            by_colour = groupby(sorted(area, key=lambda lie: lie.copy), lambda lie: colour(lie.card))
            most = max((list(cards) for _, cards in by_colour), key=len)
            self.groups += together(self.placer.restate(lie._replace(face_down=True)) for lie in most)

    def _clump(self, turn, lay, follow):
        """The played card merges with the end, or a taken card with the taken card before it."""
        taken = {put.card: put.was for put in follow}
        lies = {lie.card: lie for lie in self.placer.at("parade")} | taken
        line = turn.before.at("parade")
        if pairs := [pair for pair in pairwise(line) if set(pair) <= set(taken)]:
            under, over = self.rng.choice(pairs)
            return taken[over]._replace(seat=turn.seat, spot=taken[under].spot)
        return self.placer.record(lay._replace(spot=lies[line[-1]].spot))
