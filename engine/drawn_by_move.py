"""The cards that a move itself takes from the deck, as a log has them in `LoggedMove.dealt`."""

from engine.cards import UNKNOWN, Card, Cards, Place, without
from engine.game import Game
from engine.log import LoggedMove
from engine.state import State


def with_top_cards(state: State, deck: Place, cards: Cards) -> State:
    """Any card of a deck may come next, as people shuffle. So the cards that came are put on top."""
    if not cards:
        return state
    rest = state.at(deck)
    if UNKNOWN in cards:  # Then nobody can tell which are left.
        rest = (UNKNOWN,) * len(rest)
    return state.put({deck: cards + without(rest, cards)})


def before_move(game: Game, state: State, logged: LoggedMove) -> State:
    """The state with the deck as the move found it."""
    return with_top_cards(state, game.deck(logged.seat), tuple(card for _, card in logged.dealt))


def dealt_by(before: State, acted: State, deck: Place) -> tuple[tuple[Place, Card], ...]:
    """What a log needs as `dealt`: the cards that `act` took from the top of the deck, and where to."""
    gained = [(place, card) for place in acted.places for card in without(acted.at(place), before.at(place))]
    dealt = []
    for card in before.at(deck)[: max(0, len(before.at(deck)) - len(acted.at(deck)))]:
        if found := next((each for each in gained if each[1] == card), None):
            gained.remove(found)
            dealt.append(found)
    return tuple(dealt)
