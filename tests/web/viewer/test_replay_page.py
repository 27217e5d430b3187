"""The one-file replay in a real browser. `page` fails on a console error or an outside request."""

import pytest
from playwright.sync_api import expect

from engine.games import GAMES
from engine.replay import opening, steps
from engine.secrecy import may_see
from tests.games import random_log
from tests.web.viewer.samples import (
    HOSTILE,
    OPEN_CARDS,
    by_place,
    cut,
    made_up_review,
    missed_card,
    open_cards,
    renamed,
    with_move,
)
from tts_bridge.web.viewer.replay import replay_page

each_game = pytest.mark.parametrize("name", GAMES)
STEP_THROUGH = f"""(count) => Array.from({{ length: count }}, () => {{
    document.body.dispatchEvent(new KeyboardEvent("keydown", {{ key: "ArrowRight", bubbles: true }}));
    return {OPEN_CARDS};
}})"""
"""In one call, as painting every position would take most of the tests' time."""


@pytest.fixture
def show(page, tmp_path):
    def show(log, link="", review=None):
        path = tmp_path / "우리 게임.html"
        path.write_text(replay_page(log, review), encoding="utf-8")
        page.goto(path.as_uri() + link)
        page.wait_for_selector(".board")

    return show


def face_up(state):
    return {place: sorted(cards) for place, cards in state.places.items() if cards and "deck" not in place}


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


def test_trying_again_hides_the_answer_until_a_choice_is_made(page, show):
    log = random_log("parade")
    step = list(steps(GAMES["parade"], log))[7]
    review = made_up_review(log, blunders=[4, 7])
    show(log, review=review)
    expect(page.locator(".is-blunder:visible")).to_have_count(0)
    page.get_by_role("button", name="Review").click()
    page.get_by_role("button", name="Next mistake").click()
    expect(page.locator(".verdict")).to_contain_text("Blunder")
    expect(page.locator(".candidates tbody tr")).to_have_count(5)
    expect(page.locator(".hand").get_by_label("Best move")).to_have_count(1)

    page.get_by_role("button", name="Practise", disabled=False).click()
    expect(page.locator(".caption")).to_contain_text("Turn 8")
    assert "%" not in page.locator(".advice").inner_text() and not page.locator(".board .mark").count()
    own = f"hand:{step.move.seat}"
    known = {
        place: cards
        for place, cards in face_up(step.before).items()
        if may_see(GAMES["parade"], None, place) or place == own
    }
    assert open_cards(page) == known

    best = review.moves[7].candidates[0].move.split()[1]
    page.click(f".hand [data-card={best}]")
    expect(page.locator(".verdict")).to_contain_text("Best move")
    assert best in open_cards(page)["parade"]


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


SPILLS = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.clientWidth);
    const spills = (each) => {
        const frame = each.parentElement.closest(".seat, .lane, .tabletop, .panel, body");
        const [inner, outer] = [each.getBoundingClientRect(), frame.getBoundingClientRect()];
        return Math.max(outer.left - inner.left, inner.right - outer.right, inner.bottom - outer.bottom) > 1;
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
