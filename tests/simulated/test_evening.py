import pytest

from engine.games import GAMES
from tests.simulated.evening import basic_habits, play_evening
from tests.simulated.snapshots import capture_of
from tts_bridge.tts.wire.snapshot import SNAPSHOT


@pytest.mark.parametrize("name", GAMES)
def test_habits_change_no_move_of_the_last_game(name):
    habits = set(basic_habits(name)) - {"workshop", "ready-table"}  # Those tables have other seats.
    with_habits, tidy = (play_evening(name, 5, each).games[-1] for each in (habits, ()))
    assert [turn.after for turn in with_habits] == [turn.after for turn in tidy]


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_gives_one_capture_of_valid_snapshots_that_never_lose_a_card(name):
    habits = set(basic_habits(name)) - {"coarse", "rematch"}
    capture = capture_of(play_evening(name, 2, habits))
    assert capture == capture_of(play_evening(name, 2, habits))
    for snapshot in capture[::20]:
        assert SNAPSHOT.validate_python(snapshot) == snapshot
    assert len({sum(len(thing["cards"]) for thing in snapshot["objects"]) for snapshot in capture}) == 1
