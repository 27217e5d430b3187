"""How Push Man's cards may lie, on a table where nothing is marked."""

import pytest

from tests.engine.games.pushman.unmarked_table import STARTERS, UnmarkedTable
from tts_bridge.text import render


def begun(red, blue, starters=STARTERS):
    """Two plays have shown that this table's step is 1. Red is due, and holds the given cards."""
    table = UnmarkedTable(f"red-6 {red}", f"blue-6 {blue}", starters)
    table.turn("red-6", 4)
    table.turn("blue-6", -4)
    return table


def settle(table):
    """Two more plays, far from the others, after which a mistake is a violation."""
    table.turn("blue-0", -4 + 2j)
    table.turn("red-9", 4 - 2j)


def usual(first):
    return begun(f"{first} red-9 red-0", "blue-0 blue-3 blue-4")


@pytest.mark.parametrize(
    "point",
    [5, 4.6, 5.6, 4 + 0.9j, 4.7 - 0.7j, 6.6],
    ids=["straight", "tight", "loose", "round-a-corner", "askew", "far-ahead"],
)
def test_a_neighbour_lies_anywhere_near_the_end(point):
    table = usual("red-7")
    table.turn("red-7", point)
    settle(table)
    assert (table.row_of("red-7"), table.violations) == (("red-5", "red-6", "red-7"), [])


def test_a_card_at_one_rows_end_is_not_excused_by_fitting_the_next_row():
    table = usual("red-3")
    table.turn("red-3", 5)
    settle(table)
    assert table.violations == [("Red", "illegal-play", 3)]


def test_a_card_between_two_ends_goes_to_the_one_that_it_fits():
    table = usual("red-3")
    table.turn("red-3", 3.9 + 1.05j)
    settle(table)
    assert (table.row_of("red-3"), table.violations) == (("red-2", "red-3"), [])


def test_a_long_row_may_go_on_in_a_second_line():
    table = begun("red-7 red-9 red-0", "blue-8 blue-0 blue-4", STARTERS | {"red-2": 3 + 3j})
    table.turn("red-7", 5)
    table.turn("blue-8", 6)
    table.turn("red-9", 3 + 1j)
    table.turn("blue-0", 4 + 1j)
    assert table.row_of("red-5") == ("red-5", "red-6", "red-7", "blue-8", "red-9", "blue-0")


def test_a_card_behind_a_short_row_is_a_discard():
    table = usual("red-3")
    table.turn("red-3", 0.6 + 2j)
    settle(table)
    assert table.violations == [("Red", "must-play", 3)]


def test_the_far_card_of_a_run_may_be_laid_first():
    table = UnmarkedTable("red-6 red-7 red-8", "blue-6")
    for card, point in [("red-8", 6), ("red-7", 5), ("red-6", 4)]:
        table.lay(card, point)
    assert table.row_of("red-5") == ("red-5", "red-6", "red-7", "red-8")
    assert len(table.moves) == 1


@pytest.mark.parametrize(("offset", "rules"), [(0, []), (0.35, []), (0.7, []), (1, ["illegal-play"])])
def test_an_equal_covers_unless_it_clearly_lies_beside_the_end(offset, rules):
    table = usual("red-6")
    table.turn("red-6", -4 - offset)
    settle(table)
    assert [rule for _, rule, _ in table.violations] == rules
    assert table.row_of("blue-5")[1:] == ("blue-6",) * len(rules) + ("red-6",)


@pytest.mark.parametrize(("offset", "rules"), [(0, ["illegal-play"]), (0.35, ["illegal-play"]), (0.55, [])])
def test_a_neighbour_lies_beside_the_end_unless_it_clearly_covers_it(offset, rules):
    table = usual("red-7")
    table.turn("red-7", 4 + offset)
    settle(table)
    assert [rule for _, rule, _ in table.violations] == rules


@pytest.mark.parametrize(
    ("moved", "face_down"),
    [
        ({"red-6": 3}, False),
        ({"red-6": 3.55}, False),
        ({"red-5": 4}, False),
        ({"red-5": 3}, True),
        ({"red-5": 9 + 9j}, False),
        ({"red-5": 3 + 0.9j}, False),
    ],
    ids=["slid", "half-slid", "tucked-under", "turned-over", "put-away", "nudged-aside"],
)
def test_any_way_of_hiding_a_card_bears_out_a_push(moved, face_down):
    table = usual("red-push")
    table.lay("red-push", 0)
    table.move(moved, face_down)
    table.draw("Red")
    settle(table)
    assert (table.row_of("red-6"), table.violations) == (("red-6",), [])


def test_a_slide_that_came_in_one_movement_is_not_shared_by_two_pushes():
    table = begun("red-7 red-super red-0", "blue-0 blue-push blue-4")
    table.turn("red-7", 5)
    table.turn("blue-0", -4 + 2j)
    table.lay("red-super", 0)
    table.move({"red-6": 3, "red-7": 3})
    table.draw("Red")
    table.lay("blue-push", 0.5j)
    assert table.moves[4].split()[::2] == ["super", "2"]


@pytest.mark.parametrize(
    "moved",
    [
        {"red-5": 9 + 6j, "red-6": 10 + 6j, "red-7": 11 + 6j},
        {"red-6": 3.3, "red-7": 3.6},
        {"red-6": 9 + 6j, "red-7": 10 + 6j},
        {"red-7": 5.8 + 1.7j},
        {"red-2": -3 - 2j, "blue-7": 3 + 2j},
    ],
    ids=["dragged", "tightened", "split-in-two", "nudged", "two-rows-trade-places"],
)
def test_tidying_the_rows_is_nothing(moved):
    table = usual("red-7")
    table.turn("red-7", 5)
    table.move(moved)
    settle(table)
    assert (table.row_of("red-5"), table.violations) == (("red-5", "red-6", "red-7"), [])


