"""The referee follows people, not chairs, and games through flips, sweeps and loaded saves."""

import pytest

from engine.timeline import Person
from tests.engine.parade_table import ParadeTable

FOUR = ("White", "Red", "Green", "Blue")


def test_play_may_go_anticlockwise():
    table = ParadeTable()
    table.turns("WGR" * 2)
    assert (table.is_tidy, table.verdict.state.due) == (True, "White")


def test_a_seat_that_is_dealt_in_counts_until_its_turn_has_passed():
    table = ParadeTable(FOUR)
    table.turns("WR")
    assert set(table.log.seats) == set(FOUR)
    table.turns("BWRB")
    assert (set(table.log.seats), table.is_tidy) == ({"White", "Red", "Blue"}, True)


def test_a_card_that_passes_through_an_empty_chairs_hand_makes_no_player():
    table = ParadeTable()
    table.turns("WR")
    table.draw("Blue")
    assert "Blue" not in table.log.seats


def test_a_seat_that_was_skipped_is_reported_once_it_plays_and_only_once():
    table = ParadeTable(FOUR)
    table.turns("WRBWRBWR")
    assert table.violations == []
    table.turns("GBW")
    assert table.violations == [("Blue", "out-of-turn", 3)]


def test_a_latecomer_is_a_player_and_was_never_skipped():
    table = ParadeTable()
    table.turns("WRGWR")
    for _ in range(5):
        table.draw("Blue")
    table.turns("GBWRGB")
    assert ("Blue" in table.log.seats, table.is_tidy) == (True, True)
    assert not any(move.uncertain for move in table.log.moves)


def test_a_player_who_changes_colour_keeps_the_first():
    table = ParadeTable()
    table.turns("WRG")
    table.people["Pink"] = table.people.pop("Red")
    for card in table.hand("Red"):
        table.give(card, "Pink")
    for letter in "WRGWRG":
        table.turn("Red", chair="Pink") if letter == "R" else table.turns(letter)
    assert (table.order, table.is_tidy, len(table.log.seats)) == ("WRG" * 3, True, 3)


def test_a_player_who_has_moved_round_the_table_may_play_in_the_new_order():
    table = ParadeTable()
    table.turns("WRG")
    for card in table.hand("Red"):
        table.give(card, "Blue")
    for _ in range(2):
        table.turns("WG")
        table.turn("Red", chair="Blue")
    assert (table.order, table.is_tidy) == ("WRGWGRWGR", True)


def test_a_seat_that_changes_hands_goes_to_whoever_made_most_of_its_plays():
    table = ParadeTable()
    table.turns("WRG")
    table.people["Red"] = Person("substitute", "other")
    table.turns("WRGWRG")
    assert {player.seat: player.name for player in table.log.players}["Red"] == "substitute"


def test_a_seat_that_is_passed_over_for_good_has_left():
    table = ParadeTable()
    table.turns("WRGWRGWGW")
    table.turns("G")
    assert (table.violations, table.verdict.state.seats) == ([], ("White", "Green"))


def test_a_seat_that_is_passed_over_once_was_skipped():
    table = ParadeTable(FOUR)
    table.turns("WRGBWGBW")
    assert table.violations == [("Green", "out-of-turn", 6)]


def test_a_leavers_cards_may_go_back_into_the_deck_and_be_drawn():
    table = ParadeTable()
    table.turn("White", "blue-3")
    table.turns("RG")
    table.press("leave", "White")
    table.bury(*table.hand("White"), *table.areas["White"])
    table.areas["White"].clear()
    table.deck.reverse()
    table.finish()
    assert (table.is_tidy, set(table.log.score.totals)) == (True, {"Red", "Green"})


def test_a_game_that_is_left_with_one_player_has_no_winner():
    table = ParadeTable(("White", "Red"))
    table.turns("WRW")
    table.press("leave", "Red")
    assert (table.log.status, table.log.score) == ("unfinished", None)


def test_a_flipped_table_that_is_put_back_by_hand_is_no_move():
    table = ParadeTable()
    table.turn("White", "blue-3")
    table.turns("RG")
    tidy = dict(table.lying)
    for card in (*table.line, *table.areas["White"]):
        table.put(card, complex(table.rng.uniform(-9, 9), table.rng.uniform(-7, 7)), show=False)
    state = table.state()
    table.show(state._replace(stacks=(*state.stacks[:-1], state.stacks[-1]._replace(point=3j))))
    assert (table.verdict.is_lost, table.verdict.hints) == (True, ())
    table.lying = tidy
    table.show()
    table.turns("WRG")
    assert (table.order, table.is_tidy) == ("WRGWRG", True)


def test_hands_that_are_thrown_in_before_a_sweep_are_no_plays():
    table = ParadeTable()
    table.turns("WRGW")
    for index, card in enumerate([*table.hand("Red"), *table.hand("Green"), *table.hand("White")]):
        table.put(card, table.point(table.line[-1]) + 1 + index / 10)
    table.bury(*table.lying)
    assert (table.log.status, table.order, table.violations) == ("unfinished", "WRGW", [])


@pytest.mark.parametrize(("between", "is_resumed"), [(11, True), (13, False)])
def test_a_save_that_is_loaded_after_other_games_continues_its_own(between, is_resumed):
    table = ParadeTable()
    table.turns("WRG")
    name, saved = table.log.id, table.state()
    for seed in range(between):
        other = ParadeTable(seed=seed + 1, White="", Red="", Green="")
        other.line.reverse()
        other.close_up(lambda index, seed=seed: index + (seed + 1) * 0.25j)
        other.turns("WR")
        table.bury(*table.lying)
        for state in other.states[1:]:
            table.show(state._replace(stamp=f"{seed} {state.stamp}"))
    table.show(saved._replace(restart=True, gap=True))
    assert (table.log.id == name, table.log.status) == (is_resumed, "running")
