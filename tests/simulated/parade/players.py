"""The habits that players have in Parade."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from engine.cards import colour, kind, owner
from engine.games.parade.rules import KEEP
from tts_bridge.games.parade.acting.felt import GameFelt
from tts_bridge.sim.players.placer import centre
from tts_bridge.sim.players.actions import Beat, Put
from tts_bridge.sim.players.handling import Phases
from tts_bridge.sim.players.behaviour import Players
from tts_bridge.sim.players.planner import Turn


class GamePlayers(Players):
    felt: GameFelt
    habits = (
        *Players.habits,
        *("draw-first", "gaps", "via-hand", "clump", "early-keep", "loose-end", "deck-discard"),
        *("backwards", "bare", "workshop"),
    )

    def followable(self, verbs: Sequence[str]) -> bool:
        return len(verbs) <= min(3, len(self.plot.seats))

    def order(self, turns: Sequence[Turn]) -> Sequence[Turn]:
        """A seat may keep as soon as its last turn is over."""
        order = list(turns)
        for keep in turns:
            if keep.move and not keep.is_play and not keep.fault and self.fancy("early-keep", 0.7):
                order.remove(keep)
                order.insert(1 + max(i for i, turn in enumerate(order) if turn.seat == keep.seat), keep)
        return order

    def arrange(self, turn: Turn, lay: list[Put], follow: list[Put], drawn: list[Put]) -> Phases:
        if not turn.is_play:
            leaves_rest = "loose-end" in self.chosen and not turn.fault
            lay = [put for put in self.rng.sample(lay, len(lay)) if put.place != "discard" or not leaves_rest]
        phases = super().arrange(turn, lay, self.rng.sample(follow, len(follow)), drawn)
        if follow and drawn and self.fancy("draw-first", 0.5):
            phases = Phases(phases.lay, phases.draw + phases.follow, [])
        if turn.is_play and not turn.fault and not self.owed and self.fancy("clump", 0.2):
            phases.lay.append(self._clump(turn, lay[0], follow))
        return phases

    def way(self, put: Put) -> list[Put]:
        steps = super().way(put)
        if put.source == "parade" and kind(put.place) == "area" and self.fancy("via-hand", 0.3):
            hand = f"hand:{owner(put.place)}"
            steps.insert(0, put._replace(place=hand, spot=centre(self.felt.zones[hand])))
        return steps

    def mend(self, wrong: Turn, right: Turn) -> list[Beat]:
        """A card in the wrong place goes to the end before it takes anything."""
        if wrong.fault != "wrong-place":
            return super().mend(wrong, right)
        *_, last = parade = self.felt.parade(wrong.after)
        played = next(lie for lie in parade if lie.piece.card in wrong.spent)
        moved = played._replace(spot=self.felt.on_line(self.felt.along(last) + self.felt.pitch))
        return [Beat((self.felt.record(moved),)), *super().mend(wrong, right)]

    def tidy(self, turn: Turn) -> list[Beat]:
        """Close the parade up. With `gaps` that is put off while there is room, and done card by card."""
        if not turn.is_play:
            return []
        has_room = self.felt.along(self.felt.parade(turn.after)[-1]) < self.felt.length - self.felt.pitch
        if has_room and self.fancy("gaps", 0.5):
            return []
        puts = self.felt.close_up(turn.after, turn.seat)
        inward = all(put.was and self.felt.along(put) < self.felt.along(put.was) for put in puts)
        if inward and "gaps" in self.chosen:
            return [Beat((put,)) for put in puts]
        return [Beat(tuple(puts))] if puts else []

    def finish(self, last: Turn) -> None:
        """The keeps are shown. Afterwards the majorities may be turned face down, to count them."""
        areas = [self.felt.at(f"area:{seat}") for seat in self.plot.seats]
        flips = []
        for area in areas:
            kept = [self.felt.record(lie._replace(face_down=False)) for lie in area if lie.face_down]
            flips += [Beat((put,)) for put in kept] if len(kept) == KEEP else [Beat(tuple(kept))] * bool(kept)
        if not flips:
            return
        self.beats += [*self.rng.sample(flips, len(flips)), Beat((), vital=True)]
        if self.fancy("loose-end", 1):
            for area in areas:
                by_colour = groupby(
                    sorted(area, key=lambda lie: lie.piece), lambda lie: colour(lie.piece.card)
                )
                most = max((list(cards) for _, cards in by_colour), key=len)
                self.beats.append(Beat(tuple(self.felt.record(lie._replace(face_down=True)) for lie in most)))

    def _clump(self, turn: Turn, lay: Put, follow: list[Put]) -> Beat:
        """The played card merges with the end, or a taken card with the taken card before it."""
        taken = {put.piece.card: put.was for put in follow if put.was}
        lies = {lie.piece.card: lie for lie in self.felt.at("parade")} | taken
        line = turn.before.at("parade")
        if pairs := [pair for pair in pairwise(line) if set(pair) <= set(taken)]:
            under, over = self.rng.choice(pairs)
            return Beat((taken[over]._replace(seat=turn.seat, spot=taken[under].spot),))
        return Beat((self.felt.record(lay._replace(spot=lies[line[-1]].spot)),))
