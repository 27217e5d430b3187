"""What Push Man's referee settles with hindsight, and where it stops looking."""

from engine.games.pushman.judge.search import Search
from engine.referee.judge import Judge
from tests.engine.games.pushman.test_nearness import begun, settle, usual
from tests.engine.games.pushman.unmarked_table import UnmarkedTable
from tests.manual_table import ManualTable
from tests.simulated.evening import play_evening
from tests.simulated.snapshots import capture_of
from tts_bridge.library.judging import TableFollower, games_in


def test_a_later_play_shows_that_a_card_which_was_moved_far_is_still_the_rows_end():
    table = begun("red-7 red-9 red-0", "blue-0 blue-8 blue-4")
    table.turn("red-7", 5)
    table.move({"red-7": 9 + 6j})
    settle(table)
    table.turn("blue-8", 10 + 6j)
    table.turn("red-0", 5 - 2j)
    assert (table.row_of("red-5"), table.violations) == (("red-5", "red-6", "red-7", "blue-8"), [])


def test_cards_that_leave_many_rows_at_once_accuse_nobody():
    table = begun("red-3 red-9 red-0", "blue-0 blue-3 blue-4")
    table.turn("red-3", 4 + 2j)
    table.move({"red-5": 12 + 9j, "blue-5": -12 + 9j, "red-2": 12 - 9j})
    settle(table)
    assert (table.violations, table.log.doubtful) == ([], False)


def test_a_push_is_not_lost_in_a_long_fuss_before_its_slide():
    table = usual("red-push")
    table.lay("red-push", 0)
    for index in range(70):
        table.move({"blue-7": -3 - 2j + index % 2 / 10})
    table.move({"red-6": 3})
    table.draw("Red")
    settle(table)
    assert (table.row_of("red-6"), table.violations) == (("red-6",), [])


def test_a_short_hand_may_be_filled_between_a_slide_and_its_push_card():
    table = begun("red-push red-9 red-0", "blue-0 blue-3 blue-4")
    table.lay("red-9", 4 - 2j)
    table.turn("blue-0", -4 + 2j)
    table.move({"red-6": 3})
    table.draw("Red")
    table.turn("red-push", 0)
    assert (table.row_of("red-6"), table.violations) == (("red-6",), [])


def test_a_card_straight_on_from_one_end_is_not_taken_for_a_bend_in_the_next_row():
    table = begun("red-3 red-4 red-9", "blue-0 blue-3 blue-4")
    table.turn("red-3", 4 + 2j)
    table.move({"red-2": 4 + 1.3j, "red-3": 5 + 1.3j})
    table.turn("blue-0", -4 + 2j)
    table.turn("red-4", 5)
    table.turn("blue-3", 6 + 1.3j)
    table.turn("red-9", 4 - 2j)
    assert ("Red", "illegal-play", 5) in table.violations


def test_a_deck_that_lies_face_up_is_no_row():
    table = UnmarkedTable("red-6", "blue-6")
    for thing in table.snapshots[-1]["objects"]:
        thing["face_down"] = False
    rows, doubt = table.as_it_lies()
    assert (len(rows), doubt) == (6, None)


def test_push_cards_in_a_deck_that_is_spread_out_at_the_deal_are_in_the_game():
    table = UnmarkedTable("red-6", "blue-6 blue-0 blue-1 blue-2")
    spread, table.decks["Blue"] = table.decks["Blue"][1:], table.decks["Blue"][:1]
    pushes = [card for card in spread if card == "blue-push"]
    cards = [*pushes[:2], *(card for card in spread if card[-1].isdigit()), *pushes[2:]]
    table.lying += [[card, 14j - index / 4, True] for index, card in enumerate(cards)]
    table.show()
    table.turn("red-6", 4)
    assert table.log.deal["deck:Blue"].count("blue-push") == 4


def test_a_deal_that_no_snapshot_shows_is_worked_out_from_the_first_plays():
    table = usual("red-7")
    (log,) = games_in(table.snapshots[-1:])
    assert (len(log.moves), log.joined_late) == (2, False)


def readings_followed(monkeypatch):
    followed, follow = [], Search._next
    monkeypatch.setattr(Search, "_next", lambda *given: followed.append(1) or follow(*given))
    return followed


def test_a_game_with_nothing_amiss_is_read_almost_without_search(monkeypatch):
    table, followed = ManualTable("pushman"), readings_followed(monkeypatch)
    table.play(30)
    assert len(table.moves) == 30
    assert len(followed) < 45


def test_what_the_search_remembers_spares_work_and_changes_no_verdict(monkeypatch):
    evening = play_evening(
        "pushman", 3, ["take-back", "late-draw", "push-first"], ["illegal-play"], players=2
    )
    followed = readings_followed(monkeypatch)

    def logs_and_work():
        follower, logs = TableFollower(), []
        followed.clear()
        for snapshot in capture_of(evening):
            follower.see(snapshot)
            logs.append(follower.log())
        return logs, len(followed)

    remembered, work = logs_and_work()
    forgetful = property(lambda judge: {}, lambda judge, memory: None)
    monkeypatch.setattr(Judge, "memory", forgetful, raising=False)
    fresh, fresh_work = logs_and_work()
    assert remembered == fresh and len(fresh[-1].violations) == 1
    assert work < fresh_work / 2
