import re
from contextlib import ExitStack

import pytest

from engine import Message, Move
from engine.referee.default.samples import repertoire
from engine.secrecy import showable
from tests.engine.referee.default.games import EIGHTS, PLAIN, ROWS, RUMMY
from tests.engine.referee.default.table import HandTable
from tests.plugins import HEARTS, registered
from tts_bridge.text import render

SEEDS = range(2)


@pytest.fixture(autouse=True)
def games():
    with ExitStack() as stack:
        for spec in (HEARTS, PLAIN, EIGHTS, RUMMY, ROWS):
            stack.enter_context(registered(spec))
        yield


def before_a_revoke():
    """The second player of a trick is due, and can follow suit or not."""
    table = HandTable(HEARTS).play(8)
    return table.play(until=lambda: len(table.state.at("trick")) == 1 and table.refused())


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("zones", [True, False])
@pytest.mark.parametrize("spec", [HEARTS, PLAIN, RUMMY], ids=lambda spec: spec.id)
def test_a_tidy_game_is_followed_with_and_without_zones(spec, zones, seed):
    assert HandTable(spec, seed=seed, zones=zones).play().is_wholly_right()


@pytest.mark.parametrize("seed", SEEDS)
def test_the_row_is_told_by_where_the_card_lies_and_a_pass_by_who_plays_next(seed):
    assert HandTable(ROWS, 2, seed=seed).play().is_wholly_right()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_suit_that_is_only_spoken_is_guessed_and_accuses_nobody(seed):
    table = HandTable(EIGHTS, 3, seed=seed).play()
    assert (table.log.status, table.violations, table.log.doubtful) == ("finished", [], False)
    assert [Move.parse(move).cards for _, move in table.moves] == [Move.parse(m).cards for _, m in table.made]
    assert all(each.uncertain == each.spoken == each.move.startswith("name") for each in table.log.moves)


def test_cards_may_be_passed_straight_into_the_next_hand():
    table = HandTable(HEARTS)
    for _ in range(4):
        seat, move = table.choice()
        for card in move.cards:
            table.put([card], f"hand:{table.state.next_seat(seat)}")
        table.state = table.game.play(table.state, seat, move)
        table.made.append((seat, str(move)))
    assert table.play().is_wholly_right()


@pytest.mark.parametrize("at_once", [True, False])
def test_tricks_may_be_gathered_through_the_hand_and_kept_face_down(at_once):
    table = HandTable(HEARTS).play(4)
    while not table.state.over:
        seat, move = table.choice()
        trick = (*table.state.at("trick"), *move.cards)
        table.put(move.cards, "trick")
        table.state = table.game.play(table.state, seat, move)
        table.made.append((seat, str(move)))
        if len(trick) == 4:
            winner = next(each for each in table.state.seats if trick[0] in table.state.at(f"taken:{each}"))
            for cards in [trick] if at_once else [[card] for card in trick]:
                table.put(cards, f"hand:{winner}")
            table.put(trick, f"taken:{winner}", face_down=True)
    assert table.is_wholly_right()


def test_a_revoke_earns_a_hint_and_then_a_violation_in_the_rules_own_words():
    table = before_a_revoke()
    seat, (wrong,), turn = table.state.due, table.refused(), len(table.made) - 3
    table.make(seat, wrong)
    assert (table.hints, table.violations) == ([(seat, "revoke")], [])
    assert table.play(1).violations == []
    assert table.play(1).violations == [(seat, "revoke", turn)]
    assert "could follow" in render(table.log.violations[0].message)
    assert (table.play().violations, table.moves) == ([(seat, "revoke", turn)], table.made)


def test_a_revoke_that_is_mended_after_the_next_play_keeps_its_turn():
    table = before_a_revoke()
    (seat, right), (wrong,) = table.choice(), table.refused()
    table.put(wrong.cards, "trick")
    table.state = table.game.play(table.state, seat, right)
    following = table.choice()
    table.put(following[1].cards, "trick")
    table.put(wrong.cards, f"hand:{seat}")
    table.put(right.cards, "trick")
    table.state = table.game.play(table.state, *following)
    table.made += [(seat, str(right)), (following[0], str(following[1]))]
    assert table.play().is_wholly_right()


def test_jumping_in_is_one_violation_though_the_skipped_player_plays_next():
    table = HandTable(HEARTS).play(9)
    skipped = table.state.due
    jumper = table.state.next_seat(skipped)
    for seat in (jumper, skipped):
        table.make(seat, table.game.choices(table.state, seat)[0])
    assert table.play().violations == [(jumper, "out-of-turn", 6)]


def test_a_trick_that_the_wrong_player_keeps_counts_for_that_player():
    table = HandTable(HEARTS).play(31)
    trick = table.state.at("trick")
    table.make(*table.choice(), tidy=False)
    winner, thief = table.state.due, table.state.next_seat(table.state.due)
    trick = table.state.at(f"taken:{winner}")[: len(trick) + 1]
    table.arrange(table.state.transfer(trick, f"taken:{winner}", f"taken:{thief}"))
    assert table.play().violations == [(thief, "moved-card", 29)]
    assert table.log.score.totals == table.game.score(table.state).totals


