"""Running a club in a browser, on a real bridge."""

from datetime import UTC, datetime
from unicodedata import normalize

import pytest
from playwright.sync_api import expect

from tests.club import play
from tts_bridge.web.server import serving


@pytest.fixture
def club(bridge):
    evenings = [
        (("Al", "a"), ("Rabbit", "r")),
        (("Sally", "s"), ("토끼", "r")),
        (("Laptop", "l"), ("Sally", "s")),
    ]
    for month, people in enumerate(evenings, 1):
        started = datetime(2026, month, 15, 12, tzinfo=UTC)
        play(bridge.folder, month, *people, game="pushman" if month == 3 else "parade", started=started)
    return bridge


def test_finding_a_game_with_reload_and_back(club, page):
    search, names = page.get_by_label("Find players"), page.locator(".game bdi")
    with serving(club.recorder) as url:
        page.goto(url)
        search.fill("al")
        expect(names).to_have_text(["Al", "토끼"])
        for name in (normalize("NFD", "토끼"), "rabbit"):
            search.fill(name)
            expect(names).to_have_text(["Sally", "토끼", "Al", "토끼"])
        search.fill("sal")
        page.get_by_role("button", name="Sally").click()
        page.get_by_label("Game", exact=True).select_option("parade")
        page.get_by_label("From this day").fill("2026-02-10")
        page.reload()
        expect(names).to_have_text(["Sally", "토끼"])

        page.get_by_role("link", name="Library").click()
        expect(names).to_have_count(6)
        page.go_back()
        expect(names).to_have_text(["Sally", "토끼"])
        expect(search).to_have_value("Sally")
        expect(page.get_by_label("Game", exact=True)).to_have_value("parade")
        page.goto(f"{url}/?until=2026-01-20&game=gone&kind=nonsense&since=soon")
        expect(names).to_have_text(["Al", "토끼"])


def test_merging_renaming_splitting_and_undoing_outlast_a_restart(club, page):
    window, undo = page.get_by_role("dialog"), page.get_by_role("button", name="Undo")
    with serving(club.recorder) as url:
        page.goto(f"{url}/stats")
        page.get_by_role("link", name="Al", exact=True).click()
        page.get_by_role("button", name="Merge").click()
        expect(window.locator("option")).to_contain_text(["", "Laptop", "Sally"])
        window.get_by_label("The other player").select_option(index=1)
        window.get_by_role("button", name="Merge").dblclick()
        expect(page.locator(".panel h2")).to_have_text(["Parade", "Push Man"])
        expect(page.locator(".opponents tbody th")).to_have_text(["토끼", "Sally"])

        page.get_by_role("button", name="Rename").click()
        window.get_by_label("Name").fill("Sally")
        page.keyboard.press("Enter")
        expect(window.get_by_role("alert")).to_contain_text("use Merge")
        window.get_by_label("Name").fill("<b>Alice")
        page.keyboard.press("Enter")
        expect(page.locator("h1")).to_have_text("<b>Alice")

        page.get_by_role("link", name="토끼").click()
        page.get_by_role("button", name="Split").click()
        window.locator("form", has_text="Rabbit").get_by_role("button").click()
        expect(page.locator(".game")).to_have_count(1)

    club.restart()
    with serving(club.recorder) as url:
        page.goto(f"{url}/games/parade-2-1")
        expect(page).to_have_title("Parade · <b>Alice, Rabbit")
        page.goto(f"{url}/club")
        undo.first.dblclick(delay=200)
        expect(undo).to_have_count(2)
        expect(page.locator("a bdi")).to_have_text(["<b>Alice", "Sally", "토끼"])


def test_a_season_and_the_button_that_writes_the_site(club, page):
    with serving(club.recorder) as url:
        page.goto(f"{url}/club")
        page.get_by_label("Name of a new season").fill("봄 & 1")
        page.get_by_label("First day").fill("2026-03-01")
        page.get_by_label("Last day").fill("2026-02-01")
        page.get_by_role("button", name="Add the season").click()
        expect(page.get_by_role("alert")).to_contain_text("cannot end before")
        page.get_by_label("Last day").fill("2026-05-31")
        page.get_by_role("button", name="Add the season").dblclick()
        page.get_by_role("link", name="봄 & 1").click()
        expect(page.locator("h2")).to_have_text(["Push Man"])

        page.go_back()
        page.get_by_label("With the names").uncheck()
        page.get_by_role("button", name="Write the website").dblclick()
        expect(page.locator(".good")).to_contain_text("with 3 games", timeout=20_000)
        page.get_by_role("button", name="Remove").click()
        expect(page.get_by_role("link", name="봄 & 1")).to_have_count(0)
        expect(page.get_by_label("With the names")).not_to_be_checked()

    page.goto((club.folder.root / "site" / "index.html").as_uri())
    page.get_by_role("link", name="봄 & 1").click()
    expect(page.locator("h2")).to_have_text(["Push Man"])
    page.get_by_role("link", name="Games").click()
    page.get_by_label("Find players").fill("Player 3")
    page.locator(".game > a").last.click()
    expect(page).to_have_title("Parade · Player 3, Player 2")
    page.go_back()
    expect(page.locator(".game")).to_have_count(2)
