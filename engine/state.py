"""The values that all games share: a state, a move and a score."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from engine.cards import Cards, Place, Places, Seat
from engine.message import Message, Problem, say


class State(NamedTuple):
    """A game between two moves. It is never changed: a move makes a new one."""

    seats: tuple[Seat, ...]
    """The seats in the game, clockwise."""
    options: frozenset[str]
    places: Places
    """Every card by its place. A deck lists its top card first."""
    teams: Mapping[Seat, str]
    """The colour of each seat's own cards, in a game that has teams."""
    due: Seat | None = None
    """Whose turn it is. Nobody's before the first play, when anyone may start, and after the last."""
    last_turns: frozenset[Seat] | None = None
    """In a last round, the seats that have yet to take their turn."""
    done: frozenset[Seat] = frozenset()
    """The seats that make no more moves."""

    @property
    def over(self) -> bool:
        return self.done.issuperset(self.seats)

    def at(self, place: Place) -> Cards:
        return self.places.get(place, ())

    def hand(self, seat: Seat) -> Cards:
        return self.places.get(f"hand:{seat}", ())

    def has_had_last_turn(self, seat: Seat) -> bool:
        return self.last_turns is not None and seat not in self.last_turns

    def put(self, changed: Places) -> "State":
        """The same state with other cards in some places."""
        return State(self.seats, self.options, {**self.places, **changed}, *self[3:])

    def after(self, seat: Seat) -> tuple[Seat, ...]:
        """All seats clockwise, from the one after `seat` round to `seat` itself."""
        start = self.seats.index(seat) + 1
        return self.seats[start:] + self.seats[:start]


class Move(NamedTuple):
    """A move in the notation of the logs: a verb, its numbers, its cards (`play 2 red-3 red-4`)."""

    verb: str
    numbers: tuple[int, ...] = ()
    cards: Cards = ()

    def __str__(self) -> str:
        return " ".join((self.verb, *map(str, self.numbers), *self.cards))

    @staticmethod
    @lru_cache(maxsize=4096)
    def parse(text: str) -> "Move":
        if not text.strip():
            raise Problem(say("rules-no-such-move", text=text))
        verb, *words = text.split()
        numbers = [word for word in words if word.isdecimal() and len(word) < 4]
        return Move(verb, tuple(map(int, numbers)), tuple(word for word in words if word not in numbers))


@dataclass(frozen=True)
class ScoreLine:
    """One figure of the score, with the rule behind it."""

    seat: Seat
    item: str
    """What the figure is for: a colour (`red`) or a place (`row:2`)."""
    points: int
    why: Message
    leads: bool = False
    """The seat has this item's majority or influence."""


@dataclass(frozen=True)
class Score:
    totals: dict[Seat, int]
    winners: tuple[Seat, ...]
    why: Message
    """Why these are the winners."""
    lines: tuple[ScoreLine, ...] = field(repr=False)
