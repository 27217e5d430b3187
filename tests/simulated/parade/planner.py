"""The mistakes that can be made in Parade."""

from dataclasses import replace
from itertools import islice

from engine.cards import without
from engine.games.parade.rules import KEEP, has_all_colours, taken_by
from engine.state import Move
from tests.simulated.planner import LATE_MEND, MistakePlanner
from tts_bridge.sim.players.planner import shifted

_NO_DRAW = -9


class ParadePlanner(MistakePlanner):
    def faults(self):
        usual = super().faults()
        return usual | {
            "missed-card": (self.missed_card,),
            "wrong-card": (self.wrong_card,),
            "wrong-place": (self.wrong_place,),
            "moved-card": (self.moved_card,),
            "wrong-keep": (self.wrong_keep,),
            "wrong-end": (self.end_overlooked, self.turn_too_many, self.turn_too_few),
            "swap": (self.swap,),
            LATE_MEND: (*usual[LATE_MEND], self.missed_card_fetched, self.moved_card_returned),
        }

    def slips(self):
        return [*super().slips(), self.missed_card, self.wrong_card, self.wrong_place, self.moved_card]

    def appeal(self, state, move):
        return -len(taken_by(move.cards[0], state.at("parade")))

    def missed_card(self, turn):
        if turn.is_play and (taken := _taken(turn)):
            yield self._taking(turn, without(taken, [self.rng.choice(taken)]), "missed-card")

    def wrong_card(self, turn):
        if turn.is_play and (others := turn.acted.at("parade")[:-1]):
            yield self._taking(turn, (*_taken(turn), self.rng.choice(others)), "wrong-card")

    def wrong_place(self, turn):
        """The first play is never at the wrong end, as it says which end grows."""
        parade = turn.before.at("parade")
        if turn.is_play and turn.number > 1 and len(parade) > 1:
            index = self.rng.randrange(len(parade) - 1)
            line = parade[:index] + turn.spent + parade[index:]
            acted = turn.acted.put({"parade": line, f"area:{turn.seat}": turn.before.at(f"area:{turn.seat}")})
            yield self.instead(turn, "wrong-place", acted)

    def moved_card(self, turn):
        """A card of the seat's collection goes to the discard, or to another seat."""
        state, seat = turn.before, self.rng.choice(turn.before.seats)
        if turn.previous and state.last_turns is None and (cards := state.at(f"area:{seat}")):
            target = self.rng.choice(("discard", f"area:{state.after(seat)[0]}"))
            moved = shifted(state, self.rng.choice(cards), f"area:{seat}", target)
            if not self._ends(moved):
                yield self.meddle(turn.previous, seat, moved, "moved-card")

    def swap(self, turn):
        """Two cards of the parade trade places. Neither is one of the last two played."""
        line = list(turn.before.at("parade"))
        if turn.is_play and turn.number > 2 and len(line) > 4:
            first, second = self.rng.sample(range(len(line) - 2), 2)
            line[first], line[second] = line[second], line[first]
            wrong = self.meddle(
                turn.previous, turn.seat, turn.before.put({"parade": tuple(line)}), "moved-card"
            )
            later = [wrong, *islice(self.play_on(wrong), 2)]
            if later[-1].is_play and {line[first], line[second]} <= set(later[-1].after.at("parade")):
                yield from later

    def wrong_keep(self, turn):
        if not turn.is_play:
            yield self.instead(turn, "wrong-keep", move=self._keep(turn, KEEP + self.rng.choice((-1, 1))))

    def end_overlooked(self, turn):
        """Nobody notices that a collection has all six colours, so they play until the deck is empty."""
        one_too_many = turn.number + len(turn.before.seats) + 1
        if (
            turn.before.last_turns is None
            and turn.after.last_turns
            and turn.after.at("deck")[len(turn.before.seats) :]
        ):
            while turn.after.at("deck"):
                yield (turn := replace(turn, after=turn.after._replace(last_turns=None)))
                turn = self.next(turn)
                turn = replace(turn, fault="wrong-end") if turn.number == one_too_many else turn
            yield turn

    def turn_too_many(self, turn):
        if not turn.is_play and turn.previous and turn.previous.is_play:
            state, seat = turn.before, turn.before.after(turn.previous.seat)[0]
            move = Move("play", (), (self.rng.choice(state.hand(seat)),))
            yield self.turn(
                turn.previous, seat, move, self.game.act(state, seat, move), "wrong-end", _NO_DRAW
            )

    def turn_too_few(self, turn):
        if turn.before.last_turns:
            yield self.instead(turn, "wrong-end", move=self._keep(turn, KEEP))

    def missed_card_fetched(self, turn):
        for wrong in self.missed_card(turn):
            (card,) = without(_taken(turn), _taken(wrong))
            yield from self._mended_late(wrong, card, "parade")

    def moved_card_returned(self, turn):
        for wrong in self.moved_card(turn):
            (card,) = without(wrong.before.at(f"area:{wrong.seat}"), wrong.after.at(f"area:{wrong.seat}"))
            place = next(place for place, cards in wrong.after.places.items() if card in cards)
            yield from self._mended_late(wrong, card, place)

    def _mended_late(self, wrong, card, place):
        turns = [wrong, *islice(self.play_on(wrong), self.rng.randint(2, 4))]
        state = turns[-1].after
        mended = shifted(state, card, place, f"area:{wrong.seat}")
        if card in state.at(place) and state.last_turns is None and not self._ends(mended):
            yield from (*turns, self.meddle(turns[-1], wrong.seat, mended))

    def _taking(self, turn, cards, fault):
        before, area = turn.before, f"area:{turn.seat}"
        places = {"parade": without(before.at("parade"), cards) + turn.spent, area: before.at(area) + cards}
        return self.instead(turn, fault, turn.acted.put(places))

    def _keep(self, turn, count):
        return Move("keep", (), tuple(sorted(self.rng.sample(turn.before.hand(turn.seat), count))))

    def _ends(self, state):
        return any(has_all_colours(state, seat) for seat in state.seats)


def _taken(turn):
    return without(turn.before.at("parade"), turn.acted.at("parade"))
