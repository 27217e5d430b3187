"""A table made from a game's places alone: the shared ones in the middle, a seat's own before its hand."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import ceil
from random import Random

from engine.cards import Cards, Place, Seat, kind
from engine.game import Game
from engine.layout import Dealing, Layout, Line, Pile, Spot
from engine.places import PlaceSpec
from engine.state import State
from engine.zone import Zone

SEATS = ("White", "Red", "Yellow", "Green", "Blue", "Pink", "Orange", "Purple", "Brown", "Teal")
"""TTS's seats, in the order in which a table for more players adds them."""

_MIDDLE_WIDTH, _CHAIRS_WIDTH, _WIDEST_SEAT = 60, 58, 24
_ROWS, _ROW_PITCH, _ZONE_DEPTH = 3, 5.2, 4.4
"""The middle and each seat have room for so many rows of cards."""
_CARD_PITCH, _PILE_PITCH, _LONGEST_LINE = 2.6, 6, 13
_UNDEALT = Spot(-36, 0)
"""Where the cards wait for the deal in a game that has no deck to draw from."""


class DefaultLayout(Layout):
    def __init__(self, game: Game, declared: Sequence[PlaceSpec], seats: Sequence[Seat] = ()) -> None:
        most = game.players[-1]
        self.usual_seats, self.chairs = SEATS[:most], _chairs(most)
        super().__init__(game, declared, seats)
        self._kinds = {place.kind: place for place in declared if place.kind != "hand"}
        shared = [name for place in self._kinds.values() if not place.per_seat for name in place.names(())]
        self._lines = self._arrange(shared, Spot(0, 0), _MIDDLE_WIDTH)
        for seat, chair in self.seats.items():
            own = [f"{place.kind}:{seat}" for place in self._kinds.values() if place.per_seat]
            self._lines |= self._arrange(own, chair.moved(ahead=12), _chair_pitch(most) - 1)
        self.opening = max(self._laid.values(), key=len)

    def places(self) -> list[Zone]:
        return [line.zone(place, _ZONE_DEPTH) for place, line in self._lines.items()]

    def snap_points(self) -> list[Spot]:
        return [spot for line in self._lines.values() for spot in line.spots(line.room)]

    def on_felt(self, state: State) -> Iterator[Pile]:
        for place, line in self._lines.items():
            cards, face_down = state.at(place), self._kinds[kind(place)].visible_to != "all"
            if self._is_pile(place):
                yield Pile(place, cards, line.first, face_down)
            else:
                for card, spot in zip(cards, line.spots(len(cards)), strict=True):
                    yield Pile(place, (card,), spot, face_down)

    def unopened(self) -> list[Pile]:
        spot = self._lines["deck"].first if "deck" in self._lines else _UNDEALT
        return [Pile("deck", self.game.cards, spot, face_down=True)]

    def dealing(self, deck: Cards) -> Dealing | None:
        """The object can deal equal hands and lay cards face up in the middle. People deal anything else."""
        if not all(map(self._is_simple, self._deals.values())):
            return None
        if any(spots != self.opening[: len(spots)] for spots in self._laid.values()):
            return None
        return Dealing(
            hand=lambda players: len(self._deals[players].hand(self.usual_seats[0])),
            laid=lambda players: len(self._laid[players]),
        )

    @cached_property
    def _deals(self) -> dict[int, State]:
        """A sample for each number of players."""
        return {count: self.game.deal(SEATS[:count], rng=Random(0)) for count in self.game.players}

    @cached_property
    def _laid(self) -> dict[int, list[Spot]]:
        """Where those deals lay cards face up."""
        return {
            count: [pile.spot for pile in self.on_felt(deal) if not pile.face_down for _ in pile.cards]
            for count, deal in self._deals.items()
        }

    def _is_simple(self, deal: State) -> bool:
        filled = {kind(place) for place, cards in deal.places.items() if cards and place != "deck"}
        in_view = {name for name, it in self._kinds.items() if it.visible_to == "all" and not it.per_seat}
        return filled <= {"hand", *in_view} and len({len(deal.hand(seat)) for seat in deal.seats}) == 1

    def _is_pile(self, place: Place) -> bool:
        return self._kinds[kind(place)].shape == "pile"

    def _arrange(self, places: list[Place], centre: Spot, width: float) -> dict[Place, Line]:
        """A row for each place that is spread out, and then the piles side by side.

        Rows that do not fit one behind the other go into further columns.
        """
        piles, abreast = list(filter(self._is_pile, places)), int(width // _PILE_PITCH)
        rows = [[place] for place in places if place not in piles]
        rows += [piles[start : start + abreast] for start in range(0, len(piles), abreast)]
        columns, deep = ceil(len(rows) / _ROWS), min(len(rows), _ROWS)
        lines = {}
        for index, row in enumerate(rows):
            (column, level), span = divmod(index, _ROWS), width / columns
            middle = centre.moved(_offset(column, columns) * span, -_offset(level, deep) * _ROW_PITCH)
            room = 1 if row[0] in piles else max(2, min(_LONGEST_LINE, int((span - 1) // _CARD_PITCH)))
            for slot, place in enumerate(row):
                right = _offset(slot, len(row)) * min(_PILE_PITCH, span / len(row))
                lines[place] = Line(middle.moved(right + _offset(0, room) * _CARD_PITCH), _CARD_PITCH, room)
        return lines


def _offset(index: int, count: int) -> float:
    """How many steps from their middle one of `count` things in a row is."""
    return index - (count - 1) / 2


def _chair_pitch(players: int) -> float:
    return min(_WIDEST_SEAT, _CHAIRS_WIDTH / max(1, ceil(players / 2) - 1))


def _chairs(players: int) -> tuple[Spot, ...]:
    """Clockwise, along the south side and back along the north."""
    south, north, pitch = ceil(players / 2), players // 2, _chair_pitch(players)
    return (
        *(Spot(-_offset(index, south) * pitch, -28) for index in range(south)),
        *(Spot(_offset(index, north) * pitch, 28, 180) for index in range(north)),
    )
