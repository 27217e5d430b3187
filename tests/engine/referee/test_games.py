"""What the referee does for every game: interruptions, gaps and the host's orders."""

from random import Random

import pytest

from engine.games import GAMES
from engine.secrecy import log_for
from tests.manual_table import ManualTable
from tts_bridge.library.judging import TableFollower, games_in


@pytest.fixture(params=GAMES)
def table(request):
    return ManualTable(request.param)


def out_of_turn(table):
    seat = table.state.after(table.state.due)[0]
    table.turn(seat, str(table.game.choices(table.state, seat)[0]))
    return seat


def deal_again(table):
    table.show(table.game.deal(table.state.seats, table.options, table.rng))


def test_a_deal_with_no_play_is_no_game(table):
    deal_again(table)
    assert (table.log, table.displaced) == (None, [])


def test_a_take_back_leaves_no_move(table):
    table.play(4)
    before, moves = table.state, table.moves
    table.play(1)
    table.show(before)
    assert table.moves == moves
    table.play()
    assert (table.log.status, table.violations) == ("finished", [])


def test_a_rewind_undoes_a_violation_too(table):
    table.play(3)
    saved, moves, name = table.state, table.moves, table.log.id
    out_of_turn(table)
    table.play(3)
    assert len(table.violations) == 1
    table.load(saved)
    assert (table.moves, table.violations) == (moves, [])
    table.play()
    assert (table.log.id, table.log.status, table.displaced) == (name, "finished", [])


def test_rewinding_into_a_finished_game_and_playing_on_makes_a_second_one(table):
    table.play(10)
    saved = table.state
    table.play()
    first = table.log
    table.load(saved)
    assert table.log == first
    table.play()
    assert table.displaced == [first]
    assert table.log.id != first.id
    assert table.log.moves[:10] == first.moves[:10] != table.log.moves[10:]
    assert table.is_scored_as_it_lies


def test_a_new_deal_leaves_the_game_unfinished(table):
    table.play(5)
    moves = table.log.moves
    deal_again(table)
    table.play(1)
    (first,) = table.displaced
    assert (first.status, first.moves, first.violations, first.score) == ("unfinished", moves, (), None)
    assert len(table.moves) == 1


def test_clearing_up_after_the_end_changes_nothing(table):
    table.play()
    log = table.log
    for place in [place for place in table.state.places if place.startswith(("row", "area", "parade"))]:
        while cards := table.state.at(place):
            table.move(cards[-1], place, "discard")
    assert table.log == log


def test_a_short_gap_is_read_as_the_plays_that_were_made(table):
    whole = ManualTable(table.game.id)
    whole.play()
    table.play(4)
    table.blind = True
    table.play(2)
    table.blind = False
    table.play()
    assert (table.moves, table.violations) == (whole.moves, [])


def test_after_a_long_gap_the_moves_are_uncertain_and_the_table_is_scored(table):
    table.play(3)
    table.blind = True
    table.play(6)
    out_of_turn(table)
    table.play(12)
    table.blind = False
    table.show()
    table.play()
    uncertain = [move.turn for move in table.log.moves if move.uncertain]
    assert (table.violations, uncertain[0]) == ([], 4)
    assert not table.log.moves[-2].uncertain
    assert table.is_scored_as_it_lies


def test_only_the_plays_first_seen_after_a_gap_are_excused(table):
    table.play(3)
    seat = out_of_turn(table)
    table.blind = True
    table.play(2)
    table.blind = False
    table.play()
    assert table.violations == [(seat, "out-of-turn", 4)]


def test_a_lost_deal_is_worked_out_from_the_table(table):
    table.play()
    (log,) = games_in(table.snapshots[2:])
    assert [move.move for move in log.moves] == [move.move for move in table.log.moves]
    assert (log.joined_late, log.violations) == (False, ())


def test_a_recording_that_starts_in_mid_game_is_refereed_from_there_on(table):
    table.play(15)
    start = len(table.snapshots)
    table.play(3)
    seat = out_of_turn(table)
    table.play()
    (log,) = games_in(table.snapshots[start - 1 :])
    assert (log.joined_late, log.score) == (True, table.log.score)
    assert [(each.seat, each.rule, each.turn) for each in log.violations] == [(seat, "out-of-turn", 4)]


