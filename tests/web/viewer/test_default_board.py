"""The board of a game that brings none."""

import pytest

from engine import positions
from tests import shedding
from tests.games import random_log
from tests.plugins import HEARTS, registered
from tests.web.viewer.samples import open_cards


@pytest.mark.parametrize("spec", [HEARTS, shedding.GAME], ids=lambda spec: spec.id)
def test_it_shows_each_open_place_and_one_hand(spec, page, show):
    with registered(spec):
        log = random_log(spec.id, 4)
        show(log, "#turn=6&hands=Red")
        state = list(positions(log))[[move.turn for move in log.moves].index(6) + 1]
    expected = {place: cards for place, cards in state.places.items() if cards and spec.may_see("Red", place)}
    assert {place: sorted(cards) for place, cards in open_cards(page).items()} == {
        place: sorted(cards) for place, cards in expected.items()
    }


def test_a_trick_is_still_shown_with_the_play_that_wins_it(page, show):
    with registered(HEARTS):
        show(random_log("hearts", 4), "#turn=4")
    assert page.locator(".collected .card").count() == 4
    assert page.locator(".collected .card").first.get_attribute("aria-label") == "2 of clubs"
