"""What the referee does for every game: interruptions, gaps and the host's orders."""

from random import Random

import pytest

from engine.games import GAMES
from engine.secrecy import log_for
from tests.manual_table import Felt
from tts_bridge.library.judging import Onlooker, games_in


@pytest.fixture(params=GAMES)
def felt(request):
    return Felt(request.param)


def out_of_turn(felt):
    seat = felt.state.after(felt.state.due)[0]
    felt.turn(seat, str(felt.game.choices(felt.state, seat)[0]))
    return seat


def deal_again(felt):
    felt.show(felt.game.deal(felt.state.seats, felt.options, felt.rng))


def test_a_deal_with_no_play_is_no_game(felt):
    deal_again(felt)
    assert (felt.log, felt.displaced) == (None, [])


def test_a_take_back_leaves_no_move(felt):
    felt.play(4)
    before, moves = felt.state, felt.moves
    felt.play(1)
    felt.show(before)
    assert felt.moves == moves
    felt.play()
    assert (felt.log.status, felt.violations) == ("finished", [])


def test_a_rewind_undoes_a_violation_too(felt):
    felt.play(3)
    saved, moves, name = felt.state, felt.moves, felt.log.id
    out_of_turn(felt)
    felt.play(3)
    assert len(felt.violations) == 1
    felt.load(saved)
    assert (felt.moves, felt.violations) == (moves, [])
    felt.play()
    assert (felt.log.id, felt.log.status, felt.displaced) == (name, "finished", [])


def test_rewinding_into_a_finished_game_and_playing_on_makes_a_second_one(felt):
    felt.play(10)
    saved = felt.state
    felt.play()
    first = felt.log
    felt.load(saved)
    assert felt.log == first
    felt.play()
    assert felt.displaced == [first]
    assert felt.log.id != first.id
    assert felt.log.moves[:10] == first.moves[:10] != felt.log.moves[10:]
    assert felt.is_scored_as_it_lies


def test_a_new_deal_leaves_the_game_unfinished(felt):
    felt.play(5)
    moves = felt.log.moves
    deal_again(felt)
    felt.play(1)
    (first,) = felt.displaced
    assert (first.status, first.moves, first.violations, first.score) == ("unfinished", moves, (), None)
    assert len(felt.moves) == 1


def test_clearing_up_after_the_end_changes_nothing(felt):
    felt.play()
    log = felt.log
    for place in [place for place in felt.state.places if place.startswith(("row", "area", "parade"))]:
        while cards := felt.state.at(place):
            felt.move(cards[-1], place, "discard")
    assert felt.log == log


def test_a_short_gap_is_read_as_the_plays_that_were_made(felt):
    whole = Felt(felt.game.id)
    whole.play()
    felt.play(4)
    felt.blind = True
    felt.play(2)
    felt.blind = False
    felt.play()
    assert (felt.moves, felt.violations) == (whole.moves, [])


def test_after_a_long_gap_the_moves_are_uncertain_and_the_table_is_scored(felt):
    felt.play(3)
    felt.blind = True
    felt.play(6)
    out_of_turn(felt)
    felt.play(12)
    felt.blind = False
    felt.show()
    felt.play()
    uncertain = [move.turn for move in felt.log.moves if move.uncertain]
    assert (felt.violations, uncertain[0]) == ([], 4)
    assert not felt.log.moves[-2].uncertain
    assert felt.is_scored_as_it_lies


def test_only_the_plays_first_seen_after_a_gap_are_excused(felt):
    felt.play(3)
    seat = out_of_turn(felt)
    felt.blind = True
    felt.play(2)
    felt.blind = False
    felt.play()
    assert felt.violations == [(seat, "out-of-turn", 4)]


def test_a_lost_deal_is_worked_out_from_the_table(felt):
    felt.play()
    (log,) = games_in(felt.snapshots[2:])
    assert [move.move for move in log.moves] == [move.move for move in felt.log.moves]
    assert (log.joined_late, log.violations) == (False, ())


def test_a_recording_that_starts_in_mid_game_is_refereed_from_there_on(felt):
    felt.play(15)
    start = len(felt.snapshots)
    felt.play(3)
    seat = out_of_turn(felt)
    felt.play()
    (log,) = games_in(felt.snapshots[start - 1 :])
    assert (log.joined_late, log.score) == (True, felt.log.score)
    assert [(each.seat, each.rule, each.turn) for each in log.violations] == [(seat, "out-of-turn", 4)]


