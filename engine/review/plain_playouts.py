"""Playouts through a game's plain rules, with random moves. They need no kernel and no compiler."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random

import numpy as np

from engine.cards import UNKNOWN, Card, Seat, colour, owner
from engine.game import Game
from engine.review.trial import Trial
from engine.state import Move, State

LONGEST = 1000
"""A playout that has not ended after so many moves is scored as it stands."""


def try_moves(game: Game, view: State, seat: Seat, moves: Sequence[Move], playouts: int, seed: int) -> Trial:
    rng, mover = Random(seed), view.seats.index(seat)
    starts: Sequence[Move | None] = moves or (None,)
    wins, points = np.zeros((2, max(playouts, 1), len(starts), len(view.seats)))
    for playout in range(playouts):
        dealt, dice = deal_unseen(game, view, rng), rng.random()
        for index, move in enumerate(starts):
            state = _turn(game, dealt, seat, move) if move else dealt
            score = game.score(_play_out(game, state, Random(dice)))
            points[playout, index] = [score.totals[each] for each in view.seats]
            for winner in score.winners:
                wins[playout, index, view.seats.index(winner)] = 1 / len(score.winners)
    dealt, own = deal_unseen(game, view, rng), wins[:, :, mover]
    gains = np.array([_lead(game, _turn(game, dealt, seat, move), seat) for move in moves])
    return Trial(playouts, gains, wins.mean(axis=0), points.mean(axis=0), own.T @ own / len(own), mover)


def deal_unseen(game: Game, view: State, rng: Random) -> State:
    """The view with cards for the unknown ones. A team's own places get cards of its suit."""
    unseen = _unseen(game, view, rng)
    hidden = [place for place, cards in view.places.items() if UNKNOWN in cards]
    dealt = {}
    for place in sorted(hidden, key=lambda place: (not view.teams.get(owner(place)), place)):
        team, known = view.teams.get(owner(place)) or None, view.at(place)
        fitting = [card for card in unseen if team in (None, colour(card))][: known.count(UNKNOWN)]
        for card in fitting:
            unseen.remove(card)
        rng.shuffle(fitting)
        dealt[place] = tuple(fitting.pop() if card == UNKNOWN else card for card in known)
    return view.put(dealt)


def _unseen(game: Game, view: State, rng: Random) -> list[Card]:
    """In random order, but for those that a deal would leave in the box, which come last."""
    seen = Counter(chain.from_iterable(view.places.values()))
    used = Counter(chain.from_iterable(game.shuffle(view.seats, view.options, rng).values()))
    likely, boxed = (sorted(cards.elements()) for cards in (used - seen, Counter(game.cards) - (used | seen)))
    return rng.sample(likely, len(likely)) + rng.sample(boxed, len(boxed))


def _turn(game: Game, state: State, seat: Seat, move: Move) -> State:
    return game.end_turn(game.draw(game.act(state, seat, move), seat), seat)


def playout_length(game: Game, state: State) -> int:
    """How many moves one playout from here takes."""
    return sum(1 for _ in _positions(game, state, Random(0)))


def _play_out(game: Game, state: State, rng: Random) -> State:
    *_, last = state, *_positions(game, state, rng)
    return last


def _positions(game: Game, state: State, rng: Random) -> Iterator[State]:
    for _ in range(LONGEST):
        seat = state.due or next(iter(game.movers(state)), None)
        if state.over or not seat or not (moves := game.choices(state, seat)):
            break
        state = _turn(game, state, seat, moves[int(rng.random() * len(moves))])
        yield state


def _lead(game: Game, state: State, seat: Seat) -> float:
    """How much better than the table's mean the seat's score is."""
    totals = game.score(state).totals
    return (totals[seat] - sum(totals.values()) / len(totals)) * (-1 if game.lowest_wins else 1)
