"""The library, the live page and the routes behind them, on a real bridge."""

import json
import time

import httpx
import pytest
from playwright.sync_api import expect

from engine.cards import kind
from engine.games import GAMES
from engine.log import GameLog
from engine.replay import final_state
from tests import samples
from tests.games import random_log
from tests.web.viewer.samples import HOSTILE, cut, made_up_review, missed_card, open_cards, renamed
from tts_bridge.library.folder import log_text
from tts_bridge.library.index import digest
from tts_bridge.library.reviews import Reviews
from tts_bridge.web.server import serving


@pytest.fixture
def url(bridge):
    with serving(bridge.recorder) as url:
        yield url


@pytest.fixture
def client(url):
    with httpx.Client(base_url=url, trust_env=False, verify=False, timeout=60) as client:
        yield client


def test_the_library_from_empty_to_filtered_voided_and_opened(bridge, url, page):
    page.goto(url)
    expect(page.locator(".steps li")).to_have_count(4)
    expect(page.get_by_text("No table is connected")).to_be_visible()

    friends = renamed(random_log("pushman", seed=50), HOSTILE)
    bridge.folder.save_log(missed_card()[0])
    bridge.folder.write(bridge.folder.games / "broken.json", "{")
    page.evaluate(
        """(files) => {
            const dataTransfer = new DataTransfer();
            for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
            document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        [["메모.txt", "hello"], ["friend.json", log_text(friends)]],
    )
    games = page.locator(".game")
    expect(games).to_have_count(2)
    expect(page.locator(".file-reports li")).to_contain_text(["Refused메모.txt", "Addedfriend.json"])
    expect(page.locator("details")).to_contain_text("broken.json")
    assert games.first.locator("bdi").first.text_content() == HOSTILE

    page.get_by_label("Show").select_option("violations")
    expect(games).to_contain_text(["1 violation"])
    page.get_by_label("Show").select_option(label="All")
    page.get_by_label("Find players").fill(f"alice, {HOSTILE.upper()}")
    expect(games).to_have_count(1)
    page.get_by_role("button", name="Void").click()
    expect(games.locator(".won")).to_have_count(0)
    page.get_by_role("button", name="Restore").click()
    expect(games.locator(".won")).to_have_count(len(friends.score.winners))

    games.get_by_role("link", name="Share").click()
    page.get_by_label("With the hands").uncheck()
    page.get_by_label("With the names").uncheck()
    with page.expect_download() as download:
        page.get_by_role("link", name="Save the log").click()
    shared = GameLog.model_validate_json(download.value.path().read_bytes())
    assert set(shared.deal["hand:Red"]) == {"?"} and shared.players[0].name == "Player 1"
    assert GAMES["pushman"].score(final_state(GAMES["pushman"], shared)).totals == friends.score.totals


def test_a_review_is_one_click_away(bridge, url, page, monkeypatch):
    log = random_log("parade")
    monkeypatch.setattr(Reviews, "_make", lambda self, key, log: made_up_review(log, blunders=[4]))
    bridge.folder.save_log(log)
    page.goto(f"{url}/games/{log.id}#turn=5")
    page.get_by_role("button", name="Review").click()
    expect(page.locator(".verdict")).to_contain_text("Blunder")
    page.reload()
    expect(page.locator(".verdict")).to_contain_text("Blunder")


def test_watching_a_game_live(bridge, url, page):
    snapshots, received = samples.snapshots(samples.MUST_PLAY), []
    page.on("response", lambda response: "/live/game" in response.url and received.append(response))
    page.goto(f"{url}/live")
    expect(page.get_by_text("No table is connected")).to_be_visible()

    def play(some):
        bridge.post(some)
        return f"Turn {bridge.logs()[0].moves[-1].turn}"

    third = len(snapshots) // 3
    expect(page.locator(".caption")).to_contain_text(play(snapshots[:third]))
    page.keyboard.press("Home")
    latest = play(snapshots[third : 2 * third])
    expect(page.locator(".moves li")).to_have_count(len(bridge.logs()[0].moves) + 1)
    expect(page.locator(".caption")).to_have_text("The deal")
    page.get_by_role("button", name="Back to live").click()
    expect(page.locator(".caption")).to_contain_text(latest)
    play(snapshots[2 * third :])
    expect(page.get_by_role("heading", name="Final score")).to_be_visible()

    assert not any(kind(place) == "hand" for place in open_cards(page))
    frames = [frame for response in received for frame in response.json()["frames"]]
    places = [(place, lying) for frame in frames for place, lying in frame["places"].items()]
    assert {
        card for place, lying in places if kind(place) in ("hand", "deck") for _, card in lying["pieces"]
    } == {"?"}
    assert {violation["secret"] for frame in frames for violation in frame["violations"]} == {None}


def test_a_table_that_asked_for_silence_shows_no_violation_live(bridge, client):
    snapshots = samples.snapshots(samples.FAULTY)[:-12]
    bridge.post(snapshots)

    def violations():
        replay = client.get("/live/game", params={"table": snapshots[0]["table"]}).json()
        return sum(len(frame["violations"]) for frame in replay["frames"])

    assert violations() == 1
    bridge.beat(snapshots[-1], settings={"announce": "silent"})
    assert violations() == 0


def test_no_route_gives_the_hands_or_a_review_of_a_running_game(bridge, client):
    log = cut(random_log("parade"), 3, "running")
    bridge.folder.write(bridge.folder.log_path(log.id), log_text(log))
    assert set(client.get(f"/games/{log.id}/log").json()["deal"]["hand:Red"]) == {"?"}
    for path in ("", "/page"):
        assert '"hasHands":false' in client.get(f"/games/{log.id}{path}").text
    assert "still running" in client.post(f"/games/{log.id}/review").json()["error"]


def test_a_shared_page_carries_the_review_only_with_the_hands(bridge, client):
    log = random_log("parade")
    bridge.folder.save_log(log)
    Reviews(bridge.folder).keep(digest(log), made_up_review(log))
    pages = [client.get(f"/games/{log.id}/page?{query}").text for query in ("names=no", "hands=no")]
    assert [('"review":null' in page, "Alice" in page) for page in pages] == [(False, False), (True, True)]
    assert client.get("/games/nothing").headers["location"] == "/#missing"


def test_a_finished_game_is_reviewed_unasked(bridge, client, monkeypatch):
    log = random_log("parade")
    monkeypatch.setattr("tts_bridge.library.reviews.PATIENCE", 0)
    monkeypatch.setattr(Reviews, "_make", lambda self, key, log: made_up_review(log))
    assert client.post("/games", content=json.dumps(log.model_dump(mode="json"))).json()["added"] == [log.id]
    deadline = time.monotonic() + 30
    while "replay" not in client.get(f"/games/{log.id}/review").json():
        assert time.monotonic() < deadline
        time.sleep(0.02)
