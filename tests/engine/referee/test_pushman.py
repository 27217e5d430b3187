"""Push Man's mistakes, one by one. Each seat has the team of its colour."""

import pytest

from engine.secrecy import log_for
from engine.state import Move
from tests.manual_table import Felt
from tts_bridge.library.judging import games_in
from tts_bridge.text import render


@pytest.fixture
def felt():
    rows = {"row_1": "red-5", "row_2": "red-0", "row_3": "purple-5", "row_4": "purple-8", "row_5": "green-2"}
    hands = {
        "hand_Red": "red-6 red-7 red-5",
        "hand_Purple": "purple-1 purple-push purple-6",
        "hand_Green": "green-3 green-3 green-push",
    }
    return Felt("pushman", **rows, **hands)


def lay_beside(felt, seat, card, row):
    felt.move(card, f"hand:{seat}", f"row:{row}")


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("play 1 red-7", "does not fit"),
        ("play 1 red-5", "only an opponent's card"),
        ("play 1 red-6 red-7", "a pair or a run of three"),
        ("play 7 red-6", "no row 7"),
    ],
)
def test_cards_laid_against_the_table_of_actions(felt, move, words):
    felt.turn("Green", "play 5 green-3")
    felt.turn("Red", move)
    felt.play()
    assert felt.violations == [("Red", "illegal-play", 2)]
    assert words in render(felt.log.violations[0].message)
    assert felt.is_scored_as_it_lies


def test_two_rows_in_one_turn_are_one_illegal_play(felt):
    felt.lay("Red", "play 1 red-6")
    felt.turn("Red", "play 4 red-7")
    felt.play()
    assert felt.violations == [("Red", "illegal-play", 1)]
    assert felt.is_scored_as_it_lies


def test_a_neighbour_that_covers(felt):
    felt.state = felt.state.put({"hand:Red": ("red-7", "red-5")})
    felt.row(1, "red-5 red-6")
    felt.draw("Red")
    felt.play()
    assert felt.violations == [("Red", "illegal-play", 1)]
    assert felt.is_scored_as_it_lies


@pytest.mark.parametrize(("plays_before", "expected"), [(0, []), (1, []), (2, [("Red", "illegal-play", 1)])])
def test_a_cover_that_is_mended_late_is_no_second_violation(felt, plays_before, expected):
    lay_beside(felt, "Red", "red-5", 3)
    felt.draw("Red")
    for seat, move in [("Purple", "play 2 purple-1"), ("Green", "play 5 green-3")][:plays_before]:
        felt.turn(seat, move)
    felt.row(3, "purple-5 red-5")
    felt.play()
    assert felt.violations == expected
    assert felt.is_scored_as_it_lies


def test_a_slide_belongs_to_a_push_before_it_counts_as_a_mended_cover(felt):
    lay_beside(felt, "Red", "red-5", 3)
    felt.draw("Red")
    felt.turn("Purple", "push 3")
    felt.play(3)
    assert (felt.moves[1], felt.violations) == ("Purple push 3", [("Red", "illegal-play", 1)])


def test_a_push_card_is_a_discard_until_its_slide_follows(felt):
    felt.turn("Red", "play 1 red-6")
    felt.move("purple-push", "hand:Purple", "used")
    assert ("Purple", "must-play") in felt.hints
    felt.row(1, "red-5 red-6")
    assert (felt.moves[1], felt.hints) == ("Purple push 1", [("Purple", "missed-draw")])


def test_a_slide_may_come_before_its_push_card(felt):
    felt.turn("Red", "play 1 red-6")
    felt.row(1, "red-5 red-6")
    felt.move("purple-push", "hand:Purple", "used")
    felt.draw("Purple")
    felt.play()
    assert (felt.moves[1], felt.violations) == ("Purple push 1", [])


def test_only_its_owner_learns_what_a_discarding_hand_could_have_played(felt):
    felt.turn("Red", "discard red-7")
    felt.play(2)
    (violation,) = felt.log.violations
    assert (violation.rule, render(violation.secret)[-22:]) == ("must-play", ": play red 5 in row 3.")
    assert log_for("Purple", felt.log).violations[0].secret is None
    assert log_for("Purple", felt.log).moves[0].move == "discard ?"


def test_a_card_drawn_early_does_not_count_for_must_play():
    rows = {"row_1": "red-5", "row_2": "red-5", "row_3": "red-6"}
    rows |= {"row_4": "purple-5", "row_5": "purple-5", "row_6": "purple-6"}
    felt = Felt("pushman", 2, **rows, hand_Red="red-0 red-1 red-2", deck_Red="red-4")
    felt.move("red-4", "deck:Red", "hand:Red")
    felt.turn("Red", "discard red-0")
    felt.play(3)
    assert (felt.log.moves[0].drew, felt.violations) == (("red-4",), [])


