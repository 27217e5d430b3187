from playwright.sync_api import expect

from tests.browser import browser, page  # noqa: F401
from tts_bridge.web.server import serving


def test_a_game_is_entered_once_and_is_then_in_the_library(page, bridge):  # noqa: F811
    with serving(bridge.recorder) as address:
        page.goto(address)
        page.get_by_role("link", name="Enter a game").click()
        page.get_by_label("Game", exact=True).fill("Tichu <b>")
        page.get_by_label("Player 1").fill("Ann")
        page.get_by_label("Player 3").fill("토끼")
        page.get_by_label("Score 1").fill("-5")
        page.get_by_role("button", name="Save the game").click()
        expect(page.get_by_role("alert")).to_have_text("Give every player a score, or say who won.")
        page.get_by_label("Won 3").check()
        page.get_by_role("button", name="Save the game").dblclick()
        expect(page.get_by_role("link", name="Tichu <b>")).to_have_count(1)
    (log,) = bridge.logs()
    assert [player.name for player in log.players] == ["Ann", "토끼"]
    assert (log.score.totals, log.score.winners) == ({log.seats[0]: -5}, (log.seats[1],))