@pytest.mark.parametrize("fields", [{}, {"rule": "out-of-turn", "turn": 2}])
def test_the_host_dismisses_a_violation(felt, fields):
    felt.play(1)
    seat = out_of_turn(felt)
    felt.play(2)
    felt.press("dismiss", seat=seat, rule="missed-draw", turn=2)
    assert len(felt.log.standing_violations) == 1
    felt.press("dismiss", seat=seat, **fields)
    felt.play()
    assert [violation.dismissed for violation in felt.log.violations] == [True]
    assert [(each.type, each.seat, each.turn) for each in felt.log.overrides] == [("dismiss", seat, 4)]
    assert list(games_in(felt.snapshots)) == [felt.log]


@pytest.mark.parametrize("plays", [3, 4, 5])
def test_a_seat_that_is_taken_out_is_skipped_and_gets_no_score(felt, plays):
    felt.play(plays)
    seat = felt.state.seats[1]
    felt.press("leave", seat=seat)
    felt.state = felt.game.leave(felt.state, seat)
    felt.play()
    assert (felt.violations, seat in felt.log.seats, seat in felt.log.score.totals) == ([], True, False)
    assert not any(move.uncertain for move in felt.log.moves)
    assert felt.is_scored_as_it_lies


def test_the_host_ends_the_game_and_it_is_scored_as_it_lies(felt):
    felt.play(9)
    felt.press("bookmark")
    felt.press("end")
    assert felt.is_scored_as_it_lies
    felt.play(3)
    assert (felt.log.status, len(felt.moves), felt.hints) == ("finished", 9, [])
    assert [(each.type, each.turn) for each in felt.log.overrides] == [("bookmark", 9), ("end", 9)]


@pytest.mark.parametrize("plays", [5, 999])
def test_a_void_game_has_no_score(felt, plays):
    felt.play(plays)
    felt.press("void")
    felt.press("no such button")
    assert (felt.log.status, felt.log.score) == ("void", None)


def test_an_option_that_is_changed_in_mid_game_holds_for_all_of_it():
    felt = Felt("pushman", row_1="red-5", hand_Red="red-5")
    felt.turn("Red", "play 1 red-5")
    felt.play(3)
    assert len(felt.violations) == 1
    felt.options = {"cover_own": True}
    felt.show()
    assert (felt.violations, felt.log.options, felt.log.overrides[0].type) == ([], felt.options, "options")


def test_a_log_follows_a_player_without_the_steam_id(felt):
    felt.play(1)
    felt.show(edit=lambda snapshot: snapshot["players"].clear())
    assert [player.name for player in felt.log.players] == [seat.lower() for seat in felt.state.seats]
    assert len({player.id for player in felt.log.players}) == 3
    assert "7656119" not in felt.log.model_dump_json()


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_done_to_the_cards_the_log_replays(felt, seed):
    """`Felt.log` replays it."""
    rng = Random(seed)
    felt.play()
    capture, thrown, felt.onlooker = felt.snapshots, {}, Onlooker()
    for snapshot in capture:
        thing, other = rng.sample(snapshot["objects"], 2)
        if rng.random() < 0.15:
            where = {key: other[key] for key in ("z", "hand")} | {"x": other["x"] + rng.choice([0, 1.2, 2.4])}
            thrown[thing["x"], thing["z"]] = where | {"y": 1.5, "face_down": rng.random() < 0.5}
        thrown = thrown if rng.random() < 0.9 else {}
        objects = [each | thrown.get((each["x"], each["z"]), {}) for each in snapshot["objects"]]
        felt.onlooker.see(snapshot | {"objects": objects})
    assert felt.log.moves


@pytest.mark.parametrize(("name", "place"), [("parade", "kept:White"), ("pushman", "discard")])
def test_a_card_that_lies_face_down_at_the_deal_is_not_named(name, place):
    felt = Felt(name, **({"deck_Red": "red-push"} if name == "pushman" else {}))
    deck = felt.game.deck(felt.state.seats[0])
    card = felt.state.at(deck)[0]
    felt.move(card, deck, place)
    felt.play(1)
    assert card not in log_for(None, felt.log).model_dump_json() + repr(felt.onlooker.outlook())
