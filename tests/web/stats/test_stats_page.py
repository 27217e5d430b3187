from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser import browser, page  # noqa: F401
from tests.games import random_log
from tts_bridge.library.folder import DataFolder
from tts_bridge.live import Recorder
from tts_bridge.web.server import serving

NAME = "</script><img src=x>"


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = DataFolder(tmp_path_factory.mktemp("data"))
    for seed in range(3):
        log = random_log("parade", 2, seed=seed)
        players = (log.players[0], log.players[1].model_copy(update={"name": NAME}))
        folder.save_log(log.model_copy(update={"players": players}))
    folder.save_log(random_log("pushman").model_copy(update={"simulated": True}))
    with serving(Recorder(folder)) as address:
        yield address.rstrip("/")


def test_the_page_plots_filters_and_exports(page, url):  # noqa: F811
    page.goto(f"{url}/stats")
    expect(page.locator("h2")).to_have_text(["Parade"])
    expect(page.locator("tbody th", has_text=NAME)).to_have_count(1)
    scores = page.get_by_role("img", name="Average score")
    expect(scores.locator("a")).to_have_count(6)
    page.get_by_label(f"Plot {NAME}").uncheck()
    mean = sum(random_log("parade", 2, seed=seed).score.totals["White"] for seed in range(3)) / 3
    expect(scores).to_have_attribute("aria-label", f"Average score: 토끼 {mean:.3g}")

    asked = []
    page.route(
        "**/review", lambda route: (asked.append(route.request.method), route.fulfill(json={"progress": 0}))
    )
    page.get_by_role("button", name="Review now").click()
    expect(page.get_by_text("in the background")).to_be_visible()
    assert asked == ["POST"] * 3

    page.get_by_label("Count simulated games").check()
    page.get_by_role("button", name="Apply").click()
    expect(page.locator("h2")).to_have_text(["Parade", "Push Man"])
    page.get_by_role("button", name="한국어").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="합계 CSV").click()
    assert '"푸시맨","토끼",1,' in Path(download.value.path()).read_text(encoding="utf-8-sig")


def test_a_typed_date_counts_for_the_csv_and_back_forgets_it(page, url):  # noqa: F811
    page.goto(f"{url}/stats")
    page.get_by_label("Since").fill("2999-01-01")
    with page.expect_download() as download:
        page.get_by_role("link", name="Every game as CSV").click()
    assert download.value.path().read_bytes().count(b"\n") == 1
    page.get_by_role("button", name="Apply").click()
    expect(page.get_by_text("No finished game")).to_be_visible()
    page.go_back()
    expect(page.locator("h2")).to_have_text(["Parade"])
    expect(page.get_by_label("Since")).to_have_value("")
    page.go_forward()
    expect(page.get_by_label("Since")).to_have_value("2999-01-01")


def test_a_bad_date_is_refused_plainly(url):
    answer = httpx.get(f"{url}/stats/history.csv?since=yesterday", trust_env=False)
    assert answer.status_code == 400 and "2026-03-01" in answer.json()["error"]
