"""Parade's mistakes, one by one. White opens with blue 3, which takes green 2 and blue 9."""

import pytest

from tests.manual_table import Felt
from tts_bridge.text import render

PARADE = "green-2 blue-9 red-8 yellow-7 black-6 purple-5"


@pytest.fixture
def felt():
    hands = {
        "hand_White": "blue-3 red-10",
        "hand_Red": "green-10 blue-10",
        "hand_Yellow": "black-10 yellow-10",
    }
    return Felt("parade", parade=PARADE, **hands)


def two_more(felt):
    felt.turn("Red", "play green-10")
    felt.turn("Yellow", "play black-10")


def miss_a_card(felt):
    felt.move("blue-3", "hand:White", "parade")
    felt.move("blue-9", "parade", "area:White")
    felt.draw("White")


def test_a_missed_card_is_a_hint_until_the_play_after_next(felt):
    miss_a_card(felt)
    assert (felt.hints, felt.violations) == ([("White", "missed-card")], [])
    felt.turn("Red", "play green-10")
    assert [(hint.cards, hint.overdue) for hint in felt.onlooker.outlook().hints] == [(("green-2",), True)]
    felt.lay("Yellow", "play black-10")
    assert felt.violations == [("White", "missed-card", 1)]
    assert render(felt.log.violations[0].message) == "White played blue 3 and must also take green 2."


def test_a_slip_that_is_mended_in_time_leaves_no_trace(felt):
    miss_a_card(felt)
    felt.turn("Red", "play green-10")
    felt.move("green-2", "parade", "area:White")
    felt.play()
    assert felt.violations == []
    assert not any(move.table or move.uncertain for move in felt.log.moves)


@pytest.mark.parametrize("is_mended_late", [False, True])
def test_one_mistake_is_one_violation_and_the_table_is_scored(felt, is_mended_late):
    miss_a_card(felt)
    two_more(felt)
    if is_mended_late:
        felt.move("green-2", "parade", "area:White")
    felt.play()
    assert felt.violations == [("White", "missed-card", 1)]
    assert felt.is_scored_as_it_lies


def test_a_card_that_was_not_due_is_a_wrong_card(felt):
    felt.turn("White", "play blue-3")
    felt.move("red-8", "parade", "area:White")
    felt.play()
    assert felt.violations == [("White", "wrong-card", 1)]
    assert felt.is_scored_as_it_lies


def test_a_card_laid_inside_the_parade_is_not_judged_for_what_it_takes(felt):
    felt.turn("White", "play red-10")
    felt.turn("Red", "play green-10")
    felt.turn("Yellow", "play black-10")
    felt.move("blue-3", "hand:White", "parade", index=4)
    felt.draw("White")
    felt.play()
    assert felt.violations == [("White", "wrong-place", 4)]


@pytest.mark.parametrize(("mover", "blamed"), [("Yellow", "Yellow"), (None, "White"), ("Grey", "White")])
def test_a_card_that_leaves_a_collection_is_blamed_on_its_mover_or_its_loser(felt, mover, blamed):
    felt.turn("White", "play blue-3")
    two_more(felt)
    felt.move("blue-9", "area:White", "area:Red", moved_by=mover)
    felt.play()
    assert felt.violations == [(blamed, "moved-card", 3)]
    assert felt.is_scored_as_it_lies


def test_after_a_play_out_of_turn_the_offenders_neighbour_is_next(felt):
    felt.turn("White", "play blue-3")
    felt.turn("Yellow", "play black-10")
    felt.play()
    assert felt.violations == [("Yellow", "out-of-turn", 2)]


@pytest.mark.parametrize(("cards", "rule"), [(0, "missed-draw"), (2, "extra-draw")])
def test_a_hand_is_judged_when_its_owner_next_plays(felt, cards, rule):
    felt.lay("White", "play blue-3")
    felt.draw("White", cards)
    two_more(felt)
    assert felt.violations == []
    felt.lay("White", "play red-10")
    felt.draw("White", 1)
    felt.play(9)
    assert felt.violations == [("White", rule, 1)]