@pytest.mark.parametrize("fields", [{}, {"rule": "out-of-turn", "turn": 2}])
def test_the_host_dismisses_a_violation(table, fields):
    table.play(1)
    seat = out_of_turn(table)
    table.play(2)
    table.press("dismiss", seat=seat, rule="missed-draw", turn=2)
    assert len(table.log.standing_violations) == 1
    table.press("dismiss", seat=seat, **fields)
    table.play()
    assert [violation.dismissed for violation in table.log.violations] == [True]
    assert [(each.type, each.seat, each.turn) for each in table.log.overrides] == [("dismiss", seat, 4)]
    assert list(games_in(table.snapshots)) == [table.log]


@pytest.mark.parametrize("plays", [3, 4, 5])
def test_a_seat_that_is_taken_out_is_skipped_and_gets_no_score(table, plays):
    table.play(plays)
    seat = table.state.seats[1]
    table.press("leave", seat=seat)
    table.state = table.game.leave(table.state, seat)
    table.play()
    assert (table.violations, seat in table.log.seats, seat in table.log.score.totals) == ([], True, False)
    assert not any(move.uncertain for move in table.log.moves)
    assert table.is_scored_as_it_lies


def test_the_host_ends_the_game_and_it_is_scored_as_it_lies(table):
    table.play(9)
    table.press("bookmark")
    table.press("end")
    assert table.is_scored_as_it_lies
    table.play(3)
    assert (table.log.status, len(table.moves), table.hints) == ("finished", 9, [])
    assert [(each.type, each.turn) for each in table.log.overrides] == [("bookmark", 9), ("end", 9)]


@pytest.mark.parametrize("plays", [5, 999])
def test_a_void_game_has_no_score(table, plays):
    table.play(plays)
    table.press("void")
    table.press("no such button")
    assert (table.log.status, table.log.score) == ("void", None)


def test_an_option_that_is_changed_in_mid_game_holds_for_all_of_it():
    table = ManualTable("pushman", row_1="red-5", hand_Red="red-5")
    table.turn("Red", "play 1 red-5")
    table.play(3)
    assert len(table.violations) == 1
    table.options = {"cover_own": True}
    table.show()
    assert (table.violations, table.log.options, table.log.overrides[0].type) == (
        [],
        table.options,
        "options",
    )


def test_a_log_follows_a_player_without_the_steam_id(table):
    table.play(1)
    table.show(edit=lambda snapshot: snapshot["players"].clear())
    assert [player.name for player in table.log.players] == [seat.lower() for seat in table.state.seats]
    assert len({player.id for player in table.log.players}) == 3
    assert "7656119" not in table.log.model_dump_json()


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_done_to_the_cards_the_log_replays(table, seed):
    """`ManualTable.log` replays it."""
    rng = Random(seed)
    table.play()
    capture, thrown, table.follower = table.snapshots, {}, TableFollower()
    for snapshot in capture:
        thing, other = rng.sample(snapshot["objects"], 2)
        if rng.random() < 0.15:
            where = {key: other[key] for key in ("z", "hand")} | {"x": other["x"] + rng.choice([0, 1.2, 2.4])}
            thrown[thing["x"], thing["z"]] = where | {"y": 1.5, "face_down": rng.random() < 0.5}
        thrown = thrown if rng.random() < 0.9 else {}
        objects = [each | thrown.get((each["x"], each["z"]), {}) for each in snapshot["objects"]]
        table.follower.see(snapshot | {"objects": objects})
    assert table.log.moves


@pytest.mark.parametrize(("name", "place"), [("parade", "kept:White"), ("pushman", "discard")])
def test_a_card_that_lies_face_down_at_the_deal_is_not_named(name, place):
    table = ManualTable(name, **({"deck_Red": "red-push"} if name == "pushman" else {}))
    deck = table.game.deck(table.state.seats[0])
    card = table.state.at(deck)[0]
    table.move(card, deck, place)
    table.play(1)
    assert card not in log_for(None, table.log).model_dump_json() + repr(table.follower.table_status())
