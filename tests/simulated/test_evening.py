import pytest

from engine.games import GAMES
from engine.message import Problem
from tts_bridge.sim.answers import expected
from tts_bridge.sim.snapshots import film
from tts_bridge.sim.simulation import habits_of, write_evening
from tts_bridge.tts.wire.snapshot import SNAPSHOT


@pytest.mark.parametrize("name", GAMES)
def test_habits_change_no_move_of_the_last_game(name):
    habits = set(habits_of(name)) - {"workshop", "ready-table"}  # Those tables have other seats.
    assert expected(write_evening(name, 5, habits))[-1] == expected(write_evening(name, 5))[-1]


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_gives_one_capture_of_valid_snapshots_that_never_lose_a_card(name):
    habits = set(habits_of(name)) - {"coarse", "rematch"}
    capture = list(film(write_evening(name, 2, habits)))
    assert capture == list(film(write_evening(name, 2, habits)))
    for snapshot in capture[::20]:
        assert SNAPSHOT.validate_python(snapshot) == snapshot
    assert len({sum(len(thing["cards"]) for thing in snapshot["objects"]) for snapshot in capture}) == 1


@pytest.mark.parametrize("name", GAMES)
def test_too_many_players_are_refused(name):
    with pytest.raises(Problem):
        write_evening(name, 0, players=GAMES[name].players[-1] + 1)
