"""Where bots put Parade's cards: a line along the middle, and a column for each colour before each seat."""

from collections.abc import Collection
from math import dist
from random import Random

from engine.cards import Places, Seat, colour, kind, owner
from engine.games.parade.rules import Parade
from engine.games.parade.scoring import COLOURS
from engine.layout import Spot
from engine.state import State
from tts_bridge.sim.players.placer import Felt, between, centre, offset
from tts_bridge.sim.players.actions import Put
from tts_bridge.tts.wire.snapshot import Zone

_LONG_TABLE = {
    **{seat: Spot(x, -20) for seat, x in (("White", 18), ("Brown", 0), ("Red", -18))},
    **{seat: Spot(x, 20, 180) for seat, x in (("Green", -18), ("Teal", 0), ("Blue", 18))},
}
_TTS_SEATS = ("White", "Red", "Orange", "Yellow", "Green", "Blue", "Purple", "Pink")


def _tts_table(x: float, z: float, side_x: float, side_z: float) -> dict[Seat, Spot]:
    """One of TTS's own rectangles, with two seats at each side."""
    half = (Spot(x, -z), Spot(-x, -z), Spot(-side_x, -side_z, 90), Spot(-side_x, side_z, 90))
    opposite = (Spot(-spot.x, -spot.z, spot.angle + 180) for spot in half)
    return dict(zip(_TTS_SEATS, (*half, *opposite), strict=True))


class GameFelt(Felt):
    game = Parade()
    lines = "parade"

    def __init__(self, zones: list[Zone], habits: Collection[str], rng: Random) -> None:
        super().__init__(zones, habits, rng)
        zone = self.zones["parade"]
        self.length, self.pitch = zone["width"] * 0.8, rng.uniform(2.2, 2.5)
        self.head = centre(zone).moved(-self.length / 2)

    @classmethod
    def seats(cls, habits: Collection[str]) -> tuple[Seat, ...]:
        return _TTS_SEATS if "workshop" in habits else tuple(_LONG_TABLE)

    @classmethod
    def home_made(cls, deal: State, habits: Collection[str], rng: Random) -> list[Zone]:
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

    def drawn(self) -> list[Zone]:
        zones = dict(self.zones)
        if {"bare", "workshop"}.intersection(self.habits):
            return [zone for name, zone in zones.items() if kind(name) == "hand"]
        if "spill" in self.habits:
            zones |= {
                name: centre(zone).zone(name, 9, 5) for name, zone in zones.items() if kind(name) == "area"
            }
            zones["parade"] = self.head.moved(8).zone("parade", 20, 5)
        if "backwards" in self.habits:
            zones["parade"] = zones["parade"] | {"angle": (self.head.angle + 180) % 360}
        return list(zones.values())

    def places(self, state: State) -> Places:
        """A keep is laid in the collection."""
        areas = {f"area:{seat}": state.at(f"area:{seat}") + state.at(f"kept:{seat}") for seat in state.seats}
        return {place: cards for place, cards in state.places.items() if kind(place) != "kept"} | areas

    def bring(self, before: State, after: State, seat: Seat, back: bool = False) -> list[Put]:
        """A played card goes beyond the end as it lies, even if it takes the card there."""
        self.end = max(map(self.along, self.at("parade")), default=-self.pitch)
        return super().bring(before, after, seat, back)

    def on_felt(self, put: Put, state: State) -> Put:
        if put.place == "parade":
            return put._replace(spot=self.on_line(self._slot(put, state)), face_down=False)
        if put.place == "discard":
            return put._replace(spot=self._discard(), face_down=True)
        is_kept = put.source == "hand"
        column = [lie for lie in self.at(put.place) if colour(lie.piece.card) == colour(put.piece.card)]
        if "stacks" in self.habits and column and not is_kept and not column[-1].face_down:
            return put._replace(spot=column[-1].spot, face_down=False)
        spot = self._column(owner(put.place), colour(put.piece.card), state).moved(ahead=-0.65 * len(column))
        return put._replace(spot=self.near(spot, 0.15, 0.05), face_down=is_kept)

    def along(self, put: Put) -> float:
        return offset(self.head, put.spot)[0]

    def on_line(self, along: float) -> Spot:
        bend = 0.003 * max(0, along - 15) ** 2 if "spill" in self.habits else 0
        return self.near(self.head.moved(along, bend), 0.1, 0.25)

    def parade(self, state: State) -> list[Put]:
        lies = {lie.piece.card: lie for lie in self.at("parade")}
        return [lies[card] for card in state.at("parade") if card in lies]

    def close_up(self, state: State, seat: Seat) -> list[Put]:
        """Put the parade's cards side by side in their order, closer together if they need the room."""
        parade = self.parade(state)
        pitch = min(self.pitch, self.length / len(parade))
        return [
            self.record(lie._replace(seat=seat, spot=self.on_line(index * pitch)))
            for index, lie in enumerate(parade)
            if abs(self.along(lie) - index * pitch) > 0.3
        ]

    def _slot(self, put: Put, state: State) -> float:
        """How far along the line a card goes, to lie where the state has it."""
        others, index = (
            [self.along(lie) for lie in self.parade(state)],
            state.at("parade").index(put.piece.card),
        )
        if index < len(others):
            return (others[index - 1] + others[index]) / 2 if index else others[0] - self.pitch
        return max([*others, self.end]) + self.pitch

    def _discard(self) -> Spot:
        if "deck-discard" in self.habits:
            return centre(self.zones["deck"])
        if (discards := self.at("discard")) and self.rng.random() < 0.6:
            return discards[-1].spot
        return self.near(centre(self.zones["discard"]), 1.5, 1.5)

    def _column(self, seat: Seat, shade: str, state: State) -> Spot:
        """Where a colour's first card goes: plainly nearer to its own seat than to another that plays."""
        area, chairs = self.zones[f"area:{seat}"], {s: centre(self.zones[f"hand:{s}"]) for s in state.seats}
        own = chairs.pop(seat)
        spot = centre(area).moved((COLOURS.index(shade) - 2.5) * 2.6, area["depth"] / 2 - 1.6)
        while dist(spot[:2], own[:2]) + 1.5 > min(dist(spot[:2], chair[:2]) for chair in chairs.values()):
            spot = between(own, spot, 0.9)
        return spot
