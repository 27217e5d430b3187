"""Where the bots' cards lie, and where they put them."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import chain
from math import cos, radians, sin
from random import Random

from engine.cards import Card, Place, Places, Seat, colour, kind, without
from engine.game import Game
from engine.layout import Spot
from engine.state import State
from tts_bridge.sim.players.actions import Piece, Put
from tts_bridge.tts.wire.snapshot import Zone

ASIDE = "aside"
"""The place of cards that are not in the game, and of those put down on the way."""


def centre(zone: Zone) -> Spot:
    return Spot(zone["x"], zone["z"], zone["angle"])


def offset(origin: Spot, spot: Spot) -> tuple[float, float]:
    """How far the spot is to the right of the origin, and how far ahead."""
    x, z, turn = spot.x - origin.x, spot.z - origin.z, radians(origin.angle)
    return x * cos(turn) - z * sin(turn), x * sin(turn) + z * cos(turn)


def between(start: Spot, end: Spot, share: float) -> Spot:
    return end._replace(x=start.x + (end.x - start.x) * share, z=start.z + (end.z - start.z) * share)


class Felt(ABC):
    """One table through an evening. A game's `acting.felt` has a subclass, named GameFelt."""

    game: Game
    lines: str
    """The kind of zone whose cards go on along its line."""

    def __init__(self, zones: list[Zone], habits: Collection[str], rng: Random) -> None:
        """The bots find their way by these zones, also by those that they don't draw."""
        self.zones, self.habits, self.rng = {zone["name"]: zone for zone in zones}, habits, rng
        self.lies: dict[Piece, Put] = {}
        """In the order in which they were put down."""

    @classmethod
    @abstractmethod
    def seats(cls, habits: Collection[str]) -> tuple[Seat, ...]:
        """Those of a table that players made themselves, clockwise."""

    @classmethod
    @abstractmethod
    def home_made(cls, deal: State, habits: Collection[str], rng: Random) -> list[Zone]:
        """The zones of that table."""

    @abstractmethod
    def drawn(self) -> list[Zone]:
        """The zones that the table shows."""

    @abstractmethod
    def places(self, state: State) -> Places:
        """The state's cards by the places that have a spot of their own, each from the bottom up."""

    @abstractmethod
    def on_felt(self, put: Put, state: State) -> Put:
        """Give a spot and a side to a card that goes to neither a hand nor a deck."""

    def at(self, place: Place) -> list[Put]:
        return [lie for lie in self.lies.values() if lie.place == place]

    def record(self, put: Put) -> Put:
        put = put._replace(was=self.lies.pop(put.piece, put.was))
        self.lies[put.piece] = put
        return put

    def bring(self, before: State, after: State, seat: Seat, back: bool = False) -> list[Put]:
        """What makes one position of the other. Cards that go `back` return to their former spots."""
        old, new = self.places(before), self.places(after)
        changed = [place for place in {**new, **old} if old.get(place) != new.get(place)]
        lifted = [
            self._lift(card, place)
            for place in changed
            for card in without(old.get(place, ()), new.get(place, ()))
        ]
        puts = []
        for place in changed:
            for card in without(new.get(place, ()), old.get(place, ())):
                lie = lifted.pop([each.piece.card for each in lifted].index(card))
                put = Put(seat, lie.piece, place, lie.spot, was=lie)
                if back and lie.was and lie.was.place == place:
                    put = put._replace(spot=lie.was.spot, face_down=lie.was.face_down)
                else:
                    put = self._placed(put, after)
                puts.append(self.record(put))
        return puts

    def boxed(self, deal: State) -> State:
        """The table before the deal: every card is in its deck, those that will be dealt on top."""
        seats = {team: seat for seat, team in deal.teams.items()}
        decks: dict[Place, list[Card]] = {}
        for place in sorted(deal.places, key=lambda place: kind(place) == "deck"):
            for card in deal.at(place):
                decks.setdefault(self.game.deck(seats.get(colour(card), "")), []).append(card)
        return deal._replace(places={place: tuple(cards) for place, cards in decks.items()})

    def unpack(self, boxed: State, others: Collection[Sequence[Card]]) -> Iterator[Put]:
        """Lay out the decks, the game's spare cards by colour, and stacks of other cards."""
        host, copies = boxed.seats[0], Counter[Card]()
        spare = without(self.game.cards, chain.from_iterable(boxed.places.values()))
        stacks = [(place, centre(self.zones[place]), cards) for place, cards in boxed.places.items()]
        for shade in dict.fromkeys(map(colour, spare)):
            stacks.append((ASIDE, self.aside(), tuple(card for card in spare if colour(card) == shade)))
        stacks += [(ASIDE, self.aside(), tuple(cards)) for cards in others]
        for place, spot, cards in stacks:
            for card in reversed(cards):
                face_down = card in self.game.cards or len(cards) > 1
                yield self.record(Put(host, Piece(card, copies[card]), place, spot, face_down))
                copies[card] += 1

    def sweep(self, boxed: State) -> list[Put]:
        """Gather the cards into their decks again, place by place."""
        homes = {card: place for place, cards in boxed.places.items() for card in cards}
        strays = [lie for lie in self.lies.values() if lie.place not in (ASIDE, homes.get(lie.piece.card))]
        seat = self.rng.choice(boxed.seats)
        return [
            self.record(self._placed(lie._replace(seat=seat, place=homes[lie.piece.card]), boxed))
            for lie in sorted(strays, key=lambda lie: (kind(lie.place), lie.place))
        ]

    def near(self, spot: Spot, right: float, ahead: float) -> Spot:
        """A spot that nothing else lies on exactly."""
        taken = {lie.spot for lie in self.lies.values()}
        while True:
            found = spot.moved(self.rng.uniform(-right, right), self.rng.uniform(-ahead, ahead))
            if found not in taken:
                return found

    def aside(self) -> Spot:
        """Somewhere on the table that is nobody's place, and off every line of cards."""
        reach = max(max(abs(zone["x"]), abs(zone["z"])) for zone in self.zones.values()) + 4
        while True:
            spot = Spot(0, 0).moved(self.rng.uniform(-reach, reach), self.rng.uniform(-reach, reach))
            if not any(self._covers(zone, spot) for zone in self.zones.values()):
                return spot

    def _covers(self, zone: Zone, spot: Spot) -> bool:
        right, ahead = offset(centre(zone), spot)
        is_along = kind(zone["name"]) == self.lines or abs(right) < zone["width"] / 2 + 1.3
        return is_along and abs(ahead) < zone["depth"] / 2 + 1.3

    def _lift(self, card: Card, place: Place) -> Put:
        """Take the topmost such card out of a place."""
        return self.lies.pop(next(lie.piece for lie in reversed(self.at(place)) if lie.piece.card == card))

    def _placed(self, put: Put, state: State) -> Put:
        if kind(put.place) in ("hand", "deck"):
            return put._replace(spot=centre(self.zones[put.place]), face_down=kind(put.place) == "deck")
        return self.on_felt(put, state)
