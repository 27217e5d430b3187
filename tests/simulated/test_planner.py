"""The plans are the answers that the referee is held to, so they are held to the rules themselves."""

from random import Random

import pytest

from engine.games import GAMES
from engine.message import IllegalMove
from tests.simulated.evening import GAME_PARTS, faults_of

SEATS = ("White", "Red", "Green")
MOVED = ("exchange", "swap", "unearned-push")
FAULTS = [(name, rule) for name in GAMES for rule in faults_of(name)]


def written(name, seed, faults=()):
    return GAME_PARTS[name][0](GAMES[name], SEATS, (), Random(seed)).plan(faults)


def is_right(game, turn):
    """Whether the rules alone lead from the table before the turn to the table after it."""
    try:
        return bool(turn.move) and game.play(turn.before, turn.seat, turn.move) == turn.after
    except IllegalMove:
        return False


def cards(state):
    return sorted(card for place in state.places.values() for card in place)


@pytest.mark.parametrize("name", GAMES)
def test_a_plan_without_faults_is_a_legal_game_to_its_end(name):
    deal, *turns = written(name, seed=1)
    assert all(is_right(GAMES[name], turn) for turn in turns)
    assert [turn.before for turn in turns] == [turn.after for turn in (deal, *turns[:-1])]
    assert turns[-1].after.over


@pytest.mark.parametrize(("name", "rule"), FAULTS)
def test_a_planted_fault_breaks_the_rules_and_loses_no_card(name, rule):
    for seed in range(3):
        deal, *turns = written(name, seed, [rule])
        (fault,) = [turn for turn in turns if turn.fault]
        first_wrong = next(turn for turn in turns if not is_right(GAMES[name], turn))
        assert fault.fault == (rule if rule not in MOVED else "moved-card") or rule == "late-mend"
        assert first_wrong is fault or rule == "wrong-end"  # An end is overlooked a round before it shows.
        assert cards(turns[-1].after) == cards(deal.after)
        assert turns[-1].after.over
