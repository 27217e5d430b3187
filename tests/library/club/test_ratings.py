import pytest

from tests.club import records
from tests.league import play_league
from tts_bridge.library.club.outcome import places
from tts_bridge.library.club.ratings import Rating, Ratings


@pytest.mark.parametrize("count", [2, 3, 6, 10])
def test_a_better_place_earns_more_at_a_table_of_any_size(count):
    means = [rating.mean for rating in Ratings().add_game({str(place): place for place in range(count)})]
    assert means == sorted(set(means), reverse=True) and means[0] > Rating().mean > means[-1]


def test_those_who_share_a_win_earn_alike_and_more_than_the_next():
    first, second, third, _ = Ratings().add_game({"a": 1, "b": 1, "c": 3, "d": 4})
    assert first.mean == pytest.approx(second.mean) and second.mean > third.mean


def test_a_tie_draws_the_strong_and_the_weak_together():
    ratings = Ratings()
    strong, weak = ratings.add_game({"a": 1, "b": 2})
    after = ratings.add_game({"a": 1, "b": 1})
    assert strong.mean > after[0].mean > after[1].mean > weak.mean


def test_a_simulated_league_of_bots_comes_out_in_the_order_of_their_strengths(bridge):
    carelessness = {"careful": 0, "middling": 0.4, "careless": 1}
    play_league(bridge.folder, "parade", carelessness, games=100, seed=1)
    assert [record.player.name for record in records(bridge.folder, simulated=True)] == list(carelessness)


def test_nobody_gains_by_playing_alone():
    assert Ratings().add_game({"a": 1}) == [Rating()]


def test_a_tie_that_the_rules_broke_is_none():
    totals = {"a": 10, "b": 10, "c": 20, "d": 20}
    assert places("parade", totals, totals, ["b"]) == {"a": 2, "b": 1, "c": 3, "d": 3}
