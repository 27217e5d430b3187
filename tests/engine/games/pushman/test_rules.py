"""Each sentence of Push Man's rules, and each option."""

from collections import Counter

import pytest

from engine import IllegalMove, State, find_game

PUSHMAN = find_game("pushman")
TEAMS = {"A": "red", "B": "purple", "C": "blue", "D": "green"}


def table(row, hand="", options=(), deck="red-1 red-2 red-3", **more):
    places = {"row_1": row, "hand_A": hand, "deck_A": deck, **more}
    laid = {place.replace("_", ":"): tuple(cards.split()) for place, cards in places.items()}
    return State(tuple(TEAMS), frozenset(options), laid, TEAMS, "A")


def moves(*arguments, **keywords):
    return {str(move) for move in PUSHMAN.legal_moves(table(*arguments, **keywords), "A")}


def after(row, hand, move, **keywords):
    return " ".join(PUSHMAN.play(table(row, hand, **keywords), "A", move).at("row:1"))


def totals(row):
    return {TEAMS[seat]: points for seat, points in PUSHMAN.score(table(row)).totals.items() if points}


@pytest.mark.parametrize(
    ("players", "options", "rows", "pushes", "supers"),
    [
        (2, [], 6, 4, 0),
        (3, ["super_push"], 6, 4, 1),
        (4, [], 8, 3, 0),
        (4, ["four_pushes"], 8, 4, 0),
    ],
)
def test_the_set_up(players, options, rows, pushes, supers):
    state = PUSHMAN.deal(list(TEAMS)[:players], options)
    starters = [cards for place, cards in state.places.items() if place.startswith("row")]
    red = Counter(card for cards in state.places.values() for card in cards if card.startswith("red"))
    assert ([len(row) for row in starters], len(state.hand("A"))) == ([1] * rows, 3)
    assert (red.pop("red-push"), red.pop("red-super", 0)) == (pushes, supers)
    assert red == {f"red-{number}": 2 for number in range(10)}


def test_a_neighbour_is_laid_on_next_whoever_owns_the_end():
    assert moves("red-5", "red-4 red-6 red-8") == {"play 1 red-4", "play 1 red-6"}
    assert after("blue-5", "red-6", "play 1 red-6") == "blue-5 red-6"


def test_0_neighbours_9_and_1():
    assert moves("blue-0", "red-9 red-1 red-5") == {"play 1 red-9", "play 1 red-1"}


def test_a_cover_hides_an_opponents_end():
    assert after("blue-4 blue-5", "red-5", "play 1 red-5") == "blue-4 red-5"


def test_ones_own_card_may_be_covered_only_with_the_option():
    assert moves("red-5", "red-5") == {"discard red-5"}
    assert moves("red-5", "red-5", ["cover_own"]) == {"play 1 red-5"}


def test_both_cards_of_a_pair_stay_visible():
    assert after("blue-4", "red-5 red-5", "play 1 red-5 red-5") == "blue-4 red-5 red-5"
    assert after("blue-5", "red-5 red-5", "play 1 red-5 red-5") == "red-5 red-5"


def test_a_run_goes_up_or_down_and_may_turn_back():
    assert after("blue-5", "red-6 red-7 red-8", "play 1 red-6 red-7 red-8") == "blue-5 red-6 red-7 red-8"
    assert after("blue-5", "red-6 red-5 red-4", "play 1 red-6 red-5 red-4") == "blue-5 red-6 red-5 red-4"
    assert after("blue-5", "red-5 red-6 red-7", "play 1 red-5 red-6 red-7") == "red-5 red-6 red-7"


@pytest.mark.parametrize(("end", "run"), [("blue-7", "red-8 red-9 red-0"), ("blue-2", "red-1 red-0 red-9")])
def test_a_run_wraps_unless_the_option_forbids_it(end, run):
    assert f"play 1 {run}" in moves(end, run)
    assert f"play 1 {run}" not in moves(end, run, ["no_wrap_runs"])


def test_a_push_slides_the_end_over_the_card_before_it_whoever_owns_them():
    state = PUSHMAN.play(table("blue-3 red-4 blue-5", "red-push"), "A", "push 1")
    assert (state.at("row:1"), state.at("used")) == (("blue-3", "blue-5"), ("red-push",))


