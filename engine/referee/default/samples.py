"""What a few random games show of a game's rules, which the rules cannot be asked directly."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from random import Random
from typing import NamedTuple

from engine.cards import Seat, without
from engine.default_layout import SEATS
from engine.game import Game
from engine.state import Move, State

_GAMES, _LONGEST = 6, 300


class Repertoire(NamedTuple):
    forms: tuple[Move, ...]
    """A move for each verb, numbers and count of cards. An illegal move is written in one of these forms."""
    refills: bool
    """Seats draw after their moves. Otherwise a card leaves the deck only if a move says so."""
    takes: bool
    """Some move takes a card from the table into its player's hand."""


@cache
def repertoire(game: Game, options: frozenset[str]) -> Repertoire:
    forms: dict[object, Move] = {}
    refills = takes = False
    for seed in range(_GAMES):
        with suppress(Exception):  # A fault in the rules is told when a real game meets it.
            for state, seat, moves, acted in _random_game(game, options, Random(seed)):
                forms |= {(move.verb, move.numbers, len(move.cards)): move for move in moves}
                takes |= bool(without(acted.hand(seat), (*state.hand(seat), *state.at(game.deck(seat)))))
                refills |= game.draw(acted, seat) != acted
    return Repertoire(tuple(forms.values()), refills, takes)


def _random_game(
    game: Game, options: frozenset[str], rng: Random
) -> Iterator[tuple[State, Seat, Sequence[Move], State]]:
    """Each state, with a seat that may move, its choices, and what one of them does."""
    state = game.deal(SEATS[: rng.choice(game.players)], options, rng)
    for _ in range(_LONGEST):
        seat = next(iter(game.movers(state)), None)
        if state.over or not seat or not (moves := game.choices(state, seat)):
            return
        acted = game.act(state, seat, rng.choice(moves))
        yield state, seat, moves, acted
        state = game.end_turn(game.draw(acted, seat), seat)


@cache
def usual_deal(game: Game, players: int, options: frozenset[str]) -> State:
    return game.deal(SEATS[:players], options, Random(0))
