"""The referee against sloppy bots. The camera films them, so that many games fit into a few seconds."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.games import GAMES
from engine.replay import final_state
from tts_bridge.demo.answers import difference
from tts_bridge.demo.camera import film
from tts_bridge.demo.evening import faults_of, habits_of, write_evening
from tts_bridge.onlooker import games_in

SEEDS = st.integers(0, 9999)
NO_AREAS = {"bare", "workshop"}


def judged(evening):
    return list(games_in(film(evening), evening.props.maps))


def story(log):
    """What a log says happened, without its times and in the order of the turns."""
    moves = sorted(
        (move.turn or 999, move.seat, sorted(move.move.split()), sorted(move.drew)) for move in log.moves
    )
    return moves, log.violations, log.score


def some_of(habits):
    return st.lists(st.booleans(), min_size=len(habits), max_size=len(habits)).map(
        lambda picks: [habit for habit, picked in zip(habits, picks, strict=True) if picked]
    )


@pytest.mark.parametrize(("name", "habit"), [(name, habit) for name in GAMES for habit in habits_of(name)])
def test_a_harmless_habit_leaves_no_trace(name, habit):
    evening = write_evening(name, len(habit), [habit], players=2 + len(habit) % 2)
    assert difference(evening, judged(evening)) is None


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=8)
@given(seed=SEEDS, data=st.data())
def test_any_mix_of_harmless_habits_gives_the_tidy_games_log(name, seed, data):
    """But for those that change the seats, and for lost snapshots, which hide who drew what."""
    others = NO_AREAS | {"ready-table", "coarse"}
    habits = data.draw(some_of([habit for habit in habits_of(name) if habit not in others]))
    evening = write_evening(name, seed, habits)
    logs = judged(evening)
    assert difference(evening, logs) is None
    assert story(logs[-1]) == story(*judged(write_evening(name, seed)))


@pytest.mark.parametrize(("name", "rule"), [(name, rule) for name in GAMES for rule in faults_of(name)])
@settings(max_examples=2)
@given(seed=SEEDS, data=st.data())
def test_one_planted_fault_gives_exactly_that_violation(name, rule, seed, data):
    others = NO_AREAS | {"coarse", "rematch", "abandon", "another-ending"}
    habits = data.draw(some_of([habit for habit in habits_of(name) if habit not in others]))
    evening = write_evening(name, seed, habits, [rule])
    (log,) = judged(evening)
    assert difference(evening, [log]) is None
    assert len(log.violations) == 1
    assert GAMES[name].score(final_state(GAMES[name], log)) == log.score
