import json
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.games import random_log
from tests.web.viewer.samples import cut
from tts_bridge.web.viewer.bg_stats import bg_stats


def play_in(link):
    assert link.startswith("https://app.bgstatsapp.com/createPlay.html?data=") and link.isascii()
    return json.loads(parse_qs(urlsplit(link).query)["data"][0])


def named(log, *names):
    players = [
        it.model_copy(update={"name": name, "id": "one"}) for it, name in zip(log.players, names, strict=True)
    ]
    return log.model_copy(update={"players": tuple(players)})


def test_the_link_holds_the_result_and_every_field_that_android_needs():
    log = named(random_log("parade", 3), "토끼 & a+b #1 100%", "Kim", "Kim")
    play = play_in(bg_stats(log)["link"])
    assert (play["sourcePlayId"], play["playDate"]) == (log.id, "2026-05-28 20:26:40")
    assert play["game"] == {
        "name": "Parade",
        "sourceGameId": "parade",
        "highestWins": False,
        "noPoints": False,
    }
    assert [(it["name"], it["score"], it["winner"], it["startPlayer"]) for it in play["players"]] == [
        (it.name, log.score.totals[it.seat], it.seat in log.score.winners, it.seat == log.moves[0].seat)
        for it in log.players
    ]
    assert len({it["sourcePlayerId"] for it in play["players"]}) == 3


def test_an_amended_game_says_so(bridge):
    [log] = bridge.add(random_log("pushman")).logs
    play = play_in(bg_stats(bridge.correct(log.id, "score", scores={"Red": 200}))["link"])
    assert "200" in play["comments"] and play["game"]["highestWins"]
    assert [(it["score"], it["rank"]) for it in play["players"] if it["winner"]] == [(200, 1)]


@pytest.mark.parametrize("status", ["running", "unfinished", "void"])
def test_only_a_finished_game_is_offered(status):
    assert bg_stats(cut(random_log("parade"), 9, status)) is None


def test_a_link_that_no_qr_code_holds_is_still_offered():
    offer = bg_stats(named(random_log("parade", 3), *(letter * 100 for letter in "가나다")))
    assert offer["code"] is None and len(play_in(offer["link"])["players"]) == 3


def test_the_page_offers_it_and_its_copy_without_names_does_not(show, page):
    show(named(random_log("parade", 2), "Alice", "Dodo"))
    page.get_by_text("More", exact=True).click()
    page.get_by_role("button", name="BG Stats").click()
    expect(page.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)
    link = page.get_by_role("link", name="Open in BG Stats").get_attribute("href")
    assert [it["name"] for it in play_in(link)["players"]] == ["Alice", "Dodo"]
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Share").click()
    page.get_by_label("With the names").uncheck()
    with page.expect_download() as download:
        page.locator("a[download$='no-names.html']").click()
    assert "Dodo" not in download.value.path().read_text("utf-8")
