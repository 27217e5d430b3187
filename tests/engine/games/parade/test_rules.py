"""Each sentence of Parade's rules."""

import pytest

from engine import IllegalMove, State, find_game
from engine.cards import colour

PARADE = find_game("parade")
SEATS = ("A", "B", "C")
FIVE_COLOURS = "yellow-9 purple-9 black-9 blue-9 red-9"


def table(seats=SEATS, options=(), due="A", **places):
    hands = {f"hand:{seat}": ("green-7", "green-8", "green-9", "green-10", "black-10") for seat in seats}
    laid = {place.replace("_", ":"): tuple(cards.split()) for place, cards in places.items()}
    return State(seats, frozenset(options), {**hands, "deck": ("red-1", "red-2", "red-3"), **laid}, {}, due)


def score(*collections, options=()):
    seats = SEATS[: len(collections)]
    return PARADE.score(
        table(seats, options, **{f"area_{s}": c for s, c in zip(seats, collections, strict=True)})
    )


def test_there_are_six_colours_from_0_to_10():
    assert (len(set(PARADE.cards)), len(set(map(colour, PARADE.cards))), PARADE.players) == (
        66,
        6,
        range(2, 7),
    )


def test_the_set_up_is_five_cards_each_and_six_in_the_parade():
    state = PARADE.deal(SEATS)
    assert [len(state.at(place)) for place in ("hand:A", "hand:C", "parade", "deck")] == [5, 5, 6, 45]


def test_anyone_may_start_and_play_goes_clockwise():
    state = PARADE.deal(SEATS)
    assert all(PARADE.legal_moves(state, seat) for seat in SEATS)
    state = PARADE.play(state, "C", PARADE.legal_moves(state, "C")[0])
    assert [seat for seat in SEATS if PARADE.legal_moves(state, seat)] == ["A"]


@pytest.mark.parametrize(
    ("card", "parade", "taken"),
    [
        ("blue-2", "red-2 red-3 blue-9 red-0 blue-1", "red-2 blue-9"),
        ("blue-0", "red-0 red-1 blue-5", "red-0 blue-5"),
        ("blue-3", "blue-1 red-0 red-1", ""),
        ("blue-3", "blue-1 red-0 red-1 red-2", "blue-1"),
    ],
)
def test_beyond_the_safe_cards_it_takes_its_colour_and_all_up_to_its_value(card, parade, taken):
    state = PARADE.play(table(parade=parade, hand_A=card), "A", f"play {card}")
    assert state.at("area:A") == tuple(taken.split())
    assert state.at("parade") == (*(each for each in parade.split() if each not in taken.split()), card)


def test_the_player_draws_back_to_five():
    state = PARADE.play(table(), "A", "play green-7")
    assert (state.hand("A")[-1], len(state.hand("A")), state.last_turns) == ("red-1", 5, None)


@pytest.mark.parametrize(
    "trigger", [{"deck": "red-1"}, {"area_A": FIVE_COLOURS, "parade": "green-0 " + "red-10 " * 7}]
)
def test_in_the_last_round_everyone_plays_without_drawing_and_the_trigger_last(trigger):
    state = PARADE.play(table(**trigger), "A", "play green-7")
    assert len(state.hand("A")) == 5
    for seat in "BCA":
        assert state.due == seat
        state = PARADE.play(state, seat, "play green-10")
        assert len(state.hand(seat)) == 4
    assert (state.due, state.over) == (None, False)


def test_a_second_trigger_changes_nothing():
    state = table(deck="red-1", area_B=FIVE_COLOURS, parade="green-0 " + "red-10 " * 6)
    state = PARADE.play(PARADE.play(state, "A", "play black-10"), "B", "play green-7")
    assert (state.at("area:B")[-1], state.last_turns) == ("green-0", {"C", "A"})


def test_two_cards_are_kept_in_secret_and_revealed_together():
    state = table(
        seats=("A", "B"), due=None, hand_A="red-4 red-5 red-6 red-7", hand_B="blue-4 blue-5 blue-6 blue-7"
    )
    state = PARADE.play(state._replace(last_turns=frozenset()), "B", "keep blue-4 blue-7")
    assert (state.at("area:B"), state.at("discard")) == ((), ("blue-5", "blue-6"))
    state = PARADE.play(state, "A", "keep red-4 red-5")
    assert (state.at("area:A"), state.at("area:B"), state.over) == (
        ("red-4", "red-5"),
        ("blue-4", "blue-7"),
        True,
    )


@pytest.mark.parametrize(
    ("last_turns", "seat", "move", "why"),
    [
        (None, "B", "play green-7", "rules-not-your-turn"),
        (None, "A", "play red-0", "rules-not-in-hand"),
        (None, "A", "keep green-7 green-8", "parade-kept-early"),
        (None, "A", "push 1", "rules-no-such-move"),
        (frozenset(), "A", "play green-7", "parade-played-after-end"),
        (frozenset(), "A", "keep green-7", "parade-wrong-keep"),
    ],
)
def test_a_refused_move_says_why(last_turns, seat, move, why):
    with pytest.raises(IllegalMove) as refusal:
        PARADE.play(table()._replace(last_turns=last_turns), seat, move)
    assert refusal.value.message.key == why


def test_a_majority_scores_one_a_card_and_all_else_its_value():
    result = score("red-0 red-9 blue-7", "red-8 blue-1 blue-2", "")
    assert (result.totals, result.winners) == ({"A": 9, "B": 10, "C": 0}, ("C",))
    assert [(line.seat, line.item, line.points) for line in result.lines if line.leads] == [
        ("B", "blue", 2),
        ("A", "red", 2),
    ]


def test_all_who_tie_for_the_most_have_the_majority():
    assert score("red-9", "red-8", "blue-5").totals == {"A": 1, "B": 1, "C": 1}


def test_a_tie_goes_to_the_fewest_cards_and_then_is_shared():
    assert score("red-5 red-6", "red-2").winners == ("B",)
    assert score("red-5", "blue-5").winners == ("A", "B")


def test_with_two_players_the_option_asks_for_a_lead_of_two_and_the_score_names_it():
    hands, option = ("red-5 red-6 blue-3 blue-4", "red-7"), ["two_player_margin"]
    assert score(*hands).totals == {"A": 4, "B": 7}
    result = score(*hands, options=option)
    assert result.totals == {"A": 13, "B": 7}
    assert [line.why.key for line in result.lines][:2] == ["parade-score-margin", "parade-score-no-margin"]
    assert score(*hands, "", options=option).totals["A"] == 4