@pytest.mark.parametrize(
    ("moved", "row", "words"),
    [
        ({"red-7": 4}, ("red-5", "red-7"), "red 7 was slid over red 6, but no push card was played"),
        ({"red-6": 9 + 9j}, ("red-5", "red-7"), "now lies elsewhere on the table"),
        ({"red-6": 4 + 2j}, ("red-5", "red-7"), "now lies elsewhere on the table"),
        ({"red-5": 4, "red-6": 3}, ("red-6", "red-5", "red-7"), "have traded places"),
    ],
)
def test_a_card_that_is_clearly_moved_is_told_and_scored_as_it_lies(moved, row, words):
    table = usual("red-7")
    table.turn("red-7", 5)
    table.move(moved)
    settle(table)
    assert (table.row_of("red-5"), table.violations) == (row, [("Red", "moved-card", 3)])
    assert words in render(table.log.violations[0].message)


def test_a_hand_that_is_put_down_before_its_player_is_no_discard():
    table = usual("red-7")
    for index, card in enumerate(list(table.hands["Blue"])):
        table.lay(card, 14j + index, face_down=True)
    table.turn("red-7", 5)
    assert [move.seat for move in table.log.moves] == ["Red", "Blue", "Red"]


def test_a_pasted_copy_is_no_starter():
    table = UnmarkedTable("red-6", "blue-6")
    table.lying.append(["red-0", 12 + 9j, False])
    table.show()
    table.turn("red-6", 4)
    assert sum(place.startswith("row") for place in table.log.deal) == 6


def test_starters_that_come_from_a_hand_are_no_plays_even_if_they_lie_close_and_fit():
    table = UnmarkedTable(
        "red-6 red-9", "blue-6 blue-0", {card: STARTERS[card] for card in STARTERS if card[-1] != "5"}
    )
    table.turn("red-9", 3 - 3.5j)
    table.turn("blue-0", -3 + 3.5j)
    table.turn("blue-6", -4 - 2j)
    assert [move.seat for move in table.log.moves] == ["Blue"]


def test_a_deck_that_is_spread_out_is_no_hand():
    table = usual("red-7")
    spread, table.decks["Blue"] = table.decks["Blue"][4:], table.decks["Blue"][:4]
    table.lying += [[card, 14j - index / 4, True] for index, card in enumerate(spread)]
    table.turn("red-7", 5)
    settle(table)
    assert table.violations == []


def test_plays_within_a_gap_are_ordered_by_where_they_lie():
    table = begun("red-7 red-9 red-0", "blue-8 blue-0 blue-4")
    table.turn("red-7", 5)
    table.turn("blue-8", 6)
    table.turn("red-9", 7)
    table.lose(6)
    table.show()
    assert table.row_of("red-5") == ("red-5", "red-6", "red-7", "blue-8", "red-9")
    assert not any(move.uncertain for move in table.log.moves)


def test_a_save_is_read_by_what_lies_together():
    table = usual("red-7")
    table.turn("red-7", 4.7 + 0.6j)
    table.turn("blue-0", -3.2 + 2j)
    rows, doubt = table.as_it_lies()
    assert {("red-5", "red-6", "red-7"), ("blue-5", "blue-6"), ("blue-0",)} < rows
    assert (len(rows), doubt) == (6, None)


@pytest.mark.parametrize("point", [3.7 + 1j, 12j], ids=["between-two-rows", "in-no-row"])
def test_a_save_whose_rows_are_not_clear_says_so(point):
    table = usual("red-7")
    table.turn("red-7", point)
    assert "not clear which cards" in render(table.as_it_lies()[1])


def test_a_card_that_covers_its_equal_does_not_tell_the_tables_step():
    east = {"red-5": 3, "red-7": 3 - 1.5j, "blue-3": 3 + 1.5j}
    table = UnmarkedTable(
        "red-1 red-6 red-0",
        "blue-2 blue-0 blue-4",
        east | {"blue-1": -3, "red-2": -3 + 1.5j, "blue-8": -3 - 2j},
    )
    table.turn("red-1", -3)
    table.turn("blue-2", -3 + 1.5j)
    table.turn("red-6", 4)
    assert table.row_of("red-6") == ("red-5", "red-6")


def test_a_card_that_was_moved_off_the_end_in_time_may_be_pushed_onto_it_again():
    table = begun("red-7 red-push red-9", "blue-0 blue-3 blue-4")
    table.turn("red-7", 4)
    table.turn("blue-0", -4 + 2j)
    table.move({"red-7": 5})
    table.move({"red-7": 4})
    table.turn("red-push", 0)
    table.turn("blue-3", 4 + 2j)
    table.turn("red-9", 4 - 2j)
    assert (table.moves[4].split()[0], table.violations) == ("push", [])


def test_a_card_that_went_back_to_the_deck_forbids_a_discard_only_from_its_next_draw():
    east = {"red-5": 3, "red-6": 3 + 2j, "red-7": 3 - 2j}
    west = {card.replace("red", "blue"): -point for card, point in east.items()}
    table = UnmarkedTable("red-4 red-0 red-1 red-2", "blue-4 blue-0 blue-1", east | west)
    table.hands["Red"][0], table.decks["Red"][0] = "red-2", "red-4"
    table.show()
    table.turn("blue-4", -4)
    table.lay("red-0", 0)
    table.draw("Red")
    del table.snapshots[-2]
    table.snapshots[-1]["seq"] -= 1
    assert table.moves[1:] == ["discard red-0"]
