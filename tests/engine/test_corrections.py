import json
from datetime import UTC, datetime, timedelta

import pytest

from engine.corrections import as_recorded, corrected, require_fit
from engine.games import GAMES
from engine.message import Problem
from engine.replay import final_state, steps
from engine.secrecy import log_for
from engine.state import Move
from tests.games import random_log
from tests.web.viewer.samples import cut, missed_card, with_move
from tts_bridge.library.amending import confirmation_of, correction, fix_of, ruling_on
from tts_bridge.library.replayable import flaw_in

PARADE = GAMES["parade"]
LOG = random_log("parade", 3)
MOVES = list(steps(PARADE, LOG))
RUNNING = cut(LOG, 12, "running")


def amended(log, *corrections):
    """Each is made a second after the last. The result must pass `check`."""
    start, made = datetime(2026, 6, 1, tzinfo=UTC), []
    for number, each in enumerate(corrections):
        require_fit(log, made, each := each.model_copy(update={"made": start + timedelta(seconds=number)}))
        made.append(each)
    result = corrected(log, made)
    assert flaw_in(result) is None
    return result


def other_keep(log):
    step = list(steps(PARADE, log))[-1]
    return str(
        next(each for each in PARADE.choices(step.before, step.move.seat) if str(each) != step.move.move)
    )


def test_typed_scores_decide_the_winner_and_the_figures_still_add_up():
    loser = max(LOG.score.totals, key=LOG.score.totals.get)
    score = amended(LOG, correction("score", scores={loser: 1})).score
    assert (score.totals, score.winners) == (LOG.score.totals | {loser: 1}, (loser,))
    assert sum(line.points for line in score.lines if line.seat == loser) == 1


def test_a_tie_with_a_typed_score_is_a_shared_win():
    [winner], loser = LOG.score.winners, max(LOG.score.totals, key=LOG.score.totals.get)
    score = amended(LOG, correction("score", scores={loser: LOG.score.totals[winner]})).score
    assert set(score.winners) == {winner, loser}


def test_an_edit_that_no_correction_explains_is_refused():
    log = amended(LOG, correction("score", scores={"Red": 1}))
    other_total = log.corrections[0].model_copy(update={"scores": {"Red": 2}})
    for corrections in ((), (other_total,)):
        assert flaw_in(log.model_copy(update={"corrections": corrections})).key == "log-wrong-score"
    finished = amended(RUNNING, correction("finish"))
    assert flaw_in(finished.model_copy(update={"corrections": ()})).key == "log-not-over"


def test_a_fixed_keep_is_scored_again():
    keep = other_keep(LOG)
    log = amended(LOG, fix_of(LOG, LOG.moves[-1], keep))
    assert (log.moves[:-1], log.moves[-1].move) == (LOG.moves[:-1], keep)
    assert log.score.totals == PARADE.score(final_state(PARADE, cut(log, 99))).totals != LOG.score.totals


def test_two_plays_that_were_read_in_the_wrong_order_trade_places():
    first, later = next(
        (step, other)
        for number, step in enumerate(MOVES)
        for other in MOVES[number + 1 :]
        if other.move.turn and Move.parse(other.move.move).cards[0] in step.before.hand(step.move.seat)
    )
    moves = amended(LOG, fix_of(LOG, first.move, later.move.move)).moves
    assert (moves[first.move.turn - 1].move, moves[later.move.turn - 1].move) == (
        later.move.move,
        first.move.move,
    )


def test_corrections_find_their_move_in_a_judging_with_other_turn_numbers():
    log, _ = missed_card()
    late = log.model_copy(
        update={
            "started": log.started + timedelta(seconds=30),
            "moves": tuple(
                move.model_copy(update={"turn": move.turn - 3, "time": move.time - 30})
                for move in log.moves[3:]
            ),
            "violations": (log.violations[0].model_copy(update={"turn": log.violations[0].turn - 3}),),
        }
    )
    dismissed = amended(log, ruling_on(late, late.violations[0], dismiss=True))
    assert (dismissed.standing_violations, dismissed.corrections[0].turn) == ((), log.violations[0].turn)
    assert corrected(LOG, dismissed.corrections) == LOG


