"""What the table is told, and when."""

import time

import pytest

from tests.samples import EXPECTED, FAULTY, TIDY, snapshots
from tts_bridge.live.announcer import QUIET
from tts_bridge.live.recorder import SILENCE

[FAULT] = EXPECTED[FAULTY.name]["games"][0]["violations"]
[TIDY_GAME] = EXPECTED[TIDY.name]["games"]


def toned(chat, tone):
    return [line for line in chat if line.tone == tone]


def until_violation(bridge, game):
    """Plays up to the snapshot that confirms it, and returns that snapshot's index."""
    return next(index for index, each in enumerate(game) if toned(bridge.post(each).say, "violation"))


def test_a_tidy_game_hears_only_its_beginning_last_round_and_result(bridge):
    game = snapshots(TIDY)
    replies = [bridge.post(each) for each in (*game[:20], game[20:-20], *game[-20:])]
    began, last_round, result = [line for reply in replies for line in reply.say]
    assert ("has begun" in began.text, "last round" in last_round.text, "wins" in result.text) == (True,) * 3
    statuses = {reply.status for reply in replies}
    assert {"south (Blue)'s turn", "north (Brown)'s turn"} <= statuses
    assert any(status.startswith("Last round") for status in statuses)
    cleared, *_, players, board = [reply.board for reply in replies if reply.board is not None]
    assert (cleared, players) == ("", "Playing\nnorth (Brown)\nsouth (Blue)")
    assert all(f"({seat}): {points}\n" in board for seat, points in TIDY_GAME["scores"].items())
    assert "most cards" in board


def test_one_private_hint_comes_before_the_one_violation(bridge):
    game = snapshots(FAULTY)
    chat = bridge.play([*game[:25], game[25:-1], game[-1]]) + list(bridge.beat(game[-1], 60).say)
    hint, violation = [line for line in chat if line.tone != "news"]
    assert (hint.tone, hint.to, violation.to) == ("hint", FAULT["seat"], None)
    assert f"turn {FAULT['turn']}" in violation.text
    assert hint.light


def test_someone_still_collecting_is_hinted_only_once_the_table_is_quiet(bridge):
    for snapshot in snapshots(TIDY):
        assert not toned(bridge.post(snapshot).say + bridge.beat(snapshot, QUIET - 1).say, "hint")
        held = any(thing.get("held_by") or thing.get("moving") for thing in snapshot["objects"])
        if toned(bridge.beat(snapshot, QUIET + 1).say, "hint"):
            assert not held
            assert not bridge.beat(snapshot, QUIET + 3).say
            return
    pytest.fail("nobody was ever hinted")


@pytest.mark.parametrize(("mode", "last"), [("violations", False), ("silent", True)])
def test_the_host_can_have_less_said(bridge, mode, last):
    game = snapshots(FAULTY, settings={"announce": mode})
    replies = [bridge.post(each) for each in (*game[:25], game[25:-1], game[-1])]
    assert not [reply for reply in replies if toned(reply.say, "hint")]
    [telling] = [reply for reply in replies if toned(reply.say, "violation")]
    assert ("over" in telling.status) == last
    assert next(reply for reply in replies if reply.dismiss) is telling


def test_a_dismissal_is_told_to_everybody_once(bridge):
    game = snapshots(FAULTY)
    index = until_violation(bridge, game)
    button = bridge.beat(game[index]).dismiss
    assert button == {"type": "dismiss", **{key: FAULT[key] for key in ("seat", "rule", "turn")}}
    game[index + 1]["events"] = [button]
    told = [line for line in bridge.play(game[index + 1 : index + 9]) if "dismissed" in line.text]
    assert [line.to for line in told] == [None]
    assert bridge.beat(game[index + 8]).dismiss is None


def test_a_change_of_options_is_announced(bridge):
    bridge.post(snapshots(TIDY)[:40])
    chat = bridge.play(snapshots(TIDY, options={"two_player_margin": True})[40:43])
    assert ["a lead of two" in line.text for line in chat].count(True) == 1


def test_a_restarted_bridge_repeats_nothing(bridge):
    game = snapshots(FAULTY)
    index = until_violation(bridge, game)
    bridge.restart()
    assert not bridge.play(game[index : index + 3])


def test_the_board_adds_up_the_evening_across_a_restart_and_a_reloaded_table(bridge):
    bridge.post(snapshots(TIDY))
    bridge.restart()
    rematch = [each | {"table": "again", "time": each["time"] + 3600} for each in snapshots(TIDY)]
    board = bridge.post(rematch).board
    [winner] = TIDY_GAME["winners"]
    assert f"({winner}): won 2 of 2, {2 * TIDY_GAME['scores'][winner]} in all" in board


def test_the_running_score_and_the_places_are_sent_when_asked_for_and_changed(bridge):
    game = snapshots(TIDY)[:60]
    plain = bridge.post(game)
    assert (plain.board.splitlines()[0], plain.places) == ("Playing", None)
    asked = {"running_score": True, "show_places": True, "language": "ko"}
    first, second = bridge.beat(game[-1], settings=asked), bridge.beat(game[-1], settings=asked)
    assert first.board.startswith("현재 점수")
    assert "parade" in [place["name"] for place in first.places]
    assert (second.board, second.places) == (None, None)
    assert bridge.beat(game[-1], settings=asked, run="reloaded").board == first.board


def test_a_name_stays_text_on_the_board(bridge):
    game = snapshots(TIDY, players=[{"seat": "Blue", "name": "[b]<i>토끼]]\n'\"\\"}])
    assert "［b］＜i＞토끼］］ '\"\\ (Blue)" in bridge.post(game).board


def test_an_unknown_table_is_asked_for_a_snapshot(bridge):
    first = snapshots(TIDY)[0]
    assert bridge.beat(first).resync
    assert not bridge.folder.captures.exists()
    assert not bridge.post(first).resync


def test_a_table_of_another_game_says_what_is_missing_and_accuses_nobody(bridge):
    waiting = bridge.post(snapshots(TIDY, table="right")[0]).status
    replies = [bridge.post(snapshot) for snapshot in snapshots(TIDY, game="pushman")[:40]]
    assert replies[-1].status != waiting
    assert not any(reply.say for reply in replies)


def test_the_host_is_warned_once_of_a_table_that_falls_silent(bridge, monkeypatch):
    game, now = snapshots(TIDY)[:40], time.time()
    bridge.post(game)
    bridge.recorder.warn_of_silent_tables()
    bridge.told.clear()
    monkeypatch.setattr(time, "time", lambda: now + SILENCE + 60)
    bridge.recorder.warn_of_silent_tables()
    bridge.recorder.warn_of_silent_tables()
    bridge.post(game)
    bridge.recorder.warn_of_silent_tables()
    silent, back = bridge.told
    assert ("fallen silent" in silent, "is back" in back) == (True, True)


def test_the_evening_keeps_apart_those_who_share_an_account(bridge):
    seats = TIDY_GAME["scores"]
    game = snapshots(
        TIDY, players=[{"seat": seat, "name": f"Guest {seat}", "id": "hotseat"} for seat in seats]
    )
    bridge.post(game)
    board = bridge.post([each | {"table": "again", "time": each["time"] + 3600} for each in game]).board
    for seat, points in seats.items():
        assert f"({seat}): won {2 * (seat in TIDY_GAME['winners'])} of 2, {2 * points} in all" in board
