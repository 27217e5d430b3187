"""Push Man's ready table: odd rows grow from the centre to the east, even rows to the west."""

from collections.abc import Iterator

from engine.cards import Cards, Seat, colour
from engine.games.pushman import rows
from engine.games.pushman.rules import HAND, TEAMS, starters
from engine.layout import Dealing, Layout, Line, Pile, Spare, Spot
from engine.message import Problem, say
from engine.state import State
from engine.zone import Zone

ROWS = {
    2 * line + side + 1: Line(first, pitch=1.6, room=23)
    for line, z in enumerate((6.75, 2.25, -2.25, -6.75))
    for side, first in enumerate((Spot(6.5, z), Spot(-6.5, z, 180)))
}
USED, DISCARD = Spot(0, 1.8), Spot(0, -1.8)


class PushManLayout(Layout):
    usual_seats = tuple(team.title() for team in TEAMS)
    chairs = (Spot(12, -22), Spot(-12, -22), Spot(-12, 22, 180), Spot(12, 22, 180))
    opening = tuple(line.first for line in ROWS.values())

    def places(self) -> list[Zone]:
        lines = [line.zone(f"row:{number}", 3.8) for number, line in ROWS.items()]
        decks = [self.deck(seat).zone(f"deck:{seat}", 4, 4.4) for seat in self.seats]
        return [Spot(0, 0).zone("discard", 5, 8), *lines, *decks]

    def snap_points(self) -> list[Spot]:
        in_rows = [spot for line in ROWS.values() for spot in line.spots(line.room)]
        return [USED, DISCARD, *map(self.deck, self.seats), *in_rows]

    def deck(self, seat: Seat) -> Spot:
        return self.seats[seat].moved(4, 6.5)

    def on_felt(self, state: State) -> Iterator[Pile]:
        yield Pile("used", state.at("used")[::-1], USED)
        yield Pile("discard", state.at("discard")[::-1], DISCARD, face_down=True)
        for seat in self.seats:
            yield Pile(f"deck:{seat}", state.at(f"deck:{seat}"), self.deck(seat), face_down=True)
        for number in rows.row_numbers(state):
            if number not in ROWS:
                raise Problem(say("pushman-no-such-row", row=number))
            laid = rows.piles(state, number)
            for pile, spot in zip(laid, ROWS[number].spots(len(laid)), strict=True):
                yield Pile(f"row:{number}", pile[::-1], spot)

    def unopened(self) -> list[Pile]:
        teams = {team: tuple(card for card in self.game.cards if colour(card) == team) for team in TEAMS}
        return [
            Pile(f"deck:{seat}", cards, self.deck(seat), face_down=True)
            for seat, cards in zip(self.seats, teams.values(), strict=False)
        ]

    def dealing(self, deck: Cards) -> Dealing:
        push, super_push = (f"{colour(deck[0])}-{verb}" for verb in ("push", "super"))
        spares = Spare(super_push, unless="super_push"), Spare(push, unless="four_pushes", players=4)
        return Dealing(lambda players: HAND, laid=starters, never_laid=(push, super_push), spares=spares)
