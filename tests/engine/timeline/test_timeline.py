"""The timeline, on tables of a few cards. A stack is written as its cards from the bottom up."""

from random import Random

import pytest

from engine.timeline import AWAY, Person, Stack, TableState, first_frame, follow
from engine.timeline.geometry import Box
from engine.timeline.interruptions import is_flipped, is_swept, rewound_to
from engine.timeline.nearness import along, groups
from engine.timeline.seats import Hands

CHAIRS = {seat: Box(centre, 1, 6, 2) for seat, centre in {"White": -10j, "Red": -20, "Blue": 10j}.items()}


def at(point, cards, **details):
    return Stack(tuple(cards.split()), point, **details)


def deck(cards, point=12):
    return at(point, cards, face_down=True)


def hand(seat, cards):
    return [at(CHAIRS[seat].centre + index, card, hand=seat) for index, card in enumerate(cards.split())]


def row(cards, start=0):
    return [at(start + index, card) for index, card in enumerate(cards.split())]


def timeline(*tables, people=None):
    frames = [first_frame()]
    for index, stacks in enumerate(tables):
        frames.append(
            follow(frames[-1], TableState(tuple(stacks), CHAIRS, {}, people[index] if people else {}))
        )
    return frames


def test_only_the_card_that_is_drawn_moves_and_sorting_a_hand_moves_none():
    frames = timeline([deck("a b c"), *hand("White", "d")], [deck("a b"), *hand("White", "c d")])
    assert (frames[2].moved, frames[2].since) == (("c",), {"a": 1, "b": 1, "c": 2, "d": 1})


def test_a_card_in_the_air_has_not_left_its_place_and_one_put_back_never_did():
    frames = timeline(row("a"), [at(5, "a", carried=True)], [at(0.01, "a")])
    assert (frames[2].point("a"), frames[2].carried, frames[3].moved) == (0, {"a"}, ())


def test_a_card_is_shown_once_it_lies_face_up_outside_hands_and_hidden_zones():
    frames = timeline(
        [deck("a"), at(3, "b", hidden=True), *hand("White", "c")],
        [at(12, "a"), at(3, "b", hidden=True), *hand("White", "c")],
    )
    assert (frames[1].shown, frames[2].shown, frames[2].turned) == ({}, {"a": 2}, ("a",))


def test_of_a_face_up_deck_only_the_top_card_is_shown():
    assert timeline([at(0, " ".join("abcdefghijklm"))])[1].shown == {"m": 1}


def test_a_card_that_comes_out_of_a_bag_gets_its_id_back():
    frames = timeline(row("a a"), row("a"), [*row("a"), at(7, "a")])
    assert (frames[2].rest["a#2"], frames[3].point("a#2")) == (AWAY, 7)


@pytest.mark.parametrize("count", [2, 4])
def test_copies_that_are_dragged_keep_their_order(count):
    frames = timeline(row("a " * count), row("a " * count, 1.5)[::-1])
    assert {frames[2].point(card) - frames[1].point(card) for card in frames[1].rest} == {1.5}


def test_of_many_copies_only_the_one_that_is_taken_moves():
    frames = timeline([deck("a " * 9), *row("a " * 5)], [deck("a " * 8), *row("a " * 5), *hand("Red", "a")])
    assert frames[2].moved == ("a#9",)


def test_two_copies_that_move_at_once_do_not_overtake_each_other():
    frames = timeline([deck("b a", 2), *hand("White", "a")], [deck("b", 2), *hand("Red", "a"), *row("a")])
    assert (frames[2].rest["a"].hand, frames[2].point("a#2")) == ("Red", 0)


def test_cards_lie_together_in_steps_and_a_hand_is_near_nothing():
    frame = timeline([*row("a b c"), *row("d e", 5), at(1, "f", hand="Red")])[1]
    assert groups(frame, "abcdef") == [["a", "b", "c"], ["d", "e"]]
    assert [along(point, 0, 2) for point in (3 + 0.4j, 3 + 0.6j)] == [3, None]


SHOWN, HELD = "a b c d e f", [*hand("White", "g h"), *hand("Red", "i j")]


@pytest.mark.parametrize(
    ("stacks", "swept"),
    [
        ([deck("k l g h i j " + SHOWN)], True),
        ([deck("k l g h i j a b"), *hand("White", "c d"), *hand("Red", "e f")], True),
        ([deck("k l"), deck(SHOWN, 5), *HELD], False),
        ([deck("k l g h i j"), *row(SHOWN)], False),
    ],
)
def test_a_sweep_takes_both_the_table_and_the_hands(stacks, swept):
    *frames, now = timeline([deck("k l"), *row(SHOWN), *HELD], stacks)
    assert is_swept(frames, now) == swept