def test_a_violation_that_was_dismissed_at_the_table_can_stand_again():
    log, _ = missed_card(dismissed=True)
    assert len(amended(log, ruling_on(log, log.violations[0], dismiss=False)).standing_violations) == 1


def test_a_confirmation_holds_for_the_scores_that_were_seen():
    doubtful = LOG.model_copy(update={"doubtful": True})
    confirmed = amended(doubtful, confirmation_of(doubtful))
    judged_again = random_log("parade", 3, seed=1).model_copy(update={"doubtful": True})
    assert (confirmed.doubtful, corrected(judged_again, confirmed.corrections).doubtful) == (False, True)
    assert amended(doubtful, correction("player", seat="Red", to="Zed")).doubtful


def test_a_finish_leaves_out_later_moves_unless_they_end_the_game():
    finish = correction("finish", at=LOG.started.timestamp() + RUNNING.moves[-1].time)
    finished = amended(RUNNING, finish)
    assert finished.score.totals == PARADE.score(MOVES[11].after).totals
    assert corrected(cut(LOG, 20, "running"), finished.corrections) == finished
    assert corrected(LOG, finished.corrections) == LOG


@pytest.mark.parametrize("game", GAMES)
def test_a_log_without_hands_can_be_finished_at_any_move(game):
    log = random_log(game, 2)
    log = log.model_copy(
        update={"moves": tuple(it.model_copy(update={"face_down": not it.turn}) for it in log.moves)}
    )
    for count in (1, len(log.moves) // 2, len(log.moves) - 1):
        assert amended(log_for(None, cut(log, count, "running")), correction("finish")).score.winners


def test_a_game_that_was_voided_at_the_table_is_restored_with_its_score():
    assert amended(cut(LOG, 99, "void"), correction("restore")).score == LOG.score
    assert amended(cut(LOG, 9, "void"), correction("restore")).status == "unfinished"


def test_the_recorded_game_is_got_back_from_an_amended_log():
    log = amended(
        LOG,
        fix_of(LOG, LOG.moves[-1], other_keep(LOG)),
        correction("player", seat="Red", to="Zed"),
        correction("score", scores={"Red": 0}),
        correction("void"),
    )
    assert (len(log.corrections), as_recorded(log)) == (4, LOG)


def test_a_copy_without_hands_does_not_name_a_fixed_card_that_lay_face_down():
    log = with_move(cut(LOG, 99), -1, face_down=True)
    keep = other_keep(LOG)
    shared = log_for(None, amended(log, fix_of(log, log.moves[-1], keep)))
    assert json.loads(shared.corrections[0].model_dump_json(include={"was", "to"})) == {
        "was": "keep ? ?",
        "to": "keep ? ?",
    }


@pytest.mark.parametrize(
    ("log", "asked", "key"),
    [
        (RUNNING, correction("score", scores={"Red": 1}), "amend-not-finished"),
        (RUNNING, fix_of(LOG, LOG.moves[0], "play red-5"), "amend-still-running"),
        (LOG, correction("score", scores={"Teal": 1}), "amend-no-such-seat"),
        (LOG, correction("finish"), "amend-is-finished"),
        (LOG, correction("restore"), "amend-not-void"),
        (LOG, correction("undo"), "amend-nothing-to-undo"),
        (LOG, confirmation_of(LOG), "amend-no-doubt"),
        (LOG, fix_of(LOG, LOG.moves[0], LOG.moves[1].move), "log-bad-move"),
        (LOG, fix_of(LOG, LOG.moves[0], "dance"), "log-bad-move"),
        (LOG, correction("move", seat="Red", was="play red-99", to="play red-5"), "amend-outdated"),
        (LOG, correction("player", to="Zed"), "amend-no-such-seat"),
        (cut(LOG, 99, "void"), correction("player", seat="Red", to="Zed"), "amend-is-void"),
    ],
)
def test_a_correction_that_does_not_fit_is_refused_with_its_reason(log, asked, key):
    with pytest.raises(Problem) as refusal:
        require_fit(log, [], asked)
    assert refusal.value.message.key == key
