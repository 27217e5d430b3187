"""The one-file replay in a real browser. `page` fails on a console error or an outside request."""

import pytest
from playwright.sync_api import expect

from engine.games import GAMES
from engine.message import say
from engine.replay import opening, steps
from engine.secrecy import may_see
from tests import samples
from tests.games import random_log
from tests.web.viewer.samples import (
    HOSTILE,
    OPEN_CARDS,
    by_place,
    cut,
    face_up,
    made_up_review,
    missed_card,
    open_cards,
    renamed,
    with_move,
)
from tts_bridge.library.judging import games_in

each_game = pytest.mark.parametrize("name", GAMES)
STEP_THROUGH = f"""(count) => Array.from({{ length: count }}, () => {{
    document.body.dispatchEvent(new KeyboardEvent("keydown", {{ key: "ArrowRight", bubbles: true }}));
    return {OPEN_CARDS};
}})"""
"""In one call, as painting every position would take most of the tests' time."""


@each_game
def test_stepping_through_a_game_shows_each_position_and_then_the_score(name, page, show):
    game, log = GAMES[name], random_log(name, 2)
    show(log)
    assert open_cards(page) == face_up(opening(game, log))
    shown = page.evaluate(STEP_THROUGH, len(log.moves))
    assert list(map(by_place, shown)) == [face_up(step.after) for step in steps(game, log)]
    assert page.locator(".seat .total").all_inner_texts() == [
        str(total) for total in log.score.totals.values()
    ]
    assert page.locator(".account tr").count() == len(log.score.lines)
    assert page.locator(".seat.won").count() == len(log.score.winners)


