from tests import shedding
from tests.plugins import HEARTS
from tts_bridge import check_game


def test_hearts_passes_the_test_kit():
    check_game(HEARTS, games=4)


def test_a_game_with_a_draw_pile_passes_the_test_kit():
    check_game(shedding.GAME, games=6)
