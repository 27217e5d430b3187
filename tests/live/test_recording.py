"""No game is lost, and each has one log, whatever way it arrives by."""

import errno
import json
import os
from functools import cache

import pytest

from engine.message import Problem
from tests.samples import CARDS, FAULTY, NAMELESS, TIDY, snapshots, write_capture
from tts_bridge.library.files.reading import UserFile, read_card_map
from tts_bridge.library.judging import TableFollower
from tts_bridge.library.replayable import flaw_in
from tts_bridge.live import Recorder

GAME = snapshots(FAULTY)


@cache
def judged(capture):
    return list(UserFile(capture).games())


def stored(bridge):
    return [
        json.loads(line) for line in bridge.folder.capture_path(GAME[0]["table"]).read_bytes().splitlines()
    ]


def test_status_200_comes_after_the_sync(bridge, monkeypatch):
    bridge.post(GAME[0])
    synced = []
    monkeypatch.setattr(os, "fsync", lambda handle: synced.append(len(stored(bridge))))
    bridge.post(GAME[1])
    assert 2 in synced


def test_a_resend_is_dropped_but_not_another_snapshot_of_the_same_number(bridge):
    other = GAME[1] | {"players": []}
    bridge.post([GAME[0], GAME[1], GAME[0]])
    bridge.restart()
    bridge.play([GAME[1], other, other])
    assert stored(bridge) == [GAME[0], GAME[1], other]


def test_a_restart_mends_the_capture_and_carries_on(bridge):
    bridge.post(GAME[:45])
    [running] = bridge.logs()
    with bridge.folder.capture_path(GAME[0]["table"]).open("ab") as capture:
        capture.write(json.dumps(GAME[45]).encode()[:500])
    bridge.restart()
    bridge.post(GAME[45:])
    assert stored(bridge) == GAME
    assert bridge.logs() == judged(FAULTY)
    assert (running.status, running.id) == ("running", bridge.logs()[0].id)


def test_a_restart_writes_the_log_that_a_crash_prevented(bridge):
    bridge.post(GAME[:45])
    write_capture(bridge.folder.capture_path(GAME[0]["table"]), GAME)
    bridge.restart()
    assert bridge.logs() == judged(FAULTY)


def test_a_game_whose_only_play_is_taken_back_leaves_no_log(bridge):
    first_play = next(
        number for number, snapshot in enumerate(GAME) if bridge.post(snapshot) and bridge.logs()
    )
    bridge.post(GAME[0] | {"seq": first_play + 2, "time": GAME[first_play]["time"] + 1})
    assert bridge.logs() == []


@pytest.mark.parametrize("failing", [1, 2], ids=["the capture", "the log"])
def test_after_a_full_disk_the_resend_completes_the_game(bridge, monkeypatch, failing):
    bridge.post(GAME[:45])
    calls = []

    def fsync(handle):
        calls.append(handle)
        if len(calls) == failing:
            raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(Problem):
        bridge.post(GAME[45:])
    bridge.post(GAME[45:])
    assert (stored(bridge), bridge.logs()) == (GAME, judged(FAULTY))


@pytest.mark.parametrize("method", ["see", "log", "table_status", "places"])
def test_a_bug_in_the_referee_never_stops_the_recording(bridge, monkeypatch, method):
    game = snapshots(FAULTY, settings={"show_places": True})
    bridge.post(game[:45])
    with monkeypatch.context() as patch:
        patch.setattr(TableFollower, method, lambda *_: {}["red-5"])
        replies = [bridge.post(snapshot) for snapshot in game[45:47]]
    assert all("bug" in reply.status for reply in replies)
    assert bridge.logs()
    assert "red-5" not in "".join(bridge.told)
    assert ["report" in text for text in bridge.told].count(True) == 1
    assert "KeyError" in (bridge.folder.root / "referee-bug.txt").read_text("utf-8")
    bridge.post(game[47:])
    assert stored(bridge) == game
    assert bridge.logs()[-1].score == judged(FAULTY)[0].score


