"""Where Push Man's cards go: rows of overlapping piles, from the centre outward."""

from math import dist

from engine.cards import kind, owner
from engine.games.pushman.rows import piles, row_numbers
from engine.layout import Spot
from tests.simulated.placer import HomeTablePlacer
from tests.simulated.pushman.planner import MOST_ROWS
from tts_bridge.sim.players.placer import centre

_CHAIRS = {
    seat: Spot(0, 0, 90 * index).moved(ahead=-40)
    for index, seat in enumerate(("White", "Orange", "Green", "Pink"))
}
_ROW_LENGTH, _MARGIN = 25, 1.5


class PushManPlacer(HomeTablePlacer):
    def __init__(self, game, zones, habits, rng):
        super().__init__(game, zones, habits, rng)
        self.pitch = rng.uniform(1.1, 1.5)
        self.starts = {
            int(owner(name)): centre(zone).moved(_MARGIN - zone["width"] / 2)
            for name, zone in self.zones.items()
            if kind(name) == "row"
        }
        """The spot of each row's first pile."""
        self.shape = lambda row, index: (index * self.pitch, 0)
        """How far a row's pile lies to the right of the first, and ahead."""
        self.out = set()
        """Hidden cards that were put out of their row. They no longer slide with their pile."""

    @staticmethod
    def chairs(habits):
        return tuple(_CHAIRS)

    @staticmethod
    def home_made(planner, habits, rng):
        """The rows make a star, or lie side by side to the east and the west."""
        numbers = list(range(1, MOST_ROWS + 1)) if "spare-rows" in habits else sorted(planner.rows)
        star = [Spot(0, 0, 15 + 360 * index / len(numbers)).moved(17.5) for index in range(len(numbers))]
        lanes = [4.5 * (index - (len(numbers) - 2) / 4) for index in range(len(numbers) // 2)]
        ladder = [spot for z in lanes for spot in (Spot(16.5, z), Spot(-16.5, z, 180))]
        rows = zip(numbers, rng.choice((star, ladder)), strict=True)
        return [
            Spot(0, 0).zone("discard", 5, 5),
            *(spot.zone(f"row:{number}", _ROW_LENGTH, 3.2) for number, spot in rows),
            *(chair.zone(f"hand:{seat}", 12, 4) for seat, chair in _CHAIRS.items()),
            *(chair.moved(4, 5.5).zone(f"deck:{seat}", 4, 4) for seat, chair in _CHAIRS.items()),
        ]

    def shown_zones(self):
        return [
            self.starts[int(owner(zone["name"]))].moved(_MARGIN).zone(zone["name"], 6, zone["depth"])
            if "spill" in self.habits and kind(zone["name"]) == "row"
            else zone
            for zone in super().shown_zones()
        ]

    def places(self, state):
        """Each pile is a place: `row:2:0` is the innermost of row 2."""
        rest = {place: cards for place, cards in state.places.items() if kind(place) not in ("row", "under")}
        laid = {row: piles(state, row) for row in row_numbers(state)}
        return {f"row:{row}:{index}": pile for row in laid for index, pile in enumerate(laid[row])} | rest

    def bring(self, before, after, seat, back=False):
        puts = super().bring(before, after, seat, back)
        self.out -= {self.at(place)[-1].copy for place in self.places(after) if kind(place) == "row"}
        return [put for put in puts if put.copy not in self.out]

    def sweep(self, deal):
        self.out = set()
        return super().sweep(deal)

    def on_table(self, put, state):
        if put.copy in self.out and put.card in self.places(state)[put.place][:-1]:
            return put._replace(face_down=put.was.face_down)
        return super().on_table(put, state)

    def usual_spot(self, put, state):
        if kind(put.place) != "row":
            is_astray = put.place == "used" and "astray" in self.habits and self.rng.random() < 0.5
            spot = self.aside() if is_astray else self.near(self.spot_of("discard"), 1.5, 1.5)
            return put._replace(spot=spot, face_down=put.place == "discard")
        if (pile := self.in_row(put.place)) and "stacks" in self.habits and self.rng.random() < 0.7:
            return put._replace(spot=pile[-1].spot, face_down=False)
        return put._replace(spot=self.near(self.pile_spot(*row_and_index(put)), 0.1, 0.2), face_down=False)

    def is_free(self, spot):
        """Nothing is put down where a row may go on."""
        ahead = (self.pile_spot(row, index) for row in self.starts for index in range(0, 24, 2))
        return super().is_free(spot) and all(dist(spot[:2], point[:2]) > 3.6 for point in ahead)

    def pile_spot(self, row, index):
        return self.starts[row].moved(*self.shape(row, index))

    def in_row(self, place):
        return [lie for lie in self.at(place) if lie.copy not in self.out]

    def row(self, number):
        """The cards that lie in it, from the inside outward and from the bottom up."""
        lies = [lie for lie in self.lies.values() if lie.place.startswith(f"row:{number}:")]
        return sorted((lie for lie in lies if lie.copy not in self.out), key=row_and_index)

    def covered(self):
        """The hidden cards that still lie in their rows."""
        places = dict.fromkeys(lie.place for lie in self.lies.values() if kind(lie.place) == "row")
        return [lie for place in places for lie in self.at(place)[:-1] if lie.copy not in self.out]


def row_and_index(put):
    return tuple(map(int, owner(put.place).split(":")))
