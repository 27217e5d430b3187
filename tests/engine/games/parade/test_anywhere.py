"""Parade with no zones, and its cards laid anywhere: what is followed, and what is still caught."""

from cmath import rect

import pytest

from engine.timeline import Stack
from engine.timeline.geometry import Box
from tests.engine.parade_table import DISCARDS, STEP, ParadeTable
from tts_bridge.text import render

SHAPES = {
    "two lines": lambda index: index % 5 * STEP - 6 - 1.4j * (index // 5),
    "arc": lambda index: rect(6, 2.6 - index / 5.5) - 4j,
    "squeezed": lambda index: index * 0.35 - 3,
    "staggered": lambda index: index * STEP - 6 + 0.6j * (index % 2),
}


@pytest.fixture
def table():
    return ParadeTable()


def two_more(table):
    table.turn("Red", "green-10", tidy=False)
    table.turn("Green", "black-10", tidy=False)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_parade_may_have_any_shape(table, shape):
    table.turn("White", "red-10")
    for seat in ["Red", "Green", "White"] * 4:
        table.close_up(SHAPES[shape])
        table.take(seat, *table.lay(table.hand(seat)[0], SHAPES[shape](len(table.line))))
        table.draw(seat)
    assert table.is_tidy


def test_a_parade_that_is_never_closed_up_still_shows_a_missed_card():
    table = ParadeTable(White="blue-0", Red="green-10", Green="black-10")
    table.line = ["green-2", "blue-9", "red-8", "yellow-7", "black-6", "purple-5"]
    table.lay("blue-0")
    table.draw("White")
    two_more(table)
    assert table.violations == [("White", "missed-card", 1)]
    assert render(table.log.violations[0].message).endswith("must also take blue 9.")


def test_a_missed_card_is_found_though_it_was_closed_up_with_the_others(table):
    table.lay("blue-3")
    table.take("White", "green-2")
    table.close_up()
    table.draw("White")
    two_more(table)
    assert table.violations == [("White", "missed-card", 1)]


def test_a_missed_card_that_the_next_play_takes_is_still_the_first_players():
    table = ParadeTable(Red="green-5")
    table.lay("blue-3")
    table.take("White", "blue-9")
    table.draw("White")
    table.turn("Red", "green-5")
    table.turn("Green", "black-10")
    assert (table.areas["Red"], table.violations) == (["green-2"], [("White", "missed-card", 1)])


@pytest.mark.parametrize(("aside", "expected"), [(-1j, []), (2j, []), (-3.5j, [("White", "wrong-card", 1)])])
def test_a_card_that_is_nudged_aside_has_not_been_taken(table, aside, expected):
    table.turn("White", "red-10")
    table.put("black-6", table.point("black-6") + aside)
    two_more(table)
    assert table.violations == expected


def test_cards_may_be_taken_before_the_play_is_laid(table):
    table.take("White", "green-2", "blue-9")
    table.lay("blue-3")
    table.draw("White")
    two_more(table)
    assert table.is_tidy


def test_a_play_far_from_the_parade_counts_once_its_player_draws(table):
    table.turn("White", "red-10")
    table.lay("green-10", 9 + 5j)
    assert table.order == "W"
    table.draw("Red")
    assert table.order == "WR"


def test_a_card_put_down_on_the_way_is_no_play(table):
    table.turn("White", "red-10")
    table.put("black-10", 9 + 5j)
    table.turn("Red", "green-10")
    table.give("black-10", "Green")
    table.turns("GWR")
    assert (table.order, table.is_tidy) == ("WRGWR", True)


def test_a_play_that_slips_into_the_deck_keeps_its_turn(table):
    table.turns("WR")
    card = table.line[-1]
    spot = table.point(card)
    table.bury(card)
    table.put("black-10", spot + STEP)
    table.put(card, spot)
    assert (table.order, table.violations) == ("WRG", [])


def test_two_cards_that_trade_places_are_one_moved_card(table):
    table.turn("White", "red-10")
    first, second = table.point("blue-9"), table.point("black-6")
    table.put("blue-9", second, by="Green")
    table.put("black-6", first, by="Green")
    two_more(table)
    assert table.violations == [("Green", "moved-card", 1)]
    assert table.verdict.state.at("parade")[:5] == ("green-2", "black-6", "red-8", "yellow-7", "blue-9")


def test_cards_that_trade_places_and_back_in_time_are_a_slip(table):
    table.turn("White", "red-10")
    table.put("blue-9", table.point("black-6"), show=False)
    table.put("black-6", table.point("green-2") + STEP)
    table.turn("Red", "green-10")
    table.turns("GW")
    assert table.is_tidy


def test_a_card_that_is_pushed_a_little_past_its_neighbour_keeps_its_place(table):
    table.turn("White", "red-10")
    table.put("blue-9", table.point("red-8") + 0.32)
    two_more(table)
    assert table.violations == []


def test_an_older_card_exchanged_through_the_deck_is_caught_and_not_named(table):
    table.turns("WRG")
    old = table.hand("White")[0]
    table.bury(old)
    table.draw("White")
    table.turns("WR")
    assert table.violations == [("White", "moved-card", 3)]
    assert old not in table.log.violations[0].model_dump_json()


def test_a_card_drawn_too_many_may_go_back(table):
    table.turn("White")
    table.draw("White")
    table.bury(table.hand("White")[-1])
    table.turns("RGWR")
    assert table.is_tidy


@pytest.mark.parametrize(
    ("point", "face_down", "expected"),
    [
        (-4 - 7j, False, None),
        (-4 - 7j, True, None),
        (DISCARDS, True, "out of play"),
        (-5 + 4.3j, False, "Red's collection"),
    ],
)
def test_a_collected_card_may_lie_anywhere_on_its_owners_side(point, face_down, expected):
    table = ParadeTable()
    table.turn("White", "blue-3")
    table.turns("RG")
    table.put("green-2", point, face_down)
    table.turns("WR")
    said = [render(violation.message) for violation in table.log.violations]
    assert [expected in each for each in said] == ([True] if expected else [])


@pytest.mark.parametrize(("reach", "expected"), [(0.5, [("White", "moved-card", 2)]), (0.9, [])])
def test_a_taken_card_is_a_neighbours_only_if_it_lies_on_the_neighbours_cards(reach, expected):
    table = ParadeTable(seats=("White", "Red", "Blue"), Blue="blue-3", White="red-2")
    table.turn("Blue", "blue-3")
    due = table.lay("red-2")
    table.take("White", *due, to=table.point("blue-9") - reach)
    table.draw("White")
    table.turns("RB")
    assert (len(due), table.violations) == (1, expected)


def test_many_cards_astray_at_once_put_the_game_in_doubt_and_accuse_nobody(table):
    table.turn("White", "red-10")
    table.turn("Red", "green-10")
    table.turn("Green", "black-10")
    table.turn("White", "blue-3")
    table.take("White", *table.line[:4])
    table.turns("RG", tidy=False)
    assert (table.violations, table.log.doubtful, table.verdict.is_lost) == ([], True, True)


def test_a_deck_that_is_spread_out_is_still_the_deck(table):
    table.turn("White")
    for index, card in enumerate(list(table.deck)):
        table.put(card, -14 + index / 8, face_down=True, show=False)
    table.turn("Red", draws=False)
    table.give(next(card for card, stack in table.lying.items() if stack.face_down), "Red")
    assert (len(table.verdict.state.at("deck")), table.verdict.state.last_turns) == (43, None)


def test_a_card_that_strays_from_the_deck_is_out_of_the_game(table):
    table.put(table.deck[0], DISCARDS, face_down=True)
    table.turn("White")
    assert len(table.verdict.state.at("deck")) == len(table.deck)


def keeps(table):
    return {move.seat: sorted(move.move.split()[1:]) for move in table.log.moves if move.turn is None}


@pytest.mark.parametrize("how", [{}, {"face_down": False}, {"discards": None}])
def test_the_discards_may_lie_face_down_or_up_or_stay_in_the_hand(table, how):
    table.until_the_keeps()
    kept = {seat: table.keep(seat, **how) for seat in table.seats}
    assert (table.log.status, keeps(table), table.is_tidy) == ("finished", kept, True)


def test_open_discards_are_no_keeps_while_the_keeps_lie_face_down(table):
    table.until_the_keeps()
    for seat in table.seats:
        hand = table.hand(seat)
        for card in hand[:2]:
            table.put(card, table.spot(seat, card), face_down=True)
        for card in hand[2:]:
            table.put(card, 9 + table.rng.random() + 1.5j)
    assert table.log.status == "running"
    table.press("end")
    assert all(table.lying[card].face_down for cards in keeps(table).values() for card in cards)


def test_a_keep_beside_the_parades_end_is_no_play(table):
    table.until_the_keeps()
    plays, end = len(table.log.moves), table.point(table.line[-1])
    for index, card in enumerate(table.areas["White"]):
        table.put(card, end + 3 - (1.2 + index / 4) * 1j, show=False)
    table.keep("White", kept=[end + 2.5 - 0.5j, end + 3.5 - 0.5j])
    table.keep("Red")
    table.keep("Green")
    assert (len(table.log.moves), table.violations) == (plays + 3, [])


@pytest.mark.parametrize("is_collected", [True, False])
def test_a_third_card_shown_in_front_of_the_collection_is_kept_too(table, is_collected):
    table.until_the_keeps()
    if not is_collected:
        for index, card in enumerate(table.areas["White"]):
            table.put(card, -3 - 8j + index / 10, show=False)
    third = table.hand("White")[2]
    table.put(third, 4 - 2.7j if is_collected else 3 - 3.5j)
    first, second, last = table.hand("White")
    table.put(last, DISCARDS, face_down=True)
    table.put(first, table.point(table.areas["White"][0]) + 0.2j)
    table.put(second, table.point(table.areas["White"][0]) + 0.4j)
    table.keep("Red")
    table.keep("Green")
    assert [rule for _, rule, _ in table.violations] == ["wrong-keep"]


def test_a_whole_hand_shown_with_the_collection_is_in_doubt_and_no_violation(table):
    table.until_the_keeps()
    for card in table.hand("White"):
        table.put(card, table.spot("White", card))
    table.keep("Red")
    table.keep("Green")
    assert (table.log.status, table.violations) == ("finished", [])
    assert "unclear which two" in render(table.log.doubt)


def test_keeping_too_few_is_judged_only_in_a_drawn_area():
    table = ParadeTable(zones={"area:White": Box(-5j, 1, 9, 4)})
    table.until_the_keeps()
    first, *others = table.hand("White")
    table.put(first, table.spot("White", first))
    for card in others:
        table.put(card, DISCARDS, face_down=True)
    table.keep("Red")
    table.keep("Green")
    assert [(seat, rule) for seat, rule, _ in table.violations] == [("White", "wrong-keep")]


def test_the_host_has_the_table_read_again_after_the_score(table):
    table.finish()
    score, card = table.log.score, table.areas["White"].pop(0)
    table.put(card, table.point(table.areas["Red"][0]) + 0.2j)
    assert table.log.score == score
    table.press("end")
    assert card in table.verdict.state.at("area:Red")
    assert (table.log.score != score, table.violations) == (True, [])


def test_a_pasted_copy_of_a_card_changes_nothing(table):
    table.turns("WR")
    table.lying["copy"] = table.lying[table.line[0]]._replace(point=DISCARDS)
    table.turns("GWRG")
    assert (table.order, table.is_tidy) == ("WRGWRG", True)


def test_draws_may_lie_in_a_pile_before_the_hand_down_to_the_decks_last_card():
    table, pile = ParadeTable(), Stack((), -7j, face_down=True)
    for card in table.deck[:-4]:
        table.deck.remove(card)
    table.show()
    for seat in "WRGW":
        table.turns(seat, draws=seat != "W")
        if seat == "W":
            table.lying["pile"] = pile = pile._replace(cards=(*pile.cards, table.deck.pop()))
            table.show()
    assert (len(table.verdict.state.hand("White")), table.verdict.hints) == (5, [])
    assert table.verdict.state.last_turns is not None


def test_a_collected_card_in_anothers_drawn_area_has_moved_though_it_comes_back_too_late():
    table = ParadeTable(zones={"area:White": Box(-5j, 1, 9, 4), "area:Red": Box(-5 + 5j, 1, 9, 4)})
    table.turn("White", "blue-3")
    table.turns("RG")
    table.put("green-2", -9 + 6j, by="Red")
    table.turns("WR")
    table.put("green-2", table.spot("White", "green-2"))
    table.turns("GW")
    assert table.violations == [("Red", "moved-card", 3)]


def test_a_play_in_the_middle_is_not_mended_by_the_next_play_taking_the_cards_beyond_it():
    table = ParadeTable(White="red-10", Red="purple-0", Green="black-10")
    table.put("red-10", table.point("yellow-7") + 0.5)
    table.line.insert(4, "red-10")
    table.close_up()
    table.draw("White")
    table.turn("Red", "purple-0")
    table.turn("Green", "black-10")
    assert table.violations == [("White", "wrong-place", 1)]


def test_a_keep_may_lie_a_little_further_out_than_a_collection_that_is_near_the_parade(table):
    table.until_the_keeps()
    for index, card in enumerate(table.areas["White"]):
        table.put(card, index / 4 - 2.2j, show=False)
    table.keep("White", kept=[-3 - 1.3j, -2 - 1.3j])
    table.keep("Red")
    table.keep("Green")
    assert (table.log.status, table.is_tidy) == ("finished", True)


def test_a_first_play_that_waits_beside_the_wrong_end_does_not_turn_the_parade_round(table):
    table.put("blue-3", table.point("green-2") - 1.5 - 2j)
    table.turn("White", "blue-3")
    two_more(table)
    assert table.is_tidy
