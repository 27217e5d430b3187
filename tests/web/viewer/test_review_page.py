"""The review and its practice, in a real browser."""

import pytest
from playwright.sync_api import expect

from engine.games import GAMES
from engine.replay import steps
from engine.review.report import Review
from engine.secrecy import may_see
from tests.games import random_log
from tests.web.viewer.samples import face_up, made_up_review, open_cards


def test_trying_again_hides_the_answer_until_a_choice_is_made(page, show):
    log = random_log("parade")
    step = list(steps(GAMES["parade"], log))[4]
    review = made_up_review(log, blunders=[4, 7])
    show(log, review=review)
    expect(page.locator(".is-blunder:visible")).to_have_count(0)
    page.get_by_role("button", name="Review").click()
    page.get_by_role("button", name="Next mistake").click()
    expect(page.locator(".verdict")).to_contain_text("Blunder")
    expect(page.locator(".candidates tbody tr")).to_have_count(5)
    expect(page.locator(".hand").get_by_label("Best move")).to_have_count(1)

    page.get_by_role("button", name="Practise", disabled=False).click()
    expect(page.locator(".caption")).to_contain_text("Turn 5")
    assert "%" not in page.locator(".advice").inner_text() and not page.locator(".board .mark").count()
    own = f"hand:{step.move.seat}"
    known = {
        place: cards
        for place, cards in face_up(step.before).items()
        if may_see(GAMES["parade"], None, place) or place == own
    }
    assert open_cards(page) == known

    best = review.moves[4].candidates[0].move.split()[1]
    page.click(f".hand [data-card={best}]")
    expect(page.locator(".verdict")).to_contain_text("Best move")
    assert best in open_cards(page)["parade"]


def button(page, name):
    return page.get_by_role("button", name=name, disabled=False)


def test_a_keep_is_graded_on_its_cards_and_tried_with_two_clicks(page, show):
    log = random_log("parade")
    index = len(log.moves) - 2
    review = made_up_review(log, blunders=[index])
    kept, best = (
        set(move.split()[1:]) for move in (log.moves[index].move, review.moves[index].candidates[0].move)
    )
    show(log, "#review", review)
    button(page, "Worst move").click()

    def cards_marked(label):
        cards = page.locator(".hand .card", has=page.get_by_label(label)).all()
        return {card.get_attribute("aria-label").replace(" ", "-") for card in cards}

    assert len(cards_marked("Blunder")) == 1 and cards_marked("Blunder") <= kept - best
    assert cards_marked("Best move") == best
    for star in page.locator(".hand .is-best").all():
        sign, card = star.bounding_box(), star.locator("..").bounding_box()
        assert card["x"] <= sign["x"] and sign["x"] + sign["width"] <= card["x"] + card["width"]

    button(page, "Try again").click()
    first, second = sorted(best)
    page.click(f".hand [data-card={first}]")
    expect(page.locator(".choices button")).to_have_count(3)
    page.click(f".hand [data-card={second}]")
    expect(page.locator(".verdict")).to_contain_text("Best move")


def test_practice_goes_through_a_players_mistakes_once_and_counts(page, show):
    log = random_log("parade", 3)
    review = made_up_review(log, blunders=[1, 4, 7])
    show(log, "#turn=6&review", review)
    expect(button(page, "Blunder")).to_contain_text(["Blunder3"])
    button(page, "Practise").click()
    expect(page.locator(".advice")).to_contain_text("mistake 1 of 3")
    page.click(f".hand [data-card={review.moves[1].candidates[0].move.split()[1]}]")
    button(page, "Next mistake").click()
    page.click(f".hand [data-card={log.moves[4].move.split()[1]}]")
    button(page, "Try again").click()
    page.click(f".hand [data-card={review.moves[4].candidates[0].move.split()[1]}]")
    button(page, "Next mistake").click()
    expect(page.locator(".caption")).to_contain_text("Turn 8")
    button(page, "Show the answer").click()
    expect(page.locator(".tally")).to_contain_text("You found a good move in 1 of 3")
    expect(page.get_by_role("button", name="Next mistake")).to_be_disabled()
    button(page, "Done").click()
    expect(page.locator(".tally")).to_have_count(0)


def test_the_worst_move_is_the_one_that_lost_most(page, show):
    log = random_log("parade", 3)
    review = made_up_review(log, blunders=[1, 4, 7]).model_dump()
    review["moves"][4]["candidates"][-1]["loss"] = 0.59
    show(log, "#review", Review.model_validate(review))
    button(page, "Worst move").click()
    expect(page.locator(".caption")).to_contain_text("Turn 5")


def test_the_review_names_no_card_of_a_hidden_hand(page, show):
    log = random_log("parade")
    show(log, "#turn=5&review", made_up_review(log, blunders=[4]))
    page.locator(".candidates tbody tr").first.click()
    page.select_option("#hands", "none")
    expect(page.locator(".verdict")).to_contain_text("Blunder")
    expect(page.locator(".advice .pill, .hand [data-card], .given-up")).to_have_count(0)


@pytest.mark.parametrize("name", ["parade", "pushman"])
def test_on_a_phone_a_tap_brings_what_it_changed_into_sight(name, page, show):
    page.set_viewport_size({"width": 390, "height": 750})
    log = random_log(name, 4)
    show(log, "#turn=4&review", made_up_review(log, blunders=[7]))
    for tapped in (page.locator("#move-5"), page.locator(".candidates tbody tr").nth(1)):
        tapped.click()
        expect(page.locator(".caption")).to_be_in_viewport(ratio=0.99)
    button(page, "Practise").click()
    hand, advice = (page.locator(each).bounding_box() for each in (".hand:has([data-card])", ".advice"))
    assert hand["y"] > 0 and hand["y"] + hand["height"] <= advice["y"] + 1 < 750
