"""People make one mistake at a time. Findings that cluster are withdrawn."""

from tests.engine.parade_table import ParadeTable
from tts_bridge.text import render


def test_two_mistakes_close_together_both_stand():
    table = ParadeTable()
    table.turns("WRGWRG" + "RG" + "RGWRG")
    assert (table.violations, table.log.doubtful) == (
        [("Red", "out-of-turn", 7), ("Red", "out-of-turn", 9)],
        False,
    )


def test_three_close_together_are_withdrawn_and_the_referee_picks_up_again():
    table = ParadeTable()
    table.turns("WRGWRG" + "RG" * 3 + "WR")
    assert (table.violations, table.verdict.is_lost, table.verdict.hints) == ([], True, ())
    assert "turns 7 to 11" in render(table.log.doubt)
    table.turns("GWRGWR" + "WRG")
    assert (table.violations, table.verdict.is_lost) == ([("White", "out-of-turn", 21)], False)


def test_three_that_are_far_apart_all_stand():
    table = ParadeTable()
    table.turns("WRGWRG" + "RGWRG" * 3)
    assert [turn for _, _, turn in table.violations] == [7, 12, 17]


def test_a_mistake_soon_after_the_unclear_stretch_is_not_reported():
    table = ParadeTable()
    table.turns("WRGWRG" + "RG" * 3 + "W" + "GWRGWR")
    assert table.violations == []


def test_unclear_hand_sizes_leave_the_score_beyond_doubt():
    table = ParadeTable()
    table.turns("WRG")
    table.turns("WRG", draws=False)
    table.turns("WRGWR")
    assert (table.violations, table.log.doubtful) == ([], False)
