"""A game keeps its id, and all that hangs on it, however it comes to be read."""

from datetime import timedelta

import pytest

from engine.message import Problem
from engine.secrecy import log_for
from tests.games import random_log, saved_log
from tests.samples import TIDY, snapshots
from tests.simulated.evening import play_evening
from tests.simulated.snapshots import capture_of
from tests.web.viewer.samples import cut, made_up_review, with_move
from tts_bridge.library.index import Index, digest
from tts_bridge.library.judging import TableFollower, games_in
from tts_bridge.library.replayable import flaw_in
from tts_bridge.library.reviews import Reviews
from tts_bridge.live import Recorder

GAME = snapshots(TIDY)
[WHOLE] = games_in(GAME)


def read_differently(monkeypatch, change):
    """As a later referee might."""
    log = TableFollower.log
    monkeypatch.setattr(TableFollower, "log", lambda self: (judged := log(self)) and change(judged))


def part(first, last):
    """A friend's log of some of the moves, which has its own id."""
    snapshots = [each for each in GAME if first <= each["seq"] <= last]
    return next(games_in(snapshots)).model_copy(update={"id": f"from-{first}"})


def test_a_void_outlasts_the_rest_of_the_capture_and_can_be_taken_back(bridge):
    [half] = bridge.add(GAME[45:]).logs
    bridge.correct(half.id, "void")
    bridge.add(GAME)
    assert [(log.id, log.status, log.score, log.moves) for log in bridge.logs()] == [
        (half.id, "void", None, WHOLE.moves)
    ]
    assert bridge.correct(half.id, "restore") == WHOLE.model_copy(update={"id": half.id})


def test_when_two_games_turn_out_to_be_one_both_ids_work_and_their_corrections_merge(bridge):
    early, late = (bridge.add(part(*span)).logs[0] for span in ((1, 20), (50, 999)))
    assert early.id != late.id
    bridge.correct(early.id, "player", seat=WHOLE.seats[0], to="Zed")
    bridge.correct(late.id, "void")
    bridge.add(GAME)
    [log] = bridge.logs()
    assert (log.id, log.status, log.players[0].name, log.moves) == (early.id, "void", "Zed", WHOLE.moves)
    assert Index(bridge.folder).log(late.id) == (log, None)
    assert bridge.correct(late.id, "restore").score == WHOLE.score


def test_a_log_of_the_beginning_and_a_capture_of_the_end_make_the_whole_game(bridge):
    bridge.add(part(1, 60))
    [log] = bridge.add(GAME[40:]).logs
    assert [(move.turn, move.move) for move in log.moves] == [(move.turn, move.move) for move in WHOLE.moves]
    assert (log.started, log.joined_late, log.score, flaw_in(log)) == (
        WHOLE.started,
        False,
        WHOLE.score,
        None,
    )


def test_a_later_referee_changes_the_log_but_not_its_id_or_its_review(bridge, monkeypatch):
    [old] = bridge.add(GAME).logs
    Reviews(bridge.folder).keep(digest(old), made_up_review(old))
    later = {"id": "proposed", "started": old.started + timedelta(seconds=3)}
    read_differently(monkeypatch, lambda log: with_move(log, 5, time=1.0).model_copy(update=later))
    bridge.recorder = Recorder(bridge.folder)
    [(new, outcome)] = bridge.add(GAME).games
    assert (outcome, bridge.logs()) == ("completed", [new])
    assert (new.id, new.moves[5].time) == (old.id, 1.0)
    assert Reviews(bridge.folder).stored(digest(new)) == made_up_review(old)


def test_a_later_referee_that_finds_no_end_does_not_take_the_score_away(bridge, monkeypatch):
    bridge.add(GAME)
    read_differently(monkeypatch, lambda log: cut(log, 9, "running"))
    bridge.restart()
    assert bridge.logs() == [WHOLE]


def test_a_game_whose_capture_was_deleted_is_not_made_worse(bridge):
    bridge.add(GAME)
    bridge.folder.capture_path(WHOLE.table).unlink()
    assert bridge.add(GAME[:20]).outcome == "known"
    assert bridge.logs() == [WHOLE]


def test_of_a_log_that_would_not_replay_the_sound_part_is_stored(bridge, monkeypatch):
    read_differently(monkeypatch, lambda log: with_move(log, 7, move=log.moves[0].move))
    [log] = bridge.add(GAME).logs
    assert (log.status, log.doubtful, log.moves, flaw_in(log)) == ("unfinished", True, WHOLE.moves[:7], None)


def test_another_game_under_a_known_id_gets_an_id_of_its_own(bridge):
    ours, theirs = random_log("parade"), random_log("parade", seed=1)
    bridge.add(ours)
    for _ in range(2):
        bridge.add(theirs.model_copy(update={"id": ours.id}))
    first, second = bridge.logs()
    assert (first, second.moves) == (ours, theirs.moves)


@pytest.mark.parametrize("order", [1, -1])
def test_a_finished_game_and_its_other_ending_stay_two_games(bridge, order):
    logs = list(games_in(capture_of(play_evening("pushman", 1, ["another-ending"], players=2))))
    for log in logs[::order]:
        bridge.add(log)
    assert len(logs) == 2 and {log.id: log for log in bridge.logs()} == {log.id: log for log in logs}


def test_neither_a_void_nor_a_finished_copy_opens_the_hands_of_a_running_game(bridge):
    [running] = bridge.add(GAME[:40]).logs
    hand = f"hand:{running.seats[0]}"
    assert set(bridge.correct(running.id, "void").deal[hand]) == {"?"}
    assert set(bridge.add(log_for(None, WHOLE)).logs[0].deal[hand]) == {"?"}
    assert WHOLE.deal["deck"][-1] not in "".join(
        path.read_text("utf-8") for path in bridge.folder.root.glob("records/*")
    )


def test_a_damaged_record_is_set_aside_and_the_game_goes_on_from_its_log(bridge):
    log = bridge.add(random_log("parade")).logs[0]
    void = bridge.correct(log.id, "void")
    next(bridge.folder.root.glob("records/*")).write_text("{", "utf-8")
    bridge.restart()
    assert bridge.add(log).logs == [void]
    assert "set aside" in bridge.told[0]


def test_a_log_that_is_cut_short_is_neither_corrected_nor_overwritten(bridge):
    path = saved_log(bridge.folder, log := random_log("parade"))
    path.write_bytes(torn := path.read_bytes()[:-3000])
    with pytest.raises(Problem) as refusal:
        bridge.correct(log.id, "void")
    assert (refusal.value.message.key, path.read_bytes()) == ("records-damaged", torn)
    assert bridge.add(log).logs == bridge.logs() == [log]
