"""Where the simulated players' cards lie, and where they put them."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from math import cos, radians, sin
from random import Random

from engine.cards import Card, Cards, Place, Places, Seat, colour, kind, without
from engine.game import Game
from engine.layout import Spot
from engine.state import State
from engine.zone import Zone
from tts_bridge.sim.players.actions import CardCopy, Put

ASIDE = "aside"
"""The place of cards that are not in the game, and of those put down on the way."""
_CLEARANCE = 1.3
"""How far from every zone a card is put aside: a little over half its width."""
_BEFORE_HAND = 7
"""How much deeper a hand counts, as a card that lies just before it is in it."""


def centre(zone: Zone) -> Spot:
    return Spot(zone["x"], zone["z"], zone["angle"])


def offset(origin: Spot, spot: Spot) -> tuple[float, float]:
    """How far the spot is to the right of the origin, and how far ahead."""
    x, z, turn = spot.x - origin.x, spot.z - origin.z, radians(origin.angle)
    return x * cos(turn) - z * sin(turn), x * sin(turn) + z * cos(turn)


def between(start: Spot, end: Spot, share: float) -> Spot:
    return end._replace(x=start.x + (end.x - start.x) * share, z=start.z + (end.z - start.z) * share)


class CardPlacer(ABC):
    """One table through a simulation."""

    def __init__(self, game: Game, zones: Sequence[Zone], rng: Random) -> None:
        self.game, self.zones, self.rng = game, {zone["name"]: zone for zone in zones}, rng
        self.lies: dict[CardCopy, Put] = {}
        """In the order in which they were put down."""

    @abstractmethod
    def places(self, state: State) -> Places:
        """The state's cards by the places that are apart on the table, each from the bottom up."""

    @abstractmethod
    def on_table(self, put: Put, state: State) -> Put:
        """Give a spot and a side to a card that goes to no hand."""

    @abstractmethod
    def decks(self, deal: State) -> Mapping[Place, tuple[Spot, Cards]]:
        """Where the cards of this deal lie before it, each deck from its top down."""

    def tidy(self, state: State, seat: Seat) -> list[Put]:
        """What is straightened after a turn."""
        return []

    def at(self, place: Place) -> list[Put]:
        return [lie for lie in self.lies.values() if lie.place == place]

    def record(self, put: Put) -> Put:
        put = put._replace(was=self.lies.pop(put.copy, put.was))
        self.lies[put.copy] = put
        return put

    def unpack(self, deal: State) -> Iterator[Put]:
        """Lay out the decks, and by suit the cards that this deal leaves in the box."""
        decks, copies = self.decks(deal), Counter[Card]()
        spare = without(self.game.cards, chain.from_iterable(cards for _, cards in decks.values()))
        stacks = list(decks.items())
        for suit in dict.fromkeys(map(colour, spare)):
            stacks.append((ASIDE, (self.aside(), tuple(card for card in spare if colour(card) == suit))))
        for place, (spot, cards) in stacks:
            for card in reversed(cards):
                yield self.record(Put(deal.seats[0], CardCopy(card, copies[card]), place, spot, True))
                copies[card] += 1

    def deal(self, deal: State, seat: Seat) -> list[Put]:
        boxed = {place: cards for place, (_, cards) in self.decks(deal).items()}
        return self._move(boxed, deal, seat)

    def bring(self, before: State, after: State, seat: Seat, back: bool = False) -> list[Put]:
        """What makes one position of the other. Cards that go `back` return to their former spots."""
        return self._move(self.places(before), after, seat, back)

    def sweep(self, deal: State) -> list[Put]:
        """Gather the cards into the decks for this deal, place by place."""
        homes = {card: (place, spot) for place, (spot, cards) in self.decks(deal).items() for card in cards}
        seat, puts = self.rng.choice(deal.seats), []
        for lie in sorted(self.lies.values(), key=lambda lie: lie.place):
            if lie.place != ASIDE and lie.place != homes[lie.card][0]:
                puts.append(self.record(Put(seat, lie.copy, *homes[lie.card], face_down=True)))
        return puts

    def near(self, spot: Spot, right: float, ahead: float) -> Spot:
        """A spot that nothing else lies on exactly."""
        taken = {lie.spot for lie in self.lies.values()}
        while True:
            found = spot.moved(self.rng.uniform(-right, right), self.rng.uniform(-ahead, ahead))
            if found not in taken:
                return found

    def in_hand(self, seat: Seat) -> Spot:
        return self.near(centre(self.zones[f"hand:{seat}"]), 4.5, 0)

    def aside(self) -> Spot:
        """Somewhere on the table that is nobody's place."""
        reach = max(max(abs(zone["x"]), abs(zone["z"])) for zone in self.zones.values()) + 4
        while True:
            spot = Spot(0, 0).moved(self.rng.uniform(-reach, reach), self.rng.uniform(-reach, reach))
            if self.is_free(spot):
                return spot

    def is_free(self, spot: Spot) -> bool:
        """Whether it is clear of every zone and every card."""
        areas = [
            (centre(zone), zone["width"], zone["depth"] + _BEFORE_HAND * (kind(name) == "hand"))
            for name, zone in self.zones.items()
        ]
        areas += [(at, 4, 5) for at in {lie.spot for lie in self.lies.values()}]
        for origin, width, depth in areas:
            right, ahead = offset(origin, spot)
            if abs(right) < width / 2 + _CLEARANCE and abs(ahead) < depth / 2 + _CLEARANCE:
                return False
        return True

    def _move(self, old: Places, after: State, seat: Seat, back: bool = False) -> list[Put]:
        new = self.places(after)
        changed = [place for place in {**new, **old} if old.get(place) != new.get(place)]
        lifted = [
            self._lift(card, place)
            for place in changed
            for card in reversed(without(old.get(place, ()), new.get(place, ())))
        ][::-1]
        puts = []
        for place in changed:
            for card in without(new.get(place, ()), old.get(place, ())):
                lie = lifted.pop([each.card for each in lifted].index(card))
                put = Put(seat, lie.copy, place, lie.spot, was=lie)
                if back and lie.was and lie.was.place == place:
                    put = put._replace(spot=lie.was.spot, face_down=lie.was.face_down)
                elif put.hand:
                    put = put._replace(spot=self.in_hand(put.hand))
                else:
                    put = self.on_table(put, after)
                puts.append(self.record(put))
        return puts

    def _lift(self, card: Card, place: Place) -> Put:
        """Take the topmost such card out of a place."""
        return self.lies.pop(next(lie.copy for lie in reversed(self.at(place)) if lie.card == card))
