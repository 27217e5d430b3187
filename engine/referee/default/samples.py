"""What a few random games show of a game's rules, which the rules cannot be asked directly."""

from functools import cache
from random import Random
from typing import NamedTuple

from engine.cards import without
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
        rng = Random(seed)
        state = game.deal(SEATS[: rng.choice(game.players)], options, rng)
        for _ in range(_LONGEST):
            seat = next(iter(game.movers(state)), None)
            if state.over or not seat or not (moves := game.choices(state, seat)):
                break
            forms |= {(move.verb, move.numbers, len(move.cards)): move for move in moves}
            acted = game.act(state, seat, rng.choice(moves))
            takes |= bool(without(acted.hand(seat), (*state.hand(seat), *state.at(game.deck(seat)))))
            drawn = game.draw(acted, seat)
            state, refills = game.end_turn(drawn, seat), refills or drawn != acted
    return Repertoire(tuple(forms.values()), refills, takes)


@cache
def usual_deal(game: Game, players: int, options: frozenset[str]) -> State:
    return game.deal(SEATS[:players], options, Random(0))
