"""The table view in a real browser: served, live and as a file."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests import samples
from tests.web.table_view.samples import SHEET, cache_sheets, colour_of_slot, small_game
from tts_bridge.tts.folders import Folders
from tts_bridge.web.server import serving

FACES = """async () => {
    const [{ painting }, { faceName, faceOf }] = await Promise.all(
        ["table_view/table_view.js", "table_view/faces.js"].map((name) => import(name)),
    );
    return painting.sprites.flatMap(({ card }) => (card === undefined ? [] : faceName(faceOf(card)))).sort();
}"""
PIXEL = """([x, z]) => import("table_view/table_view.js").then(({ viewport }) => {
    const point = viewport.matrix.transformPoint({ x, y: -z });
    return { x: point.x, y: point.y };
})"""


@pytest.fixture
def saves(tmp_path, monkeypatch):
    folders = Folders(tmp_path / "TTS" / "Saves", tmp_path / "TTS" / "Mods")
    folders.saves.mkdir(parents=True)
    cache_sheets(folders, [SHEET])
    monkeypatch.setenv("TTS_BRIDGE_SAVES", str(folders.saves))


@pytest.fixture
def url(bridge, saves):
    with serving(bridge.recorder) as url:
        yield url


def canvas(page):
    return page.get_by_role("img", name="The table from above")


def expect_faces(page, *names):
    expect(canvas(page)).to_be_visible()
    for _ in range(100):
        if page.evaluate(FACES) == sorted(names):
            break
        page.wait_for_timeout(100)
    assert page.evaluate(FACES) == sorted(names)


def colour_at(page, x, z):
    page.wait_for_load_state("networkidle")
    return Image.open(io.BytesIO(canvas(page).screenshot())).getpixel(
        tuple(page.evaluate(PIXEL, [x, z]).values())
    )[:3]


def test_a_game_without_rules_is_stepped_through_followed_and_seen_from_a_seat(bridge, url, page):
    bridge.post(small_game())
    page.goto(f"{url}/games/{bridge.logs()[0].id}")
    expect(page.locator("h1")).to_have_text("Court <b>")
    expect_faces(page, "Skip a turn")
    page.get_by_role("button", name="Ann (White) plays Spy").click()
    expect_faces(page, "Skip a turn", "Spy", "Guard", "King")

    canvas(page).click(position=page.evaluate(PIXEL, [0, 0]))
    expect(page.locator(".inspector h2")).to_have_text("Spy")
    stops = ["In a pile of 4", "In Ann's hand", "Face up on the table", "In Ben's hand"]
    expect(page.locator(".stops button")).to_contain_text(stops)
    page.get_by_title("Enlarge the card").click()
    expect(page.get_by_role("dialog").get_by_role("img", name="Spy")).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="In Ben's hand").click()
    expect(page.locator(".caption")).to_contain_text("Ben (Green) draws Spy")

    south, north = (page.evaluate(PIXEL, [0, z])["y"] for z in (-15, 15))
    page.select_option("#hands", "Green")
    page.reload()
    expect_faces(page, "Skip a turn", "Spy", "King")
    assert page.evaluate(PIXEL, [0, 15])["y"] == pytest.approx(south) and south > north
    canvas(page).click(position=page.evaluate(PIXEL, [0, -15]))
    expect(page.locator(".inspector")).to_have_text("Ann: 1 card")
    canvas(page).click(position=page.evaluate(PIXEL, [10, 6]))
    expect(page.locator(".inspector")).to_have_text("Token")
    canvas(page).click(position=page.evaluate(PIXEL, [8, -6]))
    expect(page.locator(".inspector")).to_have_text("Die: 4")


def test_zooming_keeps_the_point_under_the_mouse_and_dragging_chooses_nothing(bridge, url, page):
    bridge.post(small_game())
    page.goto(f"{url}/games/{bridge.logs()[0].id}#turn=2")
    expect(canvas(page)).to_be_visible()
    card, middle = page.evaluate(PIXEL, [12, 0]), page.evaluate(PIXEL, [0, 0])
    box = canvas(page).bounding_box()
    x, y = box["x"] + card["x"], box["y"] + card["y"]
    page.mouse.move(x, y)
    page.mouse.wheel(0, -400)
    page.mouse.down()
    page.mouse.move(x - 50, y + 20)
    page.mouse.up()
    assert page.evaluate(PIXEL, [12, 0]) == pytest.approx({"x": card["x"] - 50, "y": card["y"] + 20}, abs=3)
    assert page.evaluate(PIXEL, [0, 0])["x"] < middle["x"] - 100
    expect(page.locator(".inspector")).to_be_hidden()
    page.get_by_label("Show the whole table").click()
    assert page.evaluate(PIXEL, [12, 0]) == card

    touch = page.context.new_cdp_session(page)
    for kind, apart in (("touchStart", 40), ("touchMove", 80)):
        fingers = [{"x": box["x"] + middle["x"] + side * apart, "y": y} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    pinched = page.evaluate(PIXEL, [12, 0])["x"] - page.evaluate(PIXEL, [0, 0])["x"]
    assert pinched == pytest.approx(2 * (card["x"] - middle["x"]), rel=0.02)


def test_the_shared_file_has_the_mods_pictures_unless_they_are_left_out(bridge, url, page, tmp_path):
    bridge.post(small_game())
    game = f"{url}/games/{bridge.logs()[0].id}"
    page.goto(f"{game}#turn=2")
    expect_faces(page, "Skip a turn", "Spy", "Guard", "King")
    assert colour_at(page, 0.7, 1.1) == pytest.approx(colour_of_slot(0), abs=10)
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("dialog")).to_contain_text("the work of the mod's authors")
    for name in ("with.html", "without.html"):
        with page.expect_download() as download:
            page.get_by_role("link", name="Save the replay").click()
        download.value.save_as(tmp_path / name)
        page.get_by_label("With the card pictures").uncheck()
    for name, colour in (("with.html", colour_of_slot(0)), ("without.html", (251, 247, 238))):
        page.goto((tmp_path / name).as_uri() + "#turn=2")
        expect_faces(page, "Skip a turn", "Spy", "Guard", "King")
        assert colour_at(page, 0.7, 1.1) == pytest.approx(colour, abs=10)


def test_the_live_page_shows_a_game_without_rules_and_never_its_hands(bridge, url, page):
    bridge.post(small_game()[:3])
    page.goto(f"{url}/live")
    expect_faces(page, "Skip a turn", "Spy")
    bridge.post(small_game()[3:])
    expect(page.locator(".commentary")).to_contain_text("No scores have been entered")
    expect_faces(page, "Skip a turn", "King")


def test_a_refereed_game_switches_to_its_table_and_steps_by_snapshot(bridge, url, page):
    bridge.post(samples.snapshots(samples.TIDY))
    [log] = bridge.logs()
    page.goto(f"{url}/games/{log.id}#hands=none")
    page.get_by_role("button", name="Table", exact=True).click()
    page.reload()
    expect_faces(page, *(card.replace("-", " ") for card in log.deal["parade"]))
    expect(page.locator(".board")).to_be_hidden()
    page.get_by_label("Next snapshot").click()
    expect(page.locator(".caption")).to_contain_text("Turn 1")
    page.keyboard.press("v")
    expect(page.locator(".board")).to_be_visible()

    bridge.folder.capture_path(log.table).unlink()
    bridge.folder.save_log(log.model_copy(update={"id": "from-a-friend"}))
    page.goto(f"{url}/games/from-a-friend#table")
    expect(page.locator(".tabletop")).to_contain_text("capture is not here")


def test_the_command_finds_the_capture_beside_the_log(bridge, cli, saves, tmp_path):
    bridge.post(small_game())
    [log], out = bridge.folder.log_paths(), tmp_path / "game.html"
    assert "work of the mod's authors" in " ".join(cli("replay", log, "--html", out).out.split())
    assert "authors" not in cli("replay", log, "--html", out, "--no-pictures").out
    assert '"hasTable":true' in out.read_text("utf-8")
    assert "White plays Spy." in cli("replay", log).out
    mailed = log.rename(tmp_path / "mailed.json")
    assert "no table view" in cli("replay", mailed, "--html", out).out
    assert '"hasTable":false' in out.read_text("utf-8")
