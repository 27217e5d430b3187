"""Parade across gaps, and read from one frame."""

import pytest

from engine.games.parade.judge.gaps import Gap, explain
from engine.games.parade.judge.single_frame import read_table
from engine.timeline import first_frame, follow
from tests.engine.parade_table import CENTRES, STEP, ParadeTable


def blind(table, turns, **how):
    table.blind = True
    table.turns(turns, **how)
    table.blind = False
    table.show()


def moves(table):
    return [(move.seat, move.move) for move in table.log.moves]


@pytest.mark.parametrize("tidy", [True, False])
@pytest.mark.parametrize("seed", range(4))
def test_the_plays_of_a_gap_are_found_in_their_order(seed, tidy):
    whole, table = ParadeTable(seed=seed), ParadeTable(seed=seed)
    whole.turns("WRG" * 5, tidy=tidy)
    table.turns("WRG" * 2, tidy=tidy)
    blind(table, "WRGWR", tidy=tidy)
    table.turns("GWRG", tidy=tidy)
    assert (moves(table), table.is_tidy) == (moves(whole), True)


def test_a_card_that_was_played_and_taken_unseen_is_a_play():
    table = ParadeTable(White="red-10 red-1", Red="red-9 black-1", Green="red-0")
    table.turns("WR")
    table.blind = True
    table.turn("Green", table.hand("Green")[1])
    table.turn("White", "red-1")
    table.turn("Red", "black-1")
    table.turn("Green", "red-0")
    table.blind = False
    table.turns("WR")
    assert ("red-1" in table.areas["Green"], table.order, table.is_tidy) == (True, "WRGWRGWR", True)


def test_plays_out_of_turn_within_a_gap_accuse_nobody():
    table = ParadeTable()
    table.turns("WRG")
    table.blind = True
    for seat, card in (("Red", "blue-10"), ("White", "red-10"), ("Green", "yellow-10")):
        table.turn(seat, card if card in table.hand(seat) else None)
    table.blind = False
    table.show()
    table.turns("WR")
    assert (table.violations, len(table.order)) == ([], 8)
    assert sorted(table.verdict.state.at("parade")) == sorted(table.line)


def test_keeps_that_show_together_with_the_last_play_are_no_plays():
    whole, table = ParadeTable(), ParadeTable()
    whole.finish()
    *plays, last = [move for move in whole.log.moves if move.turn]
    for move in plays:
        table.turn(move.seat, draws=bool(move.drew))
    table.blind = True
    table.turn(last.seat, draws=False)
    for seat in whole.verdict.state.seats:
        table.keep(seat)
    table.blind = False
    table.show()
    assert sorted(moves(table)) == sorted(moves(whole))


@pytest.mark.parametrize(("turns", "is_late"), [("WRGW", False), ("WRGWR", True)])
def test_a_deal_that_few_plays_hide_is_worked_out(turns, is_late):
    table = ParadeTable(shown=False)
    blind(table, turns)
    table.turns(("WRG" * 4)[len(turns) : 9])
    assert (table.log.joined_late, table.order) == (is_late, "WRGWRGWRG"[5 * is_late :])
    assert table.is_tidy


def test_every_single_frame_of_a_game_can_begin_a_recording():
    whole = ParadeTable()
    whole.finish()
    for state in whole.states:
        table = ParadeTable(shown=False)
        table.blind = False
        table.show(state._replace(gap=True))
        assert not (table.log and table.violations)


def test_a_mistake_that_a_gap_hides_gets_nobody_accused_of_its_aftermath():
    table = ParadeTable(Red="green-6", Green="purple-1")
    table.blind = True
    table.lay("blue-3")
    table.take("White", "blue-9")
    table.draw("White")
    table.blind = False
    table.show()
    table.turn("Red", "green-6")
    table.turn("Green", "purple-1")
    table.turns("WRG")
    assert table.violations == []


def frame_of(table):
    return follow(first_frame(), table.state())


def test_where_nobody_was_due_the_last_mover_tells_who_played():
    table = ParadeTable()
    table.put("red-10", table.point("purple-5") + STEP, by="Green")
    gap = Gap(frame_of(table), [*table.line, "red-10"], {"red-10": None}, {}, table.seats)
    best = explain(gap, table.line, None)
    assert (best.plays, best.is_sure) == ((("Green", "red-10"),), False)


def test_a_finished_table_is_read_with_no_history():
    table = ParadeTable()
    table.finish()
    places, unclear = read_table(frame_of(table))
    assert {place: sorted(cards) for place, cards in places.items()} == {
        "parade": sorted(table.line),
        **{f"area:{seat}": sorted(table.areas[seat]) for seat in table.seats},
    }
    assert not unclear


def test_cards_midway_between_two_players_are_unclear():
    table = ParadeTable()
    table.turns("WRG")
    table.put(card := table.deck[-1], (CENTRES["Red"] + CENTRES["Green"]) / 2 - 4j + 0.2)
    assert read_table(frame_of(table)).unclear == [card]


def test_a_collection_belongs_to_the_chair_that_its_columns_face():
    table = ParadeTable(seats=("White", "Red", "Pink"))
    state = table.state()
    chairs = {**state.chairs, "Pink": state.chairs["Pink"]._replace(centre=-9 - 3j, heading=1j)}
    cards = ["yellow-1", "purple-1", "black-1", "blue-1", "red-1"]
    for index, card in enumerate(cards):
        table.put(card, -7.5 + 1.2 * index - 5j, show=False)
    places, _ = read_table(follow(first_frame(), table.state()._replace(chairs=chairs)))
    assert sorted(places["area:White"]) == sorted(cards)


@pytest.mark.parametrize(
    ("hands", "steps", "expected"),
    [
        (("White", "Red"), (1, 2), "red-10 blue-10"),
        (("White", "Red"), (2, 1), "red-10 blue-10"),
        ((None, None), (1, 2), "red-10 blue-10"),
        ((None, None), (2, 1), "blue-10 red-10"),
    ],
)
def test_the_hands_tell_the_order_of_a_gaps_plays_and_else_where_they_lie(hands, steps, expected):
    table, cards = ParadeTable(), ("red-10", "blue-10")
    for card, step in zip(cards, steps, strict=True):
        table.put(card, table.point("purple-5") + step * STEP)
    gap = Gap(frame_of(table), [*table.line, *cards], dict(zip(cards, hands, strict=True)), {}, table.seats)
    best = explain(gap, table.line, "White")
    assert (" ".join(card for _, card in best.plays), best.is_sure) == (expected, True)


def test_two_plays_that_both_lie_a_usual_step_from_the_end_have_no_sure_order():
    table, cards = ParadeTable(), ("red-10", "blue-10")
    table.put("red-10", table.point("purple-5") + 0.6)
    table.put("blue-10", table.point("purple-5") + 1.2)
    gap = Gap(frame_of(table), [*table.line, *cards], dict.fromkeys(cards), {}, table.seats)
    assert not explain(gap, table.line, "White").is_sure