def test_a_misdeal_is_a_fault_of_turn_0(felt):
    felt.move(felt.state.at("deck")[0], "deck", "hand:Yellow")
    felt.turn("White", "play blue-3")
    felt.play(4)
    assert felt.violations == [("Yellow", "extra-draw", 0)]


def test_a_hand_card_that_slips_into_the_deck_gets_a_hint(felt):
    felt.turn("White", "play blue-3")
    felt.move("red-10", "hand:White", "deck", index=0)
    assert felt.hints == [("White", "moved-card")]
    felt.move("red-10", "deck", "hand:White")
    felt.play()
    assert felt.violations == []


def test_a_card_that_strays_from_the_deck_does_not_upset_the_last_round(felt):
    felt.turn("White", "play blue-3")
    felt.move(felt.state.at("deck")[-1], "deck", "discard")
    felt.play()
    assert (felt.log.status, felt.violations) == ("finished", [])


def test_a_card_that_jumps_the_parade_is_a_moved_card_and_the_new_order_holds(felt):
    felt.turn("White", "play red-10")
    felt.show(felt.state.put({"parade": ("purple-5", *PARADE.split()[:5], "red-10")}))
    felt.play()
    assert felt.violations == [("White", "moved-card", 1)]
    assert felt.is_scored_as_it_lies


def until_the_keeps(felt):
    while felt.state.last_turns != frozenset():
        felt.play(1)
    return len(felt.moves)


def test_a_third_card_gets_a_hint_and_then_is_a_wrong_keep(felt):
    plays = until_the_keeps(felt)
    felt.lay("White", "keep " + " ".join(felt.state.hand("White")[:3]))
    assert felt.hints == [("White", "wrong-keep")]
    assert "keep" not in " ".join(felt.moves)
    felt.play()
    assert felt.violations == [("White", "wrong-keep", plays)]
    assert felt.is_scored_as_it_lies


def test_playing_on_after_the_last_turn_counts_once(felt):
    plays = until_the_keeps(felt)
    for seat in felt.state.seats:
        felt.lay(seat, f"play {felt.state.hand(seat)[0]}")
    felt.play()
    assert felt.violations == [("White", "wrong-end", plays + 1)]


def test_keeping_before_the_last_turn_does_not_put_the_next_seat_out_of_turn(felt):
    while felt.state.last_turns is None:
        felt.play(1)
    seat, plays = felt.state.due, len(felt.moves)
    felt.turn(seat, "keep " + " ".join(felt.state.hand(seat)[:2]))
    felt.play()
    assert felt.violations == [(seat, "wrong-end", plays)]


def test_a_face_down_play_stays_secret_until_it_is_turned(felt):
    def face_down(snapshot):
        next(thing for thing in snapshot["objects"] if thing["cards"] == [{"name": "green-10"}])[
            "face_down"
        ] = True

    felt.turn("White", "play blue-3")
    felt.move("green-10", "hand:Red", "parade", edit=face_down)
    felt.move("black-10", "hand:Yellow", "parade", edit=face_down)
    assert felt.moves == ["White play blue-3"]
    assert "green-10" not in repr(felt.onlooker.outlook())
    felt.show()
    assert felt.moves[1:] == ["Red play green-10", "Yellow play black-10"]


def test_the_last_round_starts_with_the_last_card_and_not_before():
    felt = Felt("parade", players=6)
    while len(felt.state.at("deck")) > 1:
        felt.play(1)
    assert felt.onlooker.outlook().state.last_turns is None
    felt.play(1)
    assert len(felt.onlooker.outlook().state.last_turns) == 6


def test_a_card_seen_first_in_its_rightful_collection_is_moved_and_not_wrongly_taken(felt):
    felt.turn("Yellow", "play black-10")
    felt.turn("White", "play blue-3")
    felt.move("blue-9", "area:White", "area:Yellow")
    felt.play()
    assert felt.violations == [("White", "moved-card", 2)]
