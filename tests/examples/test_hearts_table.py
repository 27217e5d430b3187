import json

from tests import shedding
from tests.plugins import HEARTS, registered
from tts_bridge import check_game


def test_hearts_passes_the_test_kit():
    check_game(HEARTS, games=4)


def test_a_game_with_a_draw_pile_passes_the_test_kit():
    check_game(shedding.GAME, games=6)


def test_the_demo_of_hearts_goes_through_the_script_and_the_referee(cli, tmp_path):
    with registered(HEARTS):
        assert cli("demo", "--game", "hearts", "--seed", 1, "--data", tmp_path, "--no-open").status == 0
    (path,) = tmp_path.glob("games/*.json")
    log = json.loads(path.read_bytes())
    assert (log["status"], len(log["violations"]), log["doubtful"]) == ("finished", 1, False)
