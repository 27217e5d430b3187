"""Parade's ready table: the parade along the middle, and before each seat a column for each colour."""

from collections.abc import Iterator

from engine.cards import Cards, Seat, colour
from engine.games.parade.rules import HAND, OPENING_PARADE
from engine.games.parade.scoring import COLOURS
from engine.layout import Dealing, Layout, Line, Pile, Spot
from engine.state import State
from engine.zone import Zone

PARADE = Line(Spot(-17, 0), pitch=2.6, room=23)
DECK, DISCARD = Spot(-26, 0), Spot(-34, 0)
_COLUMN_PITCH, _FAN_PITCH = 2.7, 1.0


class ParadeLayout(Layout):
    usual_seats = ("White", "Red", "Yellow", "Green", "Blue", "Pink")
    chairs = (
        *(Spot(x, -28) for x in (0, -20)),
        *(Spot(x, 28, 180) for x in (-20, 0, 20)),
        Spot(20, -28),
    )
    opening = PARADE.spots(OPENING_PARADE)

    def places(self) -> list[Zone]:
        areas = [chair.moved(ahead=13).zone(f"area:{seat}", 18, 18) for seat, chair in self.seats.items()]
        return [
            PARADE.zone("parade", 4.4),
            DECK.zone("deck", 4, 4.4),
            DISCARD.zone("discard", 4, 4.4),
            *areas,
        ]

    def snap_points(self) -> list[Spot]:
        heads = [self.column(seat, shade) for seat in self.seats for shade in COLOURS]
        fans = [head.moved(ahead=-index * _FAN_PITCH) for head in heads for index in range(11)]
        return [DECK, DISCARD, *PARADE.spots(PARADE.room), *fans]

    def column(self, seat: Seat, shade: str) -> Spot:
        """Where the seat's first card of a colour goes. The next ones overlap it, toward the seat."""
        return self.seats[seat].moved((COLOURS.index(shade) - 2.5) * _COLUMN_PITCH, 19.8)

    def on_felt(self, state: State) -> Iterator[Pile]:
        yield Pile("deck", state.at("deck"), DECK, face_down=True)
        yield Pile("discard", state.at("discard")[::-1], DISCARD, face_down=True)
        parade = state.at("parade")
        for card, spot in zip(parade, PARADE.spots(len(parade)), strict=True):
            yield Pile("parade", (card,), spot)
        for seat in self.seats:
            yield from self._collection(state, seat)

    def unopened(self) -> list[Pile]:
        return [Pile("deck", self.game.cards, DECK, face_down=True)]

    def dealing(self, deck: Cards) -> Dealing:
        return Dealing(lambda players: HAND, laid=lambda players: OPENING_PARADE)

    def _collection(self, state: State, seat: Seat) -> Iterator[Pile]:
        for shade in COLOURS:
            fan = [card for card in state.at(f"area:{seat}") if colour(card) == shade]
            for index, card in enumerate(fan):
                spot = self.column(seat, shade).moved(ahead=-index * _FAN_PITCH, over=index)
                yield Pile(f"area:{seat}", (card,), spot)
        for index, card in enumerate(state.at(f"kept:{seat}")):
            spot = self.seats[seat].moved((index - 2.5) * _COLUMN_PITCH, 6.2)
            yield Pile(f"kept:{seat}", (card,), spot, face_down=True)
