"""Where bots put Push Man's cards: rows of overlapping piles, from the centre outward."""

from collections.abc import Collection
from random import Random

from engine.cards import Places, Seat, kind, owner
from engine.games.pushman.rows import piles, row_numbers
from engine.games.pushman.rules import PushMan
from engine.layout import Spot
from engine.state import State
from tts_bridge.games.pushman.acting.plot import MOST_ROWS
from tts_bridge.sim.players.placer import Felt, centre
from tts_bridge.sim.players.actions import Put
from tts_bridge.tts.wire.snapshot import Zone

_CHAIRS = {
    seat: Spot(0, 0, 90 * index).moved(ahead=-40)
    for index, seat in enumerate(("White", "Orange", "Green", "Pink"))
}
_ROW_LENGTH, _MARGIN = 25, 1.5


class GameFelt(Felt):
    game = PushMan()
    lines = "row"

    def __init__(self, zones: list[Zone], habits: Collection[str], rng: Random) -> None:
        super().__init__(zones, habits, rng)
        self.pitch = rng.uniform(1.1, 1.5)

    @classmethod
    def seats(cls, habits: Collection[str]) -> tuple[Seat, ...]:
        return tuple(_CHAIRS)

    @classmethod
    def home_made(cls, deal: State, habits: Collection[str], rng: Random) -> list[Zone]:
        """The rows make a star, or lie side by side to the east and the west."""
        numbers = list(range(1, MOST_ROWS + 1)) if "spare-rows" in habits else row_numbers(deal)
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

    def drawn(self) -> list[Zone]:
        is_short = "spill" in self.habits
        return [
            self._first(name).moved(_MARGIN).zone(name, 6, zone["depth"])
            if is_short and kind(name) == "row"
            else zone
            for name, zone in self.zones.items()
        ]

    def places(self, state: State) -> Places:
        """Each pile is a place: `row:2:0` is the innermost of row 2."""
        rest = {place: cards for place, cards in state.places.items() if kind(place) not in ("row", "under")}
        laid = {row: piles(state, row) for row in row_numbers(state)}
        return {f"row:{row}:{index}": pile for row in laid for index, pile in enumerate(laid[row])} | rest

    def on_felt(self, put: Put, state: State) -> Put:
        if kind(put.place) != "row":
            is_astray = put.place == "used" and "astray" in self.habits and self.rng.random() < 0.5
            spot = self.aside() if is_astray else self.near(centre(self.zones["discard"]), 1.5, 1.5)
            return put._replace(spot=spot, face_down=put.place == "discard")
        if (pile := self.at(put.place)) and "stacks" in self.habits and self.rng.random() < 0.7:
            return put._replace(spot=pile[-1].spot, face_down=False)
        row, _, index = owner(put.place).partition(":")
        spot = self._first(f"row:{row}").moved(int(index) * self.pitch)
        return put._replace(spot=self.near(spot, 0.1, 0.2), face_down=False)

    def _first(self, row: str) -> Spot:
        return centre(self.zones[row]).moved(_MARGIN - self.zones[row]["width"] / 2)
