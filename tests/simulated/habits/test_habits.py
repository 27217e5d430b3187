import pytest

from tests.simulated.evening import play_evening
from tests.simulated.habits import HABITS
from tests.simulated.snapshots import capture_of
from tts_bridge.tts.wire.snapshot import SNAPSHOT


@pytest.mark.parametrize("habit", HABITS.values(), ids=HABITS)
def test_a_habit_shows_in_a_valid_capture(habit):
    game = habit.games[0]
    players = min(habit.players.get(game, [2]))
    tidy, changed = (
        capture_of(play_evening(game, 1, each, players=players)) for each in ([], [habit.name, *habit.needs])
    )
    assert changed != tidy
    for snapshot in changed[::40]:
        assert SNAPSHOT.validate_python(snapshot) == snapshot
