"""The grading must notice every way in which a log can be wrong."""

from dataclasses import replace

import pytest

from engine.games import GAMES
from tests.simulated.evening import play_evening
from tests.simulated.snapshots import capture_of
from tts_bridge.library.judging import games_in
from tts_bridge.sim.answers import difference


@pytest.fixture(scope="module", params=GAMES)
def played(request):
    evening = play_evening(request.param, 3, faults=["out-of-turn"])
    return evening, *games_in(capture_of(evening))


@pytest.mark.parametrize(
    ("complaint", "change"),
    [
        ("move", lambda log: {"moves": log.moves[:-1]}),
        ("move", lambda log: {"moves": (log.moves[1], log.moves[0], *log.moves[2:])}),
        ("finished", lambda log: {"status": "unfinished"}),
        ("scores", lambda log: {"score": replace(log.score, totals={})}),
        ("winners", lambda log: {"score": replace(log.score, winners=())}),
        ("violations", lambda log: {"violations": ()}),
        ("violations", lambda log: {"violations": log.violations * 2}),
    ],
)
def test_a_wrong_log_is_told_from_the_right_one(played, complaint, change):
    evening, log = played
    assert difference(evening, [log]) is None
    assert difference(evening, [log.model_copy(update=change(log))]).startswith(complaint)


def test_a_game_too_many_is_noticed(played):
    evening, log = played
    assert difference(evening, [log, log]) == "2 games, expected 1"
