"""What the table should look like next. These follow from the rules and the layout alone."""

from collections.abc import Mapping
from itertools import chain
from random import Random
from typing import NamedTuple

from engine.cards import Card, Place, Seat, colour, kind, owner, without
from engine.layout import ASIDE, Pile
from engine.spec import GameSpec
from engine.state import Move, State


class Goal(NamedTuple):
    seats: tuple[Seat, ...]
    piles: tuple[Pile, ...]
    reveals: bool = False
    """Cards may leave a hand or be turned over for all to see."""
    is_new_game: bool = False
    """Where the cards were in the last game counts for nothing, and the decks are shuffled."""


def showing(spec: GameSpec, state: State, *, reveals: bool = False) -> Goal:
    layout = spec.table(state.seats)
    hands = [Pile(f"hand:{seat}", state.hand(seat), chair) for seat, chair in layout.seats.items()]
    piles = tuple(pile for pile in (*layout.on_felt(state), *hands) if pile.cards)
    return Goal(state.seats, piles, reveals)


def deal(spec: GameSpec, seats: list[Seat], options: frozenset[str], rng: Random) -> list[Goal]:
    """All cards go into the decks first, or people could follow them into the hands."""
    state = spec.rules.deal(seats, options, rng)
    dealt = list(chain(*state.places.values()))
    unused = Pile("aside", without(spec.rules.cards, dealt), ASIDE, face_down=True)
    owners = {team: seat for seat, team in state.teams.items()}

    def deck(card: Card) -> Place:
        return spec.rules.deck(owners.get(colour(card), seats[0]))

    decks = [
        pile._replace(cards=tuple(card for card in dealt if deck(card) == pile.place))
        for pile in spec.table(seats).unopened()
    ]
    gathered, laid_out = (
        tuple(pile for pile in (*piles, unused) if pile.cards)
        for piles in (decks, showing(spec, state).piles)
    )
    return [
        Goal(state.seats, gathered, is_new_game=True),
        Goal(state.seats, laid_out, reveals=True, is_new_game=True),
    ]


def refilled(spec: GameSpec, state: State, latest: Seat, have_moved: set[Seat]) -> State:
    """Whoever has waited longest draws first. A hand stays as it was dealt until its first move."""
    for seat in state.after(latest):
        state = spec.rules.draw(state, seat) if seat in have_moved else state
    return state


def without_extra_draw(spec: GameSpec, state: State, seat: Seat, drew: tuple[Card, ...]) -> list[Goal]:
    """A person and the script may both draw. The later card goes back, unless it is one of the next turn."""
    if (
        state.due == seat
        or spec.rules.surplus(state, seat) <= 0
        or not set(drew[-1:]) & set(state.hand(seat))
    ):
        return []
    deck = spec.rules.deck(seat)
    return [showing(spec, state.transfer(drew[-1:], f"hand:{seat}", deck))]


def laying(spec: GameSpec, state: State, seat: Seat, move: Move) -> Goal:
    """A bot's play. A card that captures others is first laid with them, as a person would lay it."""
    after = spec.rules.act(state, seat, move)
    per_seat = (place for place in after.places if owner(place) in state.seats and kind(place) != "hand")
    captured = {card for place in per_seat for card in without(after.at(place), state.at(place))}
    for line in (place for place in state.places if is_line(spec, place) and move.cards):
        if captured.intersection(without(state.at(line), after.at(line))):
            return showing(spec, state.transfer(move.cards, f"hand:{seat}", line), reveals=True)
    return showing(spec, after, reveals=True)


def take_back(spec: GameSpec, before: State, seat: Seat, move: Move, has_drawn: bool) -> list[Goal]:
    """What was drawn goes back first. It may be a copy of the played card, and must not pass for that."""
    played = spec.rules.act(before, seat, move)
    returning = [showing(spec, played)] if has_drawn else []
    return [*returning, showing(spec, before)]


def all_at_once(spec: GameSpec, state: State, moves: Mapping[Seat, Move]) -> Goal:
    for seat, move in moves.items():
        state = spec.rules.end_turn(spec.rules.act(state, seat, move), seat)
    return showing(spec, state, reveals=True)


def final(spec: GameSpec, state: State) -> Goal:
    goal = showing(spec, state)
    turned = set(spec.chores.turned_at_end(state) if spec.chores.turned_at_end else ())
    piles = (pile._replace(face_down=pile.face_down or turned.issuperset(pile.cards)) for pile in goal.piles)
    return goal._replace(piles=tuple(piles))


def moves_meant(spec: GameSpec, state: State, seat: Seat, card: Card, line: Place) -> list[Move]:
    """The moves that spend this card of the hand on this line, without laying it there."""
    rules, rest = spec.rules, sorted(without(state.hand(seat), (card,)))
    outcomes = ((move, rules.act(state, seat, move)) for move in rules.choices(state, seat) if not move.cards)
    return [
        move
        for move, after in outcomes
        if sorted(after.hand(seat)) == rest and after.at(line) != state.at(line)
    ]


def is_line(spec: GameSpec, place: Place) -> bool:
    return kind(place) in spec.kinds and spec.kinds[kind(place)].shape == "line"


def is_deck(spec: GameSpec, place: Place) -> bool:
    return place == spec.rules.deck(owner(place))
