"""Our own tables: their zones, and where each card of a position lies.

They are made for TTS's Custom Rectangle table, whose felt is 88 by 52, with cards at scale 1.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from math import cos, radians, sin
from typing import NamedTuple

from engine.cards import Card, Cards, Place, Seat, without
from engine.game import Game
from engine.places import PlaceSpec
from engine.state import State
from engine.zone import CARD_WIDTH, Zone

FELT_WIDTH, FELT_DEPTH = 88, 52
HAND_WIDTH = 14
_SURFACE, _CARD_THICKNESS, _HAND_HEIGHT = 1.0, 0.02, 4.0


class Spot(NamedTuple):
    """A point of the table. What lies there is upright for a player whose hand zone has this angle."""

    x: float
    z: float
    angle: float = 0
    y: float = _SURFACE

    def moved(self, right: float = 0, ahead: float = 0, over: int = 0) -> "Spot":
        """The spot further on, as that player sees it, and raised over so many cards."""
        turn = radians(self.angle)
        x = self.x + right * cos(turn) + ahead * sin(turn)
        z = self.z - right * sin(turn) + ahead * cos(turn)
        return Spot(round(x, 3), round(z, 3), self.angle, round(self.y + over * _CARD_THICKNESS, 3))

    def zone(self, name: str, width: float, depth: float) -> Zone:
        return Zone(name=name, x=self.x, z=self.z, width=width, depth=depth, angle=self.angle)


class Pile(NamedTuple):
    """One object: a card, or a stack listed from its physical top down."""

    place: Place
    cards: Cards
    spot: Spot
    face_down: bool = False


class Line(NamedTuple):
    """Cards side by side, from the first one's spot toward that spot's right."""

    first: Spot
    pitch: float
    room: int
    """How many cards fit. More than that lie closer together."""

    def spots(self, count: int) -> list[Spot]:
        pitch = self.pitch if count <= self.room else self.pitch * (self.room - 1) / (count - 1)
        overlap = pitch < CARD_WIDTH
        return [self.first.moved(index * pitch, over=index * overlap) for index in range(count)]

    def zone(self, name: str, depth: float) -> Zone:
        length = (self.room - 1) * self.pitch
        return self.first.moved(length / 2).zone(name, round(length + CARD_WIDTH + 0.8, 3), depth)


class Spare(NamedTuple):
    """One card that stays out of the deal, unless an option is on."""

    card: Card
    unless: str
    players: int | None = None
    """Only with this many players."""


class Dealing(NamedTuple):
    """How one shuffled deck is dealt."""

    hand: Callable[[int], int]
    """For so many players, how many cards each gets."""
    laid: Callable[[int], int]
    """For so many players, how many of its cards are laid face up."""
    never_laid: Cards = ()
    spares: tuple[Spare, ...] = ()


PANEL = Spot(-37, 17)
"""Where the bridge's object stands. Its score board grows northward, away from the cards."""
ASIDE = Spot(40, 22)
"""Where the cards lie that are not in the game."""


class Layout(ABC):
    """One game's table."""

    usual_seats: tuple[Seat, ...]
    """The seats of the ready table, clockwise."""
    chairs: tuple[Spot, ...]
    """The centres of their hand zones."""
    opening: Sequence[Spot]
    """Where the deal lays its face-up cards, in order."""

    def __init__(self, game: Game, declared: Sequence[PlaceSpec], seats: Sequence[Seat] = ()) -> None:
        """The ready table, or one with these seats alone, spread round it clockwise."""
        self.game, self.declared = game, declared
        seats = seats or self.usual_seats
        self.seats = {seat: self.chairs[i * len(self.chairs) // len(seats)] for i, seat in enumerate(seats)}

    @abstractmethod
    def places(self) -> list[Zone]:
        """The zones on the felt."""

    @abstractmethod
    def snap_points(self) -> list[Spot]:
        """Where a dropped card settles."""

    @abstractmethod
    def on_felt(self, state: State) -> Iterator[Pile]:
        """The position's cards outside the hands. A pile may be empty."""

    @abstractmethod
    def unopened(self) -> list[Pile]:
        """The decks before any deal."""

    @abstractmethod
    def dealing(self, deck: Cards) -> Dealing | None:
        """How one of those decks is dealt. None if the object cannot do it."""

    def zones(self) -> list[Zone]:
        hands = [chair.zone(f"hand:{seat}", HAND_WIDTH, 4) for seat, chair in self.seats.items()]
        return self.places() + hands

    def piles(self, state: State) -> list[Pile]:
        """The position's cards. Those that this table has no place for lie `aside`."""
        piles = [*self.on_felt(state), *self._in_hands(state)]
        spare = without(chain(*state.places.values()), chain(*(pile.cards for pile in piles)))
        return [pile for pile in (*piles, Pile("aside", spare, ASIDE, face_down=True)) if pile.cards]

    def _in_hands(self, state: State) -> Iterator[Pile]:
        for seat, chair in self.seats.items():
            hand = state.hand(seat)
            pitch = min(CARD_WIDTH + 0.1, (HAND_WIDTH - CARD_WIDTH) / (len(hand) or 1))
            for index, card in enumerate(hand):
                spot = chair.moved((index - (len(hand) - 1) / 2) * pitch)
                yield Pile(f"hand:{seat}", (card,), spot._replace(y=_HAND_HEIGHT))