def test_getting_around(page, show):
    log = random_log("parade")
    show(log, "#turn=7&hands=Red")
    caption = page.locator(".caption")
    expect(caption).to_contain_text("Turn 7")
    assert [place for place in open_cards(page) if not may_see(GAMES["parade"], None, place)] == ["hand:Red"]

    for key in ("ArrowLeft", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    page.select_option("#hands", "none")
    page.reload()
    expect(caption).to_contain_text("Turn 6")
    assert all(may_see(GAMES["parade"], None, place) for place in open_cards(page))

    page.keyboard.press("End")
    expect(page.get_by_role("heading", name="Final score")).to_be_visible()
    page.get_by_role("slider").fill("12")
    expect(page.locator(".moves [aria-current] small")).to_have_text("12")
    plot = page.locator(".plot:visible")
    plot.click(position={"x": plot.bounding_box()["width"] * 20 / len(log.moves), "y": 5})
    expect(caption).to_contain_text("Turn 20")

    page.keyboard.press("Home")
    expect(caption).to_have_text("The deal")
    page.clock.install()
    page.get_by_label("Speed").select_option("4")
    page.get_by_label("Play or pause").click()
    page.clock.run_for(2000)
    page.keyboard.press("ArrowLeft")
    stopped = int(page.get_by_role("slider").input_value())
    page.clock.run_for(2000)
    assert int(page.get_by_role("slider").input_value()) == stopped >= 5

    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Next violation or bookmark")


def test_a_played_card_flies_from_the_hand(page, show):
    page.emulate_media(reduced_motion="no-preference")
    show(random_log("parade"))
    hand = page.locator(".hand").first.bounding_box()
    start = page.evaluate("""() => {
        document.querySelector("[aria-label='Next move']").click();
        return document.querySelector(".played").getBoundingClientRect().y;
    }""")
    assert start == pytest.approx(hand["y"], abs=2)
    page.evaluate("document.getAnimations().forEach((flight) => flight.finish())")
    assert page.locator(".played").bounding_box()["y"] > hand["y"] + 50


def test_violations_bookmarks_and_uncertain_moves_are_marked(page, show):
    log, left = missed_card()
    show(with_move(log, 0, uncertain=True), "#turn=1")
    expect(page.locator(".commentary")).to_contain_text("best guess")
    page.keyboard.press("n")
    expect(page.locator(".caption").get_by_label("Bookmark")).to_be_visible()
    page.keyboard.press("n")
    expect(page.locator(f".board [data-card={left}]").get_by_label("Violation")).to_be_visible()
    for side in page.locator(".violation > div").all():
        expect(side.locator(".differs .card")).to_have_attribute("aria-label", left.replace("-", " "))

    show(missed_card(dismissed=True)[0], "?again#turn=99")
    expect(page.locator(".violation h2")).to_contain_text("Dismissed violation")


def test_a_name_stays_text_and_a_damaged_log_says_why(page, show):
    log = with_move(renamed(random_log("pushman"), HOSTILE), 4, move="play 1 <b>-5")
    show(log, "#turn=99")
    assert page.locator(".seat bdi").first.text_content() == HOSTILE
    expect(page.locator(".caption")).to_contain_text("Turn 4")
    expect(page.get_by_role("alert")).to_contain_text("Move 5 (play 1 <b>-5)")
    assert not page.locator("img").count()


def test_sharing_gives_a_picture_and_a_text(page, show):
    log = random_log("pushman")
    show(log, "#share")
    text = page.get_by_label("The result as text")
    winner = next(player for player in log.players if player.seat in log.score.winners)
    assert f"🏆 {winner.name} {log.score.totals[winner.seat]}" in text.input_value()
    page.get_by_label("With the names").uncheck()
    assert winner.name not in text.input_value()
    with page.expect_download() as download:
        page.get_by_role("link", name="Save the picture").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")


def test_a_saved_replay_saves_a_copy_of_itself_without_the_names(page, show, tmp_path):
    players = [{"seat": "White", "name": "Alexandra"}, {"seat": "Green", "name": "모자 장수"}]
    [log] = games_in(samples.snapshots(samples.FAULTY, players=players))
    [violation] = log.violations
    name = next(each.name for each in log.players if each.seat == violation.seat)
    show(log, f"?named#turn={violation.turn}")
    expect(page.locator(".violation p").first).to_contain_text(f"{name} ({violation.seat})")
    show(log, "#share")
    expect(page.get_by_role("dialog")).to_contain_text("send that file")
    page.get_by_label("With the names").uncheck()
    expect(page.get_by_role("dialog")).to_contain_text("still holds the names")
    with page.expect_download() as download:
        page.get_by_role("link", name="Save a copy without the names").click()
    download.value.save_as(copy := tmp_path / "copy.html")
    page.goto(copy.as_uri() + "#turn=99")
    expect(page.locator(".seat bdi")).to_have_text(list(log.seats))
    expect(page.locator(".commentary")).to_contain_text(f"{log.score.winners[0]} wins")
    frames = page.evaluate("import('viewer/view.js').then(({ view }) => JSON.stringify(view.replay.frames))")
    assert log.violations and not [
        each.name for each in log.players if each.name in copy.read_text("utf-8") + frames
    ]


def test_a_doubtful_game_says_so_wherever_its_score_goes(page, show):
    log = random_log("parade").model_copy(update={"doubtful": True, "doubt": say("viewer-uncertain")})
    show(log, "#share")
    expect(page.locator(".heading")).to_contain_text("Score in doubt")
    expect(page.locator(".doubt")).to_contain_text("until the host confirms it. The recording does not")
    assert "Score in doubt" in page.get_by_label("The result as text").input_value()


def test_the_keys_move_through_the_game_whatever_was_clicked_last(page, show):
    show(random_log("parade"), "#turn=5")
    slider, play = page.get_by_role("slider"), page.get_by_label("Play or pause")
    for menu, choice in ((page.locator("#hands"), "Red"), (page.get_by_label("Speed"), "0.5")):
        menu.focus()
        menu.select_option(choice)
        page.keyboard.press("ArrowRight")
        expect(menu).to_have_value(choice)
    expect(slider).to_have_value("7")

    page.clock.install()
    for clicked, at in ((page.get_by_label("Previous move"), "7"), (page.locator("#move-3"), "4")):
        clicked.click()
        page.keyboard.press("Space")
        expect(play).to_have_attribute("aria-pressed", "true")
        page.keyboard.press("Space")
        expect(slider).to_have_value(at)

    page.get_by_label("To the deal").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(slider).to_have_value("3")


def test_the_flag_button_shows_the_violation_and_stays_under_the_mouse(page, show):
    page.set_viewport_size({"width": 1280, "height": 600})
    show(missed_card()[0], "#turn=3")
    flag = page.get_by_label("Next violation or bookmark")
    before = flag.bounding_box()
    flag.click()
    expect(page.locator(".violation")).to_be_in_viewport(ratio=0.99)
    assert flag.bounding_box() == before


def test_a_long_name_takes_the_room_that_its_move_leaves(page, show):
    show(renamed(random_log("parade"), "Alexandra the Great"))
    assert page.locator("#move-1 bdi").evaluate("(name) => name.scrollWidth <= name.clientWidth")


def test_rare_things_are_one_step_away(page, show):
    show(random_log("parade"))
    keys = page.get_by_role("button", name="Keys and marks")
    expect(keys).to_be_hidden()
    page.get_by_text("More", exact=True).click()
    keys.click()
    expect(page.get_by_role("dialog")).to_contain_text("Previous move")
    expect(page.locator(".menu")).not_to_have_attribute("open", "")


def test_on_a_phone_on_its_side_nothing_covers_the_parade(page, show):
    page.set_viewport_size({"width": 844, "height": 390})
    show(random_log("parade", 4), "#turn=9")
    parade, controls = (page.locator(each).bounding_box() for each in (".board .line", ".controls"))
    assert parade["x"] + parade["width"] <= controls["x"]
    expect(page.locator(".board .line")).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_label("Next move")).to_be_in_viewport(ratio=0.99)


SPILLS = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.clientWidth);
    const spills = (each) => {
        const frame = each.parentElement.closest(".seat, .lane, .tabletop, .panel, body");
        const [inner, outer] = [each.getBoundingClientRect(), frame.getBoundingClientRect()];
        const below = frame === document.body ? 0 : inner.bottom - outer.bottom;
        return Math.max(outer.left - inner.left, inner.right - outer.right, below) > 1;
    };
    const scrolls = (each) => each.closest(".moves, .candidates, .controls");
    const isCut = (each) => each.scrollWidth > each.clientWidth + 1;
    return [
        ...all(".card, .seat, .lane, .panel, button").filter((each) => !scrolls(each) && spills(each)),
        ...all("html, .seat bdi, .seat small, th").filter(isCut),
    ].map((each) => each.outerHTML.slice(0, 80));
}"""


@pytest.mark.parametrize(
    ("name", "players", "language"), [("parade", 6, "ko"), ("parade", 4, "en"), ("pushman", 4, "en")]
)
def test_a_large_game_fits_a_phone_and_a_desktop(name, players, language, page, show):
    log = random_log(name, players, GAMES[name].options)
    log = cut(log, 36)
    show(log, f"?lang={language}#turn=36&review", made_up_review(log))
    assert page.get_attribute("html", "lang") == language
    for width in (360, 700, 1060, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate(SPILLS) == [], width
