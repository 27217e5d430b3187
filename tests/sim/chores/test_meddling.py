import pytest

from tests.sim.chores.meddling import TroubledGame


@pytest.mark.parametrize(("game", "table", "players"), [("parade", "rpg", 6), ("pushman", "ready", 2)])
def test_a_game_with_meddling_rewinds_and_restarts_ends_with_the_right_log(tmp_path, game, table, players):
    assert TroubledGame(tmp_path, game, 1, table, players, bots=players // 2).play() is None
