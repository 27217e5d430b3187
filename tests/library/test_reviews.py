import shutil
import time
from contextlib import closing

import pytest

from engine.message import Problem
from tests.games import random_log
from tests.plugins import HEARTS, HEARTS_FILE, registered
from tests.web.viewer.samples import cut, with_move
from tts_bridge.library.folder import DataFolder
from tts_bridge.library.index import digest
from tts_bridge.library.reviews import Reviews
from tts_bridge.text import render

LOG = cut(random_log("parade"), 2)


@pytest.fixture
def reviews(tmp_path):
    with closing(Reviews(DataFolder(tmp_path))) as reviews:
        yield reviews


def outcome(reviews, log):
    deadline = time.monotonic() + 300
    while time.monotonic() < deadline:
        assert 0 <= reviews.progress(digest(log)) <= 1
        if review := reviews.stored(digest(log)):
            return review
        time.sleep(0.05)
    pytest.fail("The review did not come.")


def test_a_failed_review_says_why_and_the_next_is_still_made(reviews, tmp_path):
    damaged = with_move(LOG, 1, move="play red-99")
    reviews.request(LOG, urgent=False)
    reviews.request(damaged)
    with pytest.raises(Problem) as failure:
        outcome(reviews, damaged)
    assert "red-99" in render(failure.value.message)
    review = outcome(reviews, LOG)
    assert [decision.move for decision in review.moves] == [move.move for move in LOG.moves]
    assert Reviews(DataFolder(tmp_path)).now(LOG, pytest.fail) == review


def test_a_running_game_is_never_reviewed(reviews):
    with pytest.raises(Problem) as refusal:
        reviews.request(cut(LOG, 2, "running"))
    assert refusal.value.message.key == "review-running"


def test_closing_drops_what_waits(reviews):
    reviews.request(LOG, urgent=False)
    reviews.close()
    assert reviews.stored(digest(LOG)) is None


def test_a_game_from_the_plugins_folder_is_reviewed_too(reviews, tmp_path):
    (tmp_path / "plugins").mkdir()
    (tmp_path / "plugins" / "chatty.py").write_text("print('Hello')", "utf-8")
    fewer_playouts = "from engine.review import reviewer; reviewer.PLAYOUTS = 5"
    (tmp_path / "plugins" / "quick.py").write_text(fewer_playouts, "utf-8")
    shutil.copy(HEARTS_FILE, tmp_path / "plugins")
    with registered(HEARTS):
        log = cut(random_log("hearts", 4), 0)
        reviews.request(log)
        assert outcome(reviews, log).game == "hearts"
