"""Parade's mistakes, one by one. White opens with blue 3, which takes green 2 and blue 9."""

import pytest

from tests.manual_table import ManualTable
from tts_bridge.text import render

PARADE = "green-2 blue-9 red-8 yellow-7 black-6 purple-5"


@pytest.fixture
def table():
    hands = {
        "hand_White": "blue-3 red-10",
        "hand_Red": "green-10 blue-10",
        "hand_Yellow": "black-10 yellow-10",
    }
    return ManualTable("parade", parade=PARADE, **hands)


def two_more(table):
    table.turn("Red", "play green-10")
    table.turn("Yellow", "play black-10")


def miss_a_card(table):
    table.move("blue-3", "hand:White", "parade")
    table.move("blue-9", "parade", "area:White")
    table.draw("White")


def test_a_missed_card_is_a_hint_until_the_play_after_next(table):
    miss_a_card(table)
    assert (table.hints, table.violations) == ([("White", "missed-card")], [])
    table.turn("Red", "play green-10")
    assert [(hint.cards, hint.overdue) for hint in table.follower.table_status().hints] == [
        (("green-2",), True)
    ]
    table.lay("Yellow", "play black-10")
    assert table.violations == [("White", "missed-card", 1)]
    assert render(table.log.violations[0].message) == "White played blue 3 and must also take green 2."


def test_a_slip_that_is_mended_in_time_leaves_no_trace(table):
    miss_a_card(table)
    table.turn("Red", "play green-10")
    table.move("green-2", "parade", "area:White")
    table.play()
    assert table.violations == []
    assert not any(move.table or move.uncertain for move in table.log.moves)


@pytest.mark.parametrize("is_mended_late", [False, True])
def test_one_mistake_is_one_violation_and_the_table_is_scored(table, is_mended_late):
    miss_a_card(table)
    two_more(table)
    if is_mended_late:
        table.move("green-2", "parade", "area:White")
    table.play()
    assert table.violations == [("White", "missed-card", 1)]
    assert table.is_scored_as_it_lies


def test_a_card_that_was_not_due_is_a_wrong_card(table):
    table.turn("White", "play blue-3")
    table.move("red-8", "parade", "area:White")
    table.play()
    assert table.violations == [("White", "wrong-card", 1)]
    assert table.is_scored_as_it_lies


def test_a_card_laid_inside_the_parade_is_not_judged_for_what_it_takes(table):
    table.turn("White", "play red-10")
    table.turn("Red", "play green-10")
    table.turn("Yellow", "play black-10")
    table.move("blue-3", "hand:White", "parade", index=4)
    table.draw("White")
    table.play()
    assert table.violations == [("White", "wrong-place", 4)]


@pytest.mark.parametrize(("mover", "blamed"), [("Yellow", "Yellow"), (None, "White"), ("Grey", "White")])
def test_a_card_that_leaves_a_collection_is_blamed_on_its_mover_or_its_loser(table, mover, blamed):
    table.turn("White", "play blue-3")
    two_more(table)
    table.move("blue-9", "area:White", "area:Red", moved_by=mover)
    table.play()
    assert table.violations == [(blamed, "moved-card", 3)]
    assert table.is_scored_as_it_lies


def test_after_a_play_out_of_turn_the_offenders_neighbour_is_next(table):
    table.turn("White", "play blue-3")
    table.turn("Yellow", "play black-10")
    table.play()
    assert table.violations == [("Yellow", "out-of-turn", 2)]


@pytest.mark.parametrize(("cards", "rule"), [(0, "missed-draw"), (2, "extra-draw")])
def test_a_hand_is_judged_when_its_owner_next_plays(table, cards, rule):
    table.lay("White", "play blue-3")
    table.draw("White", cards)
    two_more(table)
    assert table.violations == []
    table.lay("White", "play red-10")
    table.draw("White", 1)
    table.play(9)
    assert table.violations == [("White", rule, 1)]


def test_a_misdeal_is_a_fault_of_turn_0(table):
    table.move(table.state.at("deck")[0], "deck", "hand:Yellow")
    table.turn("White", "play blue-3")
    table.play(4)
    assert table.violations == [("Yellow", "extra-draw", 0)]


def test_a_hand_card_that_slips_into_the_deck_gets_a_hint(table):
    table.turn("White", "play blue-3")
    table.move("red-10", "hand:White", "deck", index=0)
    assert table.hints == [("White", "moved-card")]
    table.move("red-10", "deck", "hand:White")
    table.play()
    assert table.violations == []


def test_a_card_that_strays_from_the_deck_does_not_upset_the_last_round(table):
    table.turn("White", "play blue-3")
    table.move(table.state.at("deck")[-1], "deck", "discard")
    table.play()
    assert (table.log.status, table.violations) == ("finished", [])


def test_a_card_that_jumps_the_parade_is_a_moved_card_and_the_new_order_holds(table):
    table.turn("White", "play red-10")
    table.show(table.state.put({"parade": ("purple-5", *PARADE.split()[:5], "red-10")}))
    table.play()
    assert table.violations == [("White", "moved-card", 1)]
    assert table.is_scored_as_it_lies


def until_the_keeps(table):
    while table.state.last_turns != frozenset():
        table.play(1)
    return len(table.moves)


def test_a_third_card_gets_a_hint_and_then_is_a_wrong_keep(table):
    plays = until_the_keeps(table)
    table.lay("White", "keep " + " ".join(table.state.hand("White")[:3]))
    assert table.hints == [("White", "wrong-keep")]
    assert "keep" not in " ".join(table.moves)
    table.play()
    assert table.violations == [("White", "wrong-keep", plays)]
    assert table.is_scored_as_it_lies


def test_playing_on_after_the_last_turn_counts_once(table):
    plays = until_the_keeps(table)
    for seat in table.state.seats:
        table.lay(seat, f"play {table.state.hand(seat)[0]}")
    table.play()
    assert table.violations == [("White", "wrong-end", plays + 1)]


def test_keeping_before_the_last_turn_does_not_put_the_next_seat_out_of_turn(table):
    while table.state.last_turns is None:
        table.play(1)
    seat, plays = table.state.due, len(table.moves)
    table.turn(seat, "keep " + " ".join(table.state.hand(seat)[:2]))
    table.play()
    assert table.violations == [(seat, "wrong-end", plays)]


def test_a_face_down_play_stays_secret_until_it_is_turned(table):
    def face_down(snapshot):
        next(thing for thing in snapshot["objects"] if thing["cards"] == [{"name": "green-10"}])[
            "face_down"
        ] = True

    table.turn("White", "play blue-3")
    table.move("green-10", "hand:Red", "parade", edit=face_down)
    table.move("black-10", "hand:Yellow", "parade", edit=face_down)
    assert table.moves == ["White play blue-3"]
    assert "green-10" not in repr(table.follower.table_status())
    table.show()
    assert table.moves[1:] == ["Red play green-10", "Yellow play black-10"]


def test_the_last_round_starts_with_the_last_card_and_not_before():
    table = ManualTable("parade", players=6)
    while len(table.state.at("deck")) > 1:
        table.play(1)
    assert table.follower.table_status().state.last_turns is None
    table.play(1)
    assert len(table.follower.table_status().state.last_turns) == 6


def test_a_card_seen_first_in_its_rightful_collection_is_moved_and_not_wrongly_taken(table):
    table.turn("Yellow", "play black-10")
    table.turn("White", "play blue-3")
    table.move("blue-9", "area:White", "area:Yellow")
    table.play()
    assert table.violations == [("White", "moved-card", 2)]
