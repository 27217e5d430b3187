"""The referee against sloppy bots. The camera films them, so that many games fit into a few seconds."""

from random import Random

import pytest

from engine.games import GAMES
from engine.replay import final_state
from tts_bridge.library.judging import games_in
from tts_bridge.sim.answers import difference
from tts_bridge.sim.snapshots import film
from tts_bridge.sim.simulation import faults_of, habits_of, write_evening

NO_AREAS = {"bare", "workshop"}


def judged(evening):
    return list(games_in(film(evening), evening.props.maps))


def story(log):
    """What a log says happened, without its times and in the order of the turns."""
    moves = sorted(
        (move.turn or 999, move.seat, sorted(move.move.split()), sorted(move.drew)) for move in log.moves
    )
    return moves, log.violations, log.score.totals, set(log.score.winners)


def some_habits(name, seed, but):
    rng = Random(seed)
    return [habit for habit in habits_of(name) if rng.random() < 0.5 and habit not in but]


@pytest.mark.parametrize(("name", "habit"), [(name, habit) for name in GAMES for habit in habits_of(name)])
def test_a_harmless_habit_leaves_no_trace(name, habit):
    evening = write_evening(name, len(habit), [habit], players=2)
    assert difference(evening, judged(evening)) is None


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", GAMES)
def test_any_mix_of_harmless_habits_gives_the_tidy_games_log(name, seed):
    """But for those that change the seats, and for lost snapshots, which hide who drew what."""
    evening = write_evening(name, seed, some_habits(name, seed, but={*NO_AREAS, "ready-table", "coarse"}))
    logs = judged(evening)
    assert difference(evening, logs) is None
    assert story(logs[-1]) == story(*judged(write_evening(name, seed)))


@pytest.mark.parametrize(("name", "rule"), [(name, rule) for name in GAMES for rule in faults_of(name)])
def test_one_planted_fault_gives_exactly_that_violation(name, rule):
    others = {*NO_AREAS, "coarse", "rematch", "abandon", "another-ending"}
    evening = write_evening(name, len(rule), some_habits(name, rule, but=others), [rule])
    (log,) = judged(evening)
    assert difference(evening, [log]) is None
    assert len(log.violations) == 1
    assert GAMES[name].score(final_state(GAMES[name], log)) == log.score
