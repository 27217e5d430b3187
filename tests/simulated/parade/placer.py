"""Where Parade's cards go: a line along the middle, and a column for each colour before each seat."""

from math import dist

from engine.cards import colour, kind, owner
from engine.games.parade.scoring import COLOURS
from engine.layout import Spot
from tests.simulated.placer import HomeTablePlacer
from tts_bridge.sim.players.placer import between, centre

_LONG_TABLE = {
    **{seat: Spot(x, -20) for seat, x in (("White", 18), ("Brown", 0), ("Red", -18))},
    **{seat: Spot(x, 20, 180) for seat, x in (("Green", -18), ("Teal", 0), ("Blue", 18))},
}
_TTS_SEATS = ("White", "Red", "Orange", "Yellow", "Green", "Blue", "Purple", "Pink")


def _tts_table(x, z, side_x, side_z):
    """One of TTS's own rectangles, with two seats at each side."""
    half = (Spot(x, -z), Spot(-x, -z), Spot(-side_x, -side_z, 90), Spot(-side_x, side_z, 90))
    opposite = (Spot(-spot.x, -spot.z, spot.angle + 180) for spot in half)
    return dict(zip(_TTS_SEATS, (*half, *opposite), strict=True))


class ParadePlacer(HomeTablePlacer):
    def __init__(self, game, zones, habits, rng):
        super().__init__(game, zones, habits, rng)
        zone = self.zones["parade"]
        self.length, self.pitch = zone["width"] * 0.8, rng.uniform(2.2, 2.5)
        self.head = centre(zone).moved(-self.length / 2)
        self.shape = lambda along: (along, 0.003 * max(0, along - 15) ** 2 * ("spill" in habits))
        """For a card so far along the parade: how far it lies to the right of the head, and ahead."""
        self.alongs = {}
        """How far along the parade each of its spots is."""
        self.arrangement = self._in_columns
        """Gives the spot of a card in a collection."""

    @staticmethod
    def chairs(habits):
        return _TTS_SEATS if "workshop" in habits else tuple(_LONG_TABLE)

    @staticmethod
    def home_made(planner, habits, rng):
        chairs, reach, length, deck, discard = _LONG_TABLE, 9, 48, Spot(-29, 0), Spot(29, 0)
        if "workshop" in habits:
            small, large = (
                (_tts_table(15.2, 20, 30.2, 9.5), 8, 30),
                (_tts_table(23.7, 34.4, 51.7, 11.7), 13, 48),
            )
            (chairs, reach, length), deck, discard = rng.choice((small, large)), Spot(2, 4.5), Spot(-2, -5)
        return [
            Spot(0, 0, rng.choice((0, 180))).zone("parade", length, 5),
            deck.zone("deck", 5, 5),
            discard.zone("discard", 6, 6),
            *(chair.zone(f"hand:{seat}", 12, 4) for seat, chair in chairs.items()),
            *(chair.moved(ahead=reach).zone(f"area:{seat}", 16.5, 10) for seat, chair in chairs.items()),
        ]

    def shown_zones(self):
        zones = {zone["name"]: zone for zone in super().shown_zones()}
        if "workshop" in self.habits or "parade" not in zones:
            return [zone for name, zone in zones.items() if kind(name) == "hand"]
        if "spill" in self.habits:
            zones |= {
                name: centre(zone).zone(name, 9, 5) for name, zone in zones.items() if kind(name) == "area"
            }
            zones["parade"] = self.head.moved(8).zone("parade", 20, 5)
        if "backwards" in self.habits:
            zones["parade"] = zones["parade"] | {"angle": (self.head.angle + 180) % 360}
        return list(zones.values())

    def places(self, state):
        """A keep is laid in the collection."""
        areas = {f"area:{seat}": state.at(f"area:{seat}") + state.at(f"kept:{seat}") for seat in state.seats}
        return {place: cards for place, cards in state.places.items() if kind(place) != "kept"} | areas

    def deal(self, deal, seat):
        self.end = -self.pitch
        return super().deal(deal, seat)

    def bring(self, before, after, seat, back=False):
        """A played card goes beyond the end as it lies, even if it takes the card there."""
        self.end = max(map(self.along, self.at("parade")), default=-self.pitch)
        return super().bring(before, after, seat, back)

    def usual_spot(self, put, state):
        if put.place == "parade":
            return put._replace(spot=self.on_line(self._slot(put, state)), face_down=False)
        if put.place == "discard":
            return put._replace(spot=self._discard(), face_down=True)
        is_kept, column = put.source == "hand", self.same_colour(put)
        if "stacks" in self.habits and column and not is_kept and not column[-1].face_down:
            return put._replace(spot=column[-1].spot, face_down=False)
        return put._replace(spot=self.near(self.arrangement(put, state), 0.15, 0.05), face_down=is_kept)

    def is_free(self, spot):
        """Nothing is put down where the parade may go on."""
        line = (
            self.head.moved(*self.shape(along)) for along in range(-12, min(int(self.length), 60) + 16, 2)
        )
        return super().is_free(spot) and all(dist(spot[:2], point[:2]) > 4 for point in line)

    def same_colour(self, put):
        return [
            lie for lie in self.at(put.place) if colour(lie.card) == colour(put.card) and lie.copy != put.copy
        ]

    def along(self, put):
        return self.alongs[put.spot[:2]]

    def on_line(self, along):
        spot = self.near(self.head.moved(*self.shape(along)), 0.1, 0.25)
        self.alongs[spot[:2]] = along
        return spot

    def parade(self, state):
        lies = {lie.card: lie for lie in self.at("parade")}
        return [lies[card] for card in state.at("parade") if card in lies]

    def close_up(self, state, seat, anew=False):
        """Put the parade's cards side by side in their order, closer together if they need the room."""
        parade = self.parade(state)
        pitch = min(self.pitch, self.length / len(parade))
        return [
            self.record(lie._replace(seat=seat, spot=self.on_line(index * pitch)))
            for index, lie in enumerate(parade)
            if anew or abs(self.along(lie) - index * pitch) > 0.3
        ]

    def _slot(self, put, state):
        """How far along the line a card goes, to lie where the state has it."""
        others, index = [self.along(lie) for lie in self.parade(state)], state.at("parade").index(put.card)
        if index < len(others):
            return (others[index - 1] + others[index]) / 2 if index else others[0] - self.pitch
        return max([*others, self.end]) + self.pitch

    def _discard(self):
        if "deck-discard" in self.habits:
            return self.spot_of("deck")
        if (discards := self.at("discard")) and self.rng.random() < 0.6:
            return discards[-1].spot
        return self.near(self.spot_of("discard"), 1.5, 1.5)

    def _in_columns(self, put, state):
        """A colour's first card lies plainly nearer to its own seat than to another that plays."""
        area, chairs = self.zones[put.place], {seat: self.spot_of(f"hand:{seat}") for seat in state.seats}
        own = chairs.pop(owner(put.place))
        spot = centre(area).moved((COLOURS.index(colour(put.card)) - 2.5) * 2.6, area["depth"] / 2 - 1.6)
        while dist(spot[:2], own[:2]) + 1.5 > min(dist(spot[:2], chair[:2]) for chair in chairs.values()):
            spot = between(own, spot, 0.9)
        return spot.moved(ahead=-0.65 * len(self.same_colour(put)))