def test_tables_stay_apart_even_in_one_request(bridge):
    mixed = sorted(snapshots(FAULTY, table="../a") + snapshots(TIDY, table="../A"), key=lambda s: s["seq"])
    for start in range(0, len(mixed), 50):
        bridge.post(mixed[start : start + 50])
    assert {log.table: log.moves for log in bridge.logs()} == {
        "../a": judged(FAULTY)[0].moves,
        "../A": judged(TIDY)[0].moves,
    }
    assert len(list(bridge.folder.captures.iterdir())) == 2


@pytest.mark.parametrize("parts", [(GAME, GAME), (GAME[:60], GAME[30:]), (GAME[45:], GAME[:45])])
def test_the_parts_of_a_game_give_one_log_in_any_order(bridge, parts):
    bridge.post(parts[0])
    [first] = bridge.logs()
    assert (
        bridge.add(parts[1]).logs == bridge.logs() == [judged(FAULTY)[0].model_copy(update={"id": first.id})]
    )
    assert stored(bridge) == GAME


def test_an_import_beside_a_running_bridge_is_noticed(bridge, tmp_path):
    bridge.post(GAME[:40])
    Recorder(bridge.folder).take(UserFile(write_capture(tmp_path / "part", GAME[30:60])))
    bridge.post(GAME[40:])
    assert (stored(bridge), bridge.logs()) == (GAME, judged(FAULTY))


def test_games_recorded_before_the_teaching_are_judged_afterwards(bridge):
    game, card_map = snapshots(NAMELESS), read_card_map(CARDS)
    bridge.post(game)
    assert bridge.logs() == []
    assert "/teach" in bridge.beat(game[-1]).status
    assert (
        Recorder(bridge.folder).teach(card_map) == bridge.logs() == list(UserFile(NAMELESS).games([card_map]))
    )
    assert "over" in bridge.beat(game[-1]).status


def test_a_log_holds_no_steam_id(bridge):
    steam = "76561197960287930"
    bridge.post(snapshots(FAULTY, players=[player | {"id": steam} for player in GAME[0]["players"]]))
    assert steam not in bridge.folder.log_paths()[0].read_text("utf-8")


def test_a_silent_tables_violations_are_in_no_log_until_the_end(bridge):
    game = snapshots(FAULTY, settings={"announce": "silent"})
    bridge.post(game[:-12])
    [running] = bridge.logs()
    assert (running.violations, flaw_in(running)) == ((), None)
    assert bridge.correct(running.id, "void").violations == ()
    bridge.correct(running.id, "restore")
    bridge.beat(game[-13], settings={"announce": "hints"})
    assert len(bridge.logs()[0].violations) == 1
    bridge.post(game[-12:])
    assert bridge.logs() == judged(FAULTY)


def test_two_tables_with_one_id_show_no_hand_and_hear_only_their_own_game(bridge):
    start, table = GAME[0]["time"], GAME[0]["table"]
    first = [each | {"time": start + 10 * number} for number, each in enumerate(GAME)]
    second = [each | {"table": table, "time": start + 400 + n / 10} for n, each in enumerate(snapshots(TIDY))]
    bridge.post(first[:40])
    bridge.post(second[:40])
    assert {card for log in bridge.logs() for card in log.deal[f"hand:{log.seats[0]}"]} == {"?"}
    assert bridge.beat(first[39], later=5).resync
    bridge.post(first[40:42])
    assert [log.status for log in bridge.logs()] == ["running", "running"]
    assert len(bridge.recorder.tables()) == 2

    assert "is over" in bridge.post(second[40:]).say[-1].text
    assert not [line for line in bridge.post(first[42]).say if "is over" in line.text]
    bridge.restart()
    bridge.post(first[43:])
    assert [log.score for log in bridge.logs()] == [judged(FAULTY)[0].score, judged(TIDY)[0].score]
