"""Correcting a game in a browser, on a real bridge."""

import json

from playwright.sync_api import expect

from tests.games import random_log
from tests.samples import FAULTY, snapshots
from tests.web.viewer.samples import cut
from tts_bridge.web.server import serving

HOSTILE = "</script><img src=x onerror=alert(1)>"


def open_corrections(page):
    page.get_by_text("More", exact=True).click()
    page.get_by_role("button", name="Correct…").first.click()
    return page.get_by_role("dialog")


def test_a_correction_outlasts_a_restart_and_a_new_judging(bridge, page, cli, tmp_path):
    [log] = bridge.add(snapshots(FAULTY)).logs
    seat = max(log.score.totals, key=log.score.totals.get)
    with serving(bridge.recorder) as url:
        page.goto(f"{url}/games/{log.id}")
        window = open_corrections(page)
        window.get_by_role("button", name="Dismiss").dblclick()
        expect(window.get_by_role("button", name="Reinstate")).to_be_visible()

        window.get_by_label("The move as it was read").select_option(index=len(log.moves) - 1)
        window.get_by_label("The true move").select_option(index=1)
        window.get_by_role("button", name="Fix").click()
        expect(window.get_by_role("button", name="Undo")).to_have_count(2)
        assert bridge.logs()[0].moves[-1].move != log.moves[-1].move
        window.get_by_role("button", name="Undo").last.click()
        expect(window.get_by_role("button", name="Undo")).to_have_count(1)

        window.get_by_label(f"{seat}'s score").fill("1")
        window.get_by_label(f"{seat}'s name").fill(" ")
        window.get_by_role("button", name="Save").click()
        expect(window.locator(".bad")).to_contain_text("from 1 to 100 characters")
        window.get_by_label(f"{seat}'s name").fill(HOSTILE)
        window.get_by_role("button", name="Save").click()
        expect(window.get_by_role("button", name="Undo")).to_have_count(2)
        page.keyboard.press("Escape")
        expect(page.locator(".amended li")).to_have_count(3)

    bridge.folder.log_path(log.id).unlink()
    cli("import", bridge.folder.captures, "--data", bridge.folder.root)
    bridge.restart()
    [amended] = bridge.logs()
    assert (amended.moves, amended.standing_violations, amended.score.winners) == (log.moves, (), (seat,))
    records = json.loads(cli("stats", "--json", "--data", bridge.folder.root).out)["records"]
    assert (records[0]["player"], records[0]["wins"], records[0]["average_score"]) == (HOSTILE, 1, 1)
    rating = records[0]["rating"]
    assert rating > max(record["rating"] for record in records[1:])
    with serving(bridge.recorder) as url:
        page.goto(url)
        expect(page.locator(".game")).to_contain_text("Amended")
        expect(page.locator(".game .won bdi")).to_have_text(HOSTILE)
        page.goto(f"{url}/games/{log.id}")
        page.get_by_role("button", name="Share").click()
        expect(page.get_by_role("dialog").locator("textarea")).to_contain_text("Amended")
        page.keyboard.press("Escape")
        page.keyboard.press("End")
        expect(page.locator(".account").first).to_contain_text("The host entered a total of 1.")
        page.goto(f"{url}/stats")
        expect(page.locator("tbody tr").first).to_contain_text(f"{HOSTILE}{rating}?")

    cli("site", "--data", bridge.folder.root, "--output", tmp_path / "site")
    page.goto((tmp_path / "site" / "index.html").as_uri())
    expect(page.locator("tbody tr").first).to_contain_text(f"{HOSTILE}{rating}?")
    page.get_by_role("link", name=HOSTILE, exact=True).first.click()
    page.locator(".game > a").click()
    expect(page.locator(".amended li")).to_have_count(3)


def test_confirming_finishing_and_a_double_click_on_void(bridge, page):
    [doubtful] = bridge.add(random_log("parade").model_copy(update={"doubtful": True})).logs
    [running] = bridge.add(cut(random_log("pushman", seed=1), 9, "running")).logs
    with serving(bridge.recorder) as url:
        page.goto(url)
        expect(page.locator(".game").last).to_contain_text("Score in doubt")
        page.goto(f"{url}/games/{doubtful.id}")
        page.get_by_role("button", name="Confirm").dblclick()
        expect(page.locator(".amended")).to_contain_text("confirmed")

        page.goto(f"{url}/games/{running.id}")
        window = open_corrections(page)
        window.get_by_role("button", name="Finish").click()
        expect(window.get_by_label("Red's score")).to_be_visible()

        page.goto(url)
        page.get_by_role("button", name="Void").first.dblclick(delay=150)
        expect(page.get_by_role("button", name="Restore")).to_have_count(1)
    assert [(log.status, log.doubtful) for log in bridge.logs()] == [("finished", False), ("void", False)]
