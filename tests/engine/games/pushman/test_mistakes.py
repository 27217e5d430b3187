"""Push Man's mistakes, one by one. Each seat has the team of its colour."""

import pytest

from engine.secrecy import log_for
from engine.state import Move
from tests.manual_table import ManualTable
from tts_bridge.library.judging import games_in
from tts_bridge.text import render


@pytest.fixture
def table():
    rows = {"row_1": "red-5", "row_2": "red-0", "row_3": "purple-5", "row_4": "purple-8", "row_5": "green-2"}
    hands = {
        "hand_Red": "red-6 red-7 red-5",
        "hand_Purple": "purple-1 purple-push purple-6",
        "hand_Green": "green-3 green-3 green-push",
    }
    return ManualTable("pushman", **rows, **hands)


def lay_beside(table, seat, card, row):
    table.move(card, f"hand:{seat}", f"row:{row}")


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("play 1 red-7", "does not fit"),
        ("play 1 red-5", "only an opponent's card"),
        ("play 1 red-6 red-7", "a pair or a run of three"),
        ("play 7 red-6", "no row 7"),
    ],
)
def test_cards_laid_against_the_table_of_actions(table, move, words):
    table.turn("Green", "play 5 green-3")
    table.turn("Red", move)
    table.play()
    assert table.violations == [("Red", "illegal-play", 2)]
    assert words in render(table.log.violations[0].message)
    assert table.is_scored_as_it_lies


def test_two_rows_in_one_turn_are_one_illegal_play(table):
    table.lay("Red", "play 1 red-6")
    table.turn("Red", "play 4 red-7")
    table.play()
    assert table.violations == [("Red", "illegal-play", 1)]
    assert table.is_scored_as_it_lies


def test_a_neighbour_that_covers(table):
    table.state = table.state.put({"hand:Red": ("red-7", "red-5")})
    table.row(1, "red-5 red-6")
    table.draw("Red")
    table.play()
    assert table.violations == [("Red", "illegal-play", 1)]
    assert table.is_scored_as_it_lies


@pytest.mark.parametrize(("plays_before", "expected"), [(0, []), (1, []), (2, [("Red", "illegal-play", 1)])])
def test_a_cover_that_is_mended_late_is_no_second_violation(table, plays_before, expected):
    lay_beside(table, "Red", "red-5", 3)
    table.draw("Red")
    for seat, move in [("Purple", "play 2 purple-1"), ("Green", "play 5 green-3")][:plays_before]:
        table.turn(seat, move)
    table.row(3, "purple-5 red-5")
    table.play()
    assert table.violations == expected
    assert table.is_scored_as_it_lies


def test_a_slide_belongs_to_a_push_before_it_counts_as_a_mended_cover(table):
    lay_beside(table, "Red", "red-5", 3)
    table.draw("Red")
    table.turn("Purple", "push 3")
    table.play(3)
    assert (table.moves[1], table.violations) == ("Purple push 3", [("Red", "illegal-play", 1)])


def test_a_push_card_is_a_discard_until_its_slide_follows(table):
    table.turn("Red", "play 1 red-6")
    table.move("purple-push", "hand:Purple", "used")
    assert ("Purple", "must-play") in table.hints
    table.row(1, "red-5 red-6")
    assert (table.moves[1], table.hints) == ("Purple push 1", [("Purple", "missed-draw")])


def test_a_slide_may_come_before_its_push_card(table):
    table.turn("Red", "play 1 red-6")
    table.row(1, "red-5 red-6")
    table.move("purple-push", "hand:Purple", "used")
    table.draw("Purple")
    table.play()
    assert (table.moves[1], table.violations) == ("Purple push 1", [])


def test_only_its_owner_learns_what_a_discarding_hand_could_have_played(table):
    table.turn("Red", "discard red-7")
    table.play(2)
    (violation,) = table.log.violations
    assert (violation.rule, render(violation.secret)[-22:]) == ("must-play", ": play red 5 in row 3.")
    assert log_for("Purple", table.log).violations[0].secret is None
    assert log_for("Purple", table.log).moves[0].move == "discard ?"