@pytest.mark.parametrize(
    ("chosen", "played"), [([], "pass_right"), ([], "no_pass"), (["pass_right"], "pass_across")]
)
def test_a_group_that_plays_by_another_option_than_the_host_chose_is_followed(chosen, played):
    table = HandTable(HEARTS, options=[played])
    table.options = chosen
    assert table.play().is_wholly_right()
    assert table.log.options == {played: True}


def test_a_table_that_the_rules_cannot_explain_is_in_doubt_and_accuses_nobody():
    table = HandTable(HEARTS).play(12)
    for seat in table.state.seats[::2] * 3:
        table.make(seat, Move("play", cards=table.state.hand(seat)[:1]))
    assert (table.violations, table.log.doubtful, table.referee.verdict().is_lost) == ([], True, True)


def test_a_card_that_is_passed_face_up_is_still_passed():
    table = HandTable(HEARTS)
    seat, move = table.choice()
    table.put(move.cards[:1], f"passed:{seat}")
    table.make(seat, move)
    assert table.play().is_wholly_right()


@pytest.mark.parametrize(("surplus", "rule"), [(-1, "missed-draw"), (1, "extra-draw")])
def test_a_hand_of_the_wrong_size_is_a_hint_until_it_is_played_from(surplus, rule):
    table = HandTable(ROWS, 3).play(3)
    seat, move = table.choice()
    table.make(seat, move, surplus)
    assert table.play(1).hints == [(seat, rule)]
    assert table.play().violations == [(seat, rule, 4)]


def test_a_legal_card_in_the_wrong_row_is_a_violation():
    table = HandTable(ROWS, 2)

    def misfits():
        legal = table.game.choices(table.state, table.state.due)
        others = [move._replace(numbers=(3 - move.numbers[0],)) for move in legal if move.cards]
        return [move for move in others if move not in legal]

    seat = table.play(1).play(until=misfits).state.due
    table.make(seat, misfits()[0])
    turn = len(table.made)
    assert table.play().violations == [(seat, "illegal-play", turn)]


def test_drawing_instead_of_playing_is_a_violation():
    table = HandTable(PLAIN, 2).play(1)
    seat = table.play(until=lambda: table.choice()[1].cards).state.due
    table.make(seat, Move("draw"))
    turn = len(table.made)
    assert table.play().violations == [(seat, "illegal-play", turn)]


@pytest.mark.parametrize("spec", [HEARTS, PLAIN, RUMMY, ROWS], ids=lambda spec: spec.id)
@pytest.mark.parametrize("lost", [2, 5])
def test_lost_snapshots_accuse_nobody(spec, lost):
    table = HandTable(spec, 4 if spec is HEARTS else 2, seed=1).play(5)
    table.is_blind = True
    table.play(lost).is_blind = False
    table.look()
    assert (table.play().violations, table.log.status) == ([], "finished")
    assert table.log.doubtful or table.log.score.totals == table.game.score(table.state).totals


@pytest.mark.parametrize("missed", [2, 14])
def test_a_recording_that_begins_in_mid_game_goes_on_from_the_table(missed):
    table = HandTable(HEARTS, dealt=False)
    table.is_blind = True
    table.play(missed).is_blind = False
    table.look()
    assert (table.play().log.joined_late, table.violations) == (True, [])
    assert table.moves == table.made[missed:]
    assert table.log.score.totals == table.game.score(table.state).totals


@pytest.mark.parametrize(("moves", "statuses"), [(2, []), (20, ["unfinished"]), (99, ["finished"])])
def test_a_new_deal_is_a_new_game(moves, statuses):
    table = HandTable(HEARTS).play(moves)
    table.put(table.game.cards, "trick", face_down=True)
    table.made = []
    table.arrange(table.game.deal(table.state.seats, rng=table.rng))
    assert table.play().is_wholly_right()
    assert [(log.status, log.violations) for log in table.left] == [(status, ()) for status in statuses]


def test_hands_that_are_thrown_in_are_no_plays():
    table = HandTable(HEARTS).play(30)
    for seat in table.state.seats:
        table.put(table.state.hand(seat), "trick")
    assert (table.log.status, table.moves, table.violations) == ("running", table.made, [])
    table.press("end")
    assert table.log.score.totals == table.game.score(table.state).totals


def test_a_group_may_play_anticlockwise():
    table = HandTable(PLAIN, 3, seed=2)
    table.state = table.state._replace(seats=table.state.seats[::-1])
    assert table.play().is_wholly_right()
    order = table.log.seats
    assert order in [table.state.after(seat) for seat in order]


def test_the_host_may_take_a_player_out():
    table = HandTable(ROWS, 3).play(4)
    leaver = table.state.due
    table.press("leave", leaver)
    table.state = table.game.leave(table.state, leaver)
    assert table.play().is_wholly_right()
    assert leaver not in table.log.score.totals


