from functools import cache

import pytest

from tests.simulated.evening import play_evening
from tests.simulated.habits import HABITS
from tests.simulated.snapshots import capture_of
from tts_bridge.tts.wire.snapshot import SNAPSHOT


@cache
def capture_without(game, players, needs):
    return capture_of(play_evening(game, 1, needs, players=players))


@pytest.mark.parametrize("habit", HABITS.values(), ids=HABITS)
def test_a_habit_shows_in_a_valid_capture(habit):
    game = habit.games[0]
    players = min(habit.players.get(game, [2]))
    capture = capture_of(play_evening(game, 1, [habit.name, *habit.needs], players=players))
    assert capture != capture_without(game, players, habit.needs)
    for snapshot in capture[::40]:
        assert SNAPSHOT.validate_python(snapshot) == snapshot