def test_a_super_push_hides_up_to_three_cards():
    row = "blue-1 blue-2 blue-3 blue-4 blue-5"
    assert moves(row, "red-super") == {"super 1 1", "super 1 2", "super 1 3"}
    assert moves("blue-1 blue-2", "red-super") == {"super 1 1"}
    assert after(row, "red-super", "super 1 3") == "blue-1 blue-5"


def test_a_discard_is_allowed_only_if_nothing_else_is():
    assert moves("blue-5", "red-0 red-push") == {"discard red-0", "discard red-push"}
    assert moves("blue-4 blue-5", "red-0 red-push") == {"push 1"}


def test_with_the_option_a_push_is_not_forced_but_a_hero_still_is():
    option = ["optional_push"]
    assert moves("blue-4 blue-5", "red-0 red-push", option) == {"push 1", "discard red-0", "discard red-push"}
    assert moves("blue-4 blue-5", "red-6 red-push", option) == {"push 1", "play 1 red-6"}


@pytest.mark.parametrize(
    ("hand", "move", "why"),
    [
        ("red-8", "play 1 red-8", "pushman-wrong-number"),
        ("red-6 red-7", "play 1 red-6 red-7", "pushman-no-group"),
        ("red-6", "play 2 red-6", "pushman-no-such-row"),
        ("red-push", "push 1", "pushman-push-reach"),
        ("red-6", "push 1", "rules-not-in-hand"),
        ("red-6", "discard red-6", "pushman-must-play"),
        ("red-push", "play 1 red-push", "rules-no-such-move"),
    ],
)
def test_a_refused_move_says_why(hand, move, why):
    with pytest.raises(IllegalMove) as refusal:
        PUSHMAN.play(table("blue-5", hand), "A", move)
    assert refusal.value.message.key == why


@pytest.mark.parametrize(
    ("options", "deck", "hand"),
    [
        ([], "red-1 red-2 red-3", "red-push red-1 red-2"),
        ([], "red-1", "red-push red-1"),
        (["three_heroes"], "red-1 red-push red-2 red-3 red-4", "red-push red-1 red-push red-2 red-3"),
    ],
)
def test_the_player_draws_back_to_three_while_the_deck_lasts(options, deck, hand):
    state = PUSHMAN.play(table("blue-5", "red-6 red-6 red-push", options, deck), "A", "play 1 red-6 red-6")
    assert (state.hand("A"), state.due) == (tuple(hand.split()), "B")


def test_the_game_ends_at_once_when_a_player_has_neither_deck_nor_hand():
    state = PUSHMAN.play(table("blue-5", "red-6", deck="", hand_B="purple-7"), "A", "play 1 red-6")
    assert (state.over, PUSHMAN.legal_moves(state, "B")) == (True, [])


def test_the_scoring_example():
    assert totals("blue-3 red-2 blue-3 purple-2 red-3") == {"blue": 13, "red": 3, "purple": 2}


def test_hidden_cards_do_not_score():
    state = PUSHMAN.play(table("blue-9", "red-9"), "A", "play 1 red-9")
    assert PUSHMAN.score(state).totals == {"A": 19, "B": 0, "C": 0, "D": 0}


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("red-0 red-0 blue-0", {"red": 10}),
        ("red-5 blue-5 purple-4 green-3", {"red": 5, "blue": 5, "purple": 14, "green": 3}),
        ("red-1 blue-1 purple-0", {"red": 1, "blue": 1, "purple": 10}),
        ("red-5 blue-5 purple-4 green-4", {"red": 5, "blue": 5, "purple": 4, "green": 4}),
        ("red-0 blue-0", {}),
    ],
)
def test_influence_with_zeros_and_ties(row, expected):
    assert totals(row) == expected


def test_the_highest_total_wins_and_a_tie_is_shared():
    assert PUSHMAN.score(table("red-5 blue-6")).winners == ("C",)
    assert PUSHMAN.score(table("red-5", row_2="blue-5")).winners == ("A", "C")


def test_a_seat_of_a_teams_colour_is_dealt_that_team():
    assert PUSHMAN.deal(["White", "Red", "Blue"]).teams == {"White": "purple", "Red": "red", "Blue": "blue"}
