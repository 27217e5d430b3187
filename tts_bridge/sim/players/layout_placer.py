"""Put any game's cards where its ready table has them."""

from collections.abc import Mapping
from itertools import chain
from random import Random

from engine.cards import Card, Cards, Place, Places, Seat, kind, without
from engine.layout import Layout, Spot
from engine.state import State
from tts_bridge.sim.players.actions import Put
from tts_bridge.sim.players.placer import CardPlacer

_Slot = tuple[Card, Spot, bool]
"""A card, its spot, and whether it lies face down."""


class LayoutPlacer(CardPlacer):
    def __init__(self, layout: Layout, rng: Random) -> None:
        super().__init__(layout.game, layout.zones(), rng)
        self.layout = layout

    def places(self, state: State) -> Places:
        return {place: tuple(card for card, _, _ in slots) for place, slots in self._slots(state).items()}

    def decks(self, deal: State) -> Mapping[Place, tuple[Spot, Cards]]:
        """The cards that will be dealt lie on top."""
        places = sorted(deal.places, key=lambda place: kind(place) == "deck")
        dealt, decks = tuple(chain(*map(deal.at, places))), {}
        for pile in self.layout.unopened():
            if cards := without(dealt, without(dealt, pile.cards)):
                decks[pile.place] = pile.spot, cards
        return decks

    def on_table(self, put: Put, state: State) -> Put:
        *_, (_, spot, face_down) = (slot for slot in self._slots(state)[put.place] if slot[0] == put.card)
        return put._replace(spot=spot, face_down=face_down)

    def deal(self, deal: State, seat: Seat) -> list[Put]:
        return super().deal(deal, seat) + self.tidy(deal, seat)

    def bring(self, before: State, after: State, seat: Seat, back: bool = False) -> list[Put]:
        """A played card that wins open cards is first laid with them, as they lie."""
        puts = super().bring(before, after, seat, back)
        won = [put.was for put in puts if put.was and not put.was.hand and not put.was.face_down]
        if back or not won or not any(put.source == "hand" for put in puts):
            return puts
        place, laid = won[0].place, []
        for put in puts:
            if put.source == "hand" and not put.hand:
                before = before.put({place: (*before.at(place), put.card)})
                laid.append(self.on_table(put._replace(place=place), before))
        stops = {put.copy: put for put in laid}
        onward = [put._replace(was=stops.get(put.copy, put.was)) for put in puts]
        for put in laid:
            if self.lies[put.copy].place == place:
                self.lies[put.copy] = put
        return laid + [put for put in onward if put.place != place]

    def tidy(self, state: State, seat: Seat) -> list[Put]:
        """Slide the cards that stay in their place to where the layout now has them."""
        puts = []
        for place, slots in self._slots(state).items():
            lies = self.at(place) if kind(place) != "hand" else []
            for card, spot, face_down in slots if lies else ():
                copies = [lie for lie in lies if lie.card == card]
                lie = min(copies, key=lambda lie: lie.spot[:2] != spot[:2])
                lies.remove(lie)
                if (lie.spot[:2], lie.face_down) != (spot[:2], face_down):
                    puts.append(self.record(lie._replace(seat=seat, spot=spot, face_down=face_down)))
        return puts

    def _slots(self, state: State) -> dict[Place, list[_Slot]]:
        slots: dict[Place, list[_Slot]] = {}
        for pile in self.layout.piles(state):
            cards = ((card, pile.spot, pile.face_down) for card in reversed(pile.cards))
            slots.setdefault(pile.place, []).extend(cards)
        return slots
