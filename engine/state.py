"""The values that all games share: a state, a move and a score."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from engine.cards import Card, Cards, Place, Places, Seat, without
from engine.message import Message, Problem, say


class State(NamedTuple):
    """A game between two moves. It is never changed: a move makes a new one."""

    seats: tuple[Seat, ...]
    """The seats in the game, in turn order."""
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
    extra: Any = None
    """Whatever else the rules keep track of, such as a trump or the bids. It is public and immutable."""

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

    def transfer(
        self, cards: Iterable[Card], source: Place, target: Place, *, on_top: bool = False
    ) -> "State":
        """The same state with cards moved to the end of another place, or `on_top` of a pile."""
        moved, there = tuple(cards), self.at(target)
        there = moved[::-1] + there if on_top else there + moved
        return self.put({source: without(self.at(source), moved), target: there})

    def turn_to(self, seat: Seat | None) -> "State":
        """The same state with this seat due. With None, any seat may move."""
        return self._replace(due=seat)

    def with_extra(self, extra: object) -> "State":
        return self._replace(extra=extra)

    def ended(self) -> "State":
        return self._replace(due=None, done=frozenset(self.seats))

    def next_seat(self, seat: Seat, steps: int = 1) -> Seat:
        return self.seats[(self.seats.index(seat) + steps) % len(self.seats)]

    def after(self, seat: Seat) -> tuple[Seat, ...]:
        """All seats in turn order, from the one after `seat` round to `seat` itself."""
        start = self.seats.index(seat) + 1
        return self.seats[start:] + self.seats[:start]


class Move(NamedTuple):
    """A move in the notation of the logs: a verb, its numbers, its cards (`play 2 stars-3 stars-4`)."""

    verb: str
    numbers: tuple[int, ...] = ()
    cards: Cards = ()

    def __str__(self) -> str:
        return " ".join((self.verb, *map(str, self.numbers), *self.cards))

    def is_like(self, other: "Move") -> bool:
        """Whether the two differ at most in the order of their cards."""
        return self[:2] == other[:2] and sorted(self.cards) == sorted(other.cards)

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
    """What the figure is for: a suit, a place (`row:2`) or a word of the game's own."""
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