def test_hands_that_are_laid_on_piles_in_use_are_no_sweep():
    piles = [deck("a b c", 5), deck("d e f", 9)]
    laid = [deck("a b c g h", 5), deck("d e f i j", 9), *row("k")]
    *frames, now = timeline([*row(SHOWN), *HELD, deck("k")], [*piles, *HELD, *row("k")], laid)
    assert not is_swept(frames, now)


def test_a_flip_scatters_the_cards_and_a_drag_does_not():
    rng = Random(0)
    scattered = [at(complex(rng.uniform(-9, 9), rng.uniform(-9, 9)), card) for card in SHOWN.split()]
    assert is_flipped(*timeline(row(SHOWN), scattered)[1:])
    assert not is_flipped(*timeline(row(SHOWN), row(SHOWN, 4j))[1:])


def test_a_loaded_table_goes_on_from_the_frame_that_is_most_like_it():
    frames = timeline(*([*row(SHOWN[: 2 * count]), *HELD] for count in (1, 3, 6)))
    assert rewound_to(frames, frames[2].table) == (1, 2)
    assert rewound_to(frames, TableState((*row("a b c d"), *HELD)))[1] == 2
    assert rewound_to(frames, TableState((*row("f e d"), *hand("White", "i j")))) is None


def test_a_card_is_a_players_from_the_draw_until_it_is_back_in_the_deck():
    tables = [deck("a b c")], [deck("a b"), *hand("Red", "c")], [deck("a b"), deck("c", 3)], [deck("c a b")]
    hands = Hands(timeline(*tables), 0)
    assert [hands.owner("c", frame) for frame in (1, 2, 3, 4)] == [None, "Red", "Red", None]


@pytest.mark.parametrize(("point", "owner"), [(-7j, "White"), (-5j, None), (7j, None)])
def test_a_draw_that_falls_short_of_a_hand_in_use_is_that_hands(point, owner):
    held = hand("White", "d")
    frames = timeline([deck("a b c"), *held], [deck("a b"), deck("c", point), *held])
    assert Hands(frames, 0).owner("c", 2) == owner


def test_a_draw_that_is_put_down_on_the_way_dates_from_when_it_left_the_deck():
    frames = timeline([deck("a b c")], [deck("a b"), deck("c", 0)], [deck("a b"), *hand("Red", "c")])
    assert Hands(frames, 0).owned("Red", 3) == {"c": 2}


@pytest.mark.parametrize(("moved", "owner"), [("a", "Blue"), ("a b", "White")])
def test_a_player_is_followed_to_the_chair_that_most_of_the_hand_goes_to(moved, owner):
    left = " ".join(card for card in "abc" if card not in moved)
    frames = timeline(
        hand("White", "a b c"),
        [*hand("White", "b c"), *hand("Blue", "a")],
        [*hand("White", left), *hand("Blue", moved)],
    )
    assert Hands(frames, 1).owner("a", 3) == owner


def test_a_person_who_changes_colour_draws_as_the_same_player():
    people = [{"White": Person("south")}, {"Blue": Person("south")}]
    tables = [deck("b c"), *hand("White", "a")], [deck("b"), *hand("White", "a"), *hand("Blue", "c")]
    hands = Hands(timeline(*tables, people=people), 1)
    assert (hands.owned("White", 2), hands.chair("White", 2)) == ({"a": 1, "c": 2}, "Blue")


def test_a_copy_stays_where_it_is_if_it_can():
    frames = timeline([at(0, "a"), at(5, "a")], [at(5, "a"), at(10, "a")])
    assert (frames[2].point("a"), frames[2].point("a#2")) == (10, 5)


def test_a_copy_goes_from_the_deck_to_a_hand_rather_than_from_the_table():
    frames = timeline([at(0, "a"), deck("b a")], [at(9, "a"), deck("b"), *hand("Red", "a")])
    assert frames[2].point(next(card for card in ("a", "a#2") if frames[1].point(card) == 0)) == 9


def test_a_copy_that_is_lifted_just_as_the_other_is_put_down_stays_itself():
    before = [at(0, "a", guid="1"), at(-7 - 16j, "a", guid="2", carried=True)]
    frames = timeline(
        [at(0, "a", guid="1")], before, [at(0, "a", guid="1", carried=True), at(12, "a", guid="3")]
    )
    assert (frames[3].carried, frames[3].point("a#2")) == ({"a"}, 12)


def test_a_copy_that_is_put_back_just_as_the_other_is_put_down_stays_itself():
    lifted = [at(0, "a", guid="1", carried=True), at(16j, "a", guid="2", carried=True)]
    frames = timeline([at(0, "a", guid="1")], lifted, [at(0, "a", guid="1"), at(-2 - 2j, "a", guid="3")])
    assert (frames[3].point("a"), frames[3].point("a#2")) == (0, -2 - 2j)