def test_a_pair_may_have_a_draw_between_its_cards(felt):
    felt.lay("Green", "play 5 green-3")
    felt.draw("Green")
    lay_beside(felt, "Green", "green-3", 5)
    felt.draw("Green")
    felt.play(3)
    assert (felt.moves[0], felt.violations) == ("Green play 5 green-3 green-3", [])


@pytest.mark.parametrize("target", ["discard", "row:2", "hand:Green", "loose"])
def test_one_of_two_identical_cards_leaves_its_row(felt, target):
    felt.turn("Green", "play 5 green-3 green-3")
    felt.turn("Red", "play 1 red-6")
    felt.turn("Purple", "play 1 purple-6")
    felt.turn("Green", "push 1")
    felt.move("green-3", "row:5", target, moved_by="Purple")
    felt.play(2)
    assert felt.violations == [("Purple", "moved-card", 4)]


def test_a_card_that_is_put_back_in_its_row_late_counts_once(felt):
    felt.turn("Red", "play 1 red-6")
    felt.turn("Purple", "play 2 purple-1")
    felt.turn("Green", "play 5 green-3")
    felt.move("purple-8", "row:4", "discard")
    felt.play(3)
    felt.move("purple-8", "discard", "row:4")
    felt.play()
    assert felt.violations == [("Purple", "moved-card", 3)]
    assert felt.is_scored_as_it_lies


def test_a_slide_with_no_push_card_is_a_moved_card(felt):
    felt.turn("Red", "play 1 red-6")
    felt.turn("Purple", "play 2 purple-1")
    felt.turn("Green", "play 5 green-3")
    felt.row(1, "red-5 red-6", moved_by="Purple")
    felt.play()
    assert felt.violations == [("Purple", "moved-card", 3)]
    assert felt.is_scored_as_it_lies


def test_a_mended_play_keeps_its_turn(felt):
    felt.turn("Red", "play 1 red-7")
    felt.turn("Purple", "play 2 purple-1")
    felt.move("red-7", "row:1", "row:4")
    felt.play(3)
    assert (felt.moves[:2], felt.violations) == (["Red play 4 red-7", "Purple play 2 purple-1"], [])


def test_two_pushes_in_one_gap_are_uncertain_because_either_could_have_made_each_slide(felt):
    felt.turn("Purple", "play 2 purple-1")
    felt.turn("Green", "play 5 green-3")
    felt.turn("Red", "play 1 red-6")
    felt.blind = True
    felt.turn("Purple", "push 1")
    felt.turn("Green", "push 2")
    felt.blind = False
    felt.show()
    felt.play()
    assert ([move.turn for move in felt.log.moves if move.uncertain], felt.violations) == ([4, 5], [])
    assert felt.is_scored_as_it_lies


@pytest.mark.parametrize("is_first_play", [True, False])
def test_a_stack_of_twins_that_is_seen_falling_is_a_cover(is_first_play):
    def falling(snapshot):
        for thing in snapshot["objects"]:
            thing["moving"] = len(thing["cards"]) == 2

    felt = Felt(
        "pushman",
        options=["cover_own"],
        row_1="red-5",
        hand_Red="red-5",
        row_5="green-2",
        hand_Green="green-3",
    )
    if not is_first_play:
        felt.turn("Green", "play 5 green-3")
    felt.show(felt.game.act(felt.state, "Red", Move.parse("play 1 red-5")), edit=falling)
    felt.draw("Red")
    felt.play(3)
    assert ("Red play 1 red-5" in felt.moves[:2], felt.violations) == (True, [])


def test_a_team_that_does_not_play_may_lie_in_a_deck_zone():
    felt = Felt("pushman", players=2)
    felt.play()
    decks = [zone for zone in felt.layout.zones() if zone["name"] in ("deck:Red", "deck:Purple")]
    for snapshot in felt.snapshots:
        for zone, team in zip(decks, ("green", "blue"), strict=True):
            stack = {
                "guid": "",
                "y": 1,
                "face_down": True,
                "cards": [{"name": f"{team} {n}"} for n in range(10)],
            }
            snapshot["objects"].append(stack | {"x": zone["x"] + 2.5, "z": zone["z"]})
    assert list(games_in(felt.snapshots)) == [felt.log]