def test_a_card_drawn_early_does_not_count_for_must_play():
    rows = {"row_1": "red-5", "row_2": "red-5", "row_3": "red-6"}
    rows |= {"row_4": "purple-5", "row_5": "purple-5", "row_6": "purple-6"}
    table = ManualTable("pushman", 2, **rows, hand_Red="red-0 red-1 red-2", deck_Red="red-4")
    table.move("red-4", "deck:Red", "hand:Red")
    table.turn("Red", "discard red-0")
    table.play(3)
    assert (table.log.moves[0].drew, table.violations) == (("red-4",), [])


def test_a_pair_may_have_a_draw_between_its_cards(table):
    table.lay("Green", "play 5 green-3")
    table.draw("Green")
    lay_beside(table, "Green", "green-3", 5)
    table.draw("Green")
    table.play(3)
    assert (table.moves[0], table.violations) == ("Green play 5 green-3 green-3", [])


@pytest.mark.parametrize("target", ["discard", "row:2", "hand:Green", "loose"])
def test_one_of_two_identical_cards_leaves_its_row(table, target):
    table.turn("Green", "play 5 green-3 green-3")
    table.turn("Red", "play 1 red-6")
    table.turn("Purple", "play 1 purple-6")
    table.turn("Green", "push 1")
    table.move("green-3", "row:5", target, moved_by="Purple")
    table.play(2)
    assert table.violations == [("Purple", "moved-card", 4)]


def test_a_card_that_is_put_back_in_its_row_late_counts_once(table):
    table.turn("Red", "play 1 red-6")
    table.turn("Purple", "play 2 purple-1")
    table.turn("Green", "play 5 green-3")
    table.move("purple-8", "row:4", "discard")
    table.play(3)
    table.move("purple-8", "discard", "row:4")
    table.play()
    assert table.violations == [("Purple", "moved-card", 3)]
    assert table.is_scored_as_it_lies


def test_a_slide_with_no_push_card_is_a_moved_card(table):
    table.turn("Red", "play 1 red-6")
    table.turn("Purple", "play 2 purple-1")
    table.turn("Green", "play 5 green-3")
    table.row(1, "red-5 red-6", moved_by="Purple")
    table.play()
    assert table.violations == [("Purple", "moved-card", 3)]
    assert table.is_scored_as_it_lies


def test_a_mended_play_keeps_its_turn(table):
    table.turn("Red", "play 1 red-7")
    table.turn("Purple", "play 2 purple-1")
    table.move("red-7", "row:1", "row:4")
    table.play(3)
    assert (table.moves[:2], table.violations) == (["Red play 4 red-7", "Purple play 2 purple-1"], [])


def test_two_pushes_in_one_gap_are_uncertain_because_either_could_have_made_each_slide(table):
    table.turn("Purple", "play 2 purple-1")
    table.turn("Green", "play 5 green-3")
    table.turn("Red", "play 1 red-6")
    table.blind = True
    table.turn("Purple", "push 1")
    table.turn("Green", "push 2")
    table.blind = False
    table.show()
    table.play()
    assert ([move.turn for move in table.log.moves if move.uncertain], table.violations) == ([4, 5], [])
    assert table.is_scored_as_it_lies


@pytest.mark.parametrize("is_first_play", [True, False])
def test_a_stack_of_twins_that_is_seen_falling_is_a_cover(is_first_play):
    def falling(snapshot):
        for thing in snapshot["objects"]:
            thing["moving"] = len(thing["cards"]) == 2

    table = ManualTable(
        "pushman",
        options=["cover_own"],
        row_1="red-5",
        hand_Red="red-5",
        row_5="green-2",
        hand_Green="green-3",
    )
    if not is_first_play:
        table.turn("Green", "play 5 green-3")
    table.show(table.game.act(table.state, "Red", Move.parse("play 1 red-5")), edit=falling)
    table.draw("Red")
    table.play(3)
    assert ("Red play 1 red-5" in table.moves[:2], table.violations) == (True, [])


def test_a_team_that_does_not_play_may_lie_in_a_deck_zone():
    table = ManualTable("pushman", players=2)
    table.play()
    decks = [zone for zone in table.layout.zones() if zone["name"] in ("deck:Red", "deck:Purple")]
    for snapshot in table.snapshots:
        for zone, team in zip(decks, ("green", "blue"), strict=True):
            stack = {
                "guid": "",
                "y": 1,
                "face_down": True,
                "cards": [{"name": f"{team} {n}"} for n in range(10)],
            }
            snapshot["objects"].append(stack | {"x": zone["x"] + 2.5, "z": zone["z"]})
    assert list(games_in(table.snapshots)) == [table.log]