@pytest.mark.parametrize("spec", [HEARTS, PLAIN, RUMMY], ids=lambda spec: spec.id)
def test_a_running_log_names_no_card_that_has_not_lain_open(spec):
    table, seen = HandTable(spec), set()
    for _ in range(14):
        seen |= {card for card, (_, face_down, hand) in table.lying.items() if not (face_down or hand)}
        seat, move = table.choice()
        if move.verb in ("play", "discard"):
            table.put(move.cards, spec.places[spec is not HEARTS].kind, face_down=True)
        if log := table.log:
            assert set(re.findall(r"[a-z]+s-\d+", showable(log).model_dump_json())) <= seen
        table.make(seat, move)
        seen.update(move.cards * (move.verb != "pass"))


def test_a_sentence_that_names_a_hidden_card_is_for_its_player_alone(monkeypatch):
    table = before_a_revoke()
    monkeypatch.setattr(
        HEARTS.rules,
        "why_illegal",
        lambda state, seat, move: Message("hearts-revoke", {"cards": state.hand(seat)}),
    )
    table.make(table.state.due, *table.refused())
    (violation,) = showable(table.play(2).log).violations
    assert (violation.message.key, violation.secret) == ("referee-illegal-move", None)
    assert table.log.violations[0].secret.key == "hearts-revoke"


def test_rules_that_fail_put_the_game_in_doubt_and_keep_its_moves(monkeypatch):
    table = HandTable(HEARTS).play(12)
    repertoire.cache_clear()
    end_turn = HEARTS.rules.end_turn
    monkeypatch.setattr(
        HEARTS.rules,
        "end_turn",
        lambda state, seat: end_turn(state, seat) if len(state.hand(seat)) > 9 else 1 / 0,
    )
    table.put(table.choice()[1].cards, "trick")
    for seat in table.state.seats:
        table.put(table.state.hand(seat)[-2:-1], "trick")
    assert table.moves[:12] == table.made
    assert "ZeroDivisionError" in render(table.log.doubt)


@pytest.mark.parametrize("is_a_turn", [True, False])
def test_a_card_that_is_taken_and_put_back_is_a_turn_only_if_the_next_player_goes_on(is_a_turn, monkeypatch):
    choices = RUMMY.rules.choices

    def any_discard(state, seat):
        return (
            [Move("discard", cards=(c,)) for c in state.hand(seat)] if state.extra else choices(state, seat)
        )

    monkeypatch.setattr(RUMMY.rules, "choices", any_discard)
    table = HandTable(RUMMY, 3).play(4)
    seat, top = table.state.due, table.state.at("pile")[:1]
    if is_a_turn:
        table.make(seat, Move("take"))
        table.make(seat, Move("discard", cards=top))
    else:
        table.put(top, f"hand:{seat}")
        table.put(top, "pile")
    assert table.play().is_wholly_right()


@pytest.mark.parametrize("spec", [HEARTS, PLAIN], ids=lambda spec: spec.id)
def test_a_deal_that_is_made_again_between_two_snapshots_is_no_move(spec):
    table = HandTable(spec)
    table.arrange(table.game.deal(table.state.seats, rng=table.rng))
    assert table.play().is_wholly_right()


def test_a_game_in_which_every_held_card_has_been_seen_is_not_taken_for_a_new_deal():
    table = HandTable(RUMMY, 3)
    for turn in range(40):
        seat = table.game.movers(table.state)[0]
        table.make(seat, Move("take") if turn % 2 == 0 else table.game.choices(table.state, seat)[0])
    assert (table.play().is_wholly_right(), table.left) == (True, [])


def test_the_first_open_card_may_be_turned_up_during_lost_snapshots():
    table = HandTable(PLAIN, dealt=False)
    deal = table.state
    table.arrange(deal.transfer(deal.at("pile"), "pile", "deck", on_top=True))
    table.gap = True
    table.arrange(deal)
    assert table.play().is_wholly_right()


def test_a_pass_that_was_begun_before_the_recording_accuses_nobody():
    table = HandTable(HEARTS, dealt=False)
    deal, (seat, move) = table.state, table.choice()
    table.arrange(deal.transfer(move.cards[:1], f"hand:{seat}", f"passed:{seat}"))
    table.state = deal
    table.make(seat, move)
    assert (table.play().violations, table.log.status) == ([], "finished")


def test_the_first_open_card_may_come_round_again_as_the_last_of_a_new_deck():
    table = HandTable(PLAIN, dealt=False)
    deal, (starter,) = table.state, table.state.at("pile")
    table.arrange(deal.transfer([starter], "pile", "deck", on_top=True))
    table.arrange(deal)
    seat = table.play(4).state.due
    table.put(table.state.at("deck"), "deck", face_down=True)
    table.lying[starter] = (20j / 7, True, "")
    table.look()
    table.put([starter], f"hand:{seat}")
    assert (table.log.deal["pile"], table.moves[:4]) == ((starter,), table.made)
