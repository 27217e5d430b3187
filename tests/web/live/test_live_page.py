"""Which table the live page follows, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests import samples
from tts_bridge.live import Recorder
from tts_bridge.web.server import serving

PARADE = samples.snapshots(samples.TIDY, table="first")
PUSH_MAN = samples.snapshots(samples.MUST_PLAY, table="second")


@pytest.fixture
def url(bridge):
    with serving(bridge.recorder) as url:
        yield url


@pytest.mark.parametrize("played", [len(PARADE), 40], ids=["finished", "abandoned"])
def test_it_goes_on_to_a_newly_loaded_table(played, bridge, url, page):
    bridge.post(PARADE[:played])
    page.goto(f"{url}/live")
    expect(page.locator("h1:visible")).to_have_text("Parade")
    expect(page.get_by_role("button", name="● Live")).to_have_count(1 if played == 40 else 0)
    bridge.post(PUSH_MAN[:40])
    expect(page.locator("h1:visible")).to_have_text("Push Man")
    names = ", ".join(player.name for player in bridge.recorder.tables()[0].log.players)
    expect(page.get_by_label("Table", exact=True).locator("option:checked")).to_have_text(
        f"Push Man: {names} (Running)"
    )


def test_a_picked_table_stays_until_it_is_over_and_another_plays(bridge, url, page):
    bridge.post(PARADE)
    bridge.post(PUSH_MAN[:30])
    page.goto(f"{url}/live")
    page.get_by_label("Table", exact=True).select_option("first")
    expect(page.locator("h1:visible")).to_have_text("Parade")
    assert page.url.endswith("table=first")
    bridge.post(PUSH_MAN[30:50])
    expect(page.locator("h1:visible")).to_have_text("Push Man")
    assert "table=" not in page.url


def test_it_keeps_the_board_through_a_restart(bridge, url, page, monkeypatch):
    bridge.post(PARADE[:40])
    page.goto(f"{url}/live")
    expect(page.locator(".board")).to_be_visible()
    heard = []  # A new bridge has heard no table yet.
    monkeypatch.setattr(bridge.recorder, "tables", lambda: heard)
    expect(page.get_by_text("The table is silent")).to_be_visible()
    expect(page.locator(".board")).to_be_visible()
    bridge.post(PARADE[40:])
    heard += Recorder.tables(bridge.recorder)
    expect(page.get_by_role("heading", name="Final score")).to_be_visible()


def test_a_doubt_that_arises_in_mid_game_is_shown(bridge, url, page, monkeypatch):
    bridge.post(PARADE[:40])
    page.goto(f"{url}/live")
    expect(page.locator(".board")).to_be_visible()
    [table] = bridge.recorder.tables()
    doubted = table._replace(log=table.log.model_copy(update={"doubtful": True}))
    monkeypatch.setattr(bridge.recorder, "tables", lambda: [doubted])
    expect(page.locator(".doubt")).to_contain_text("not sure of this game's score")
