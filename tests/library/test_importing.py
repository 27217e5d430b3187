"""What comes of each kind of file. The first seven samples are one simulated game of Push Man."""

import json
from itertools import permutations
from pathlib import Path

import pytest

from engine.message import Problem
from tests.samples import CARDS, NAMELESS, TIDY, snapshots, write_capture
from tts_bridge.library.files.reading import read_log
from tts_bridge.library.judging import TableFollower
from tts_bridge.library.replayable import flaw_in
from tts_bridge.text import render

SAMPLES = {path.name.partition(".")[0]: path for path in Path(__file__).with_name("samples").iterdir()}
ORDERS = [
    ("full-log", "first-snapshots", "last-half"),
    ("last-half", "anon-log", "no-hands-log"),
    ("no-hands-log", "full-log"),
    ("no-hands-log", "anon-capture", "full-capture", "anon-capture"),
    ("anon-capture", "last-half"),
]


def story(log):
    moves = [(move.seat, move.move, move.drew) for move in log.moves]
    hands = {place: sorted(cards) for place, cards in log.deal.items()}
    return log.players, hands, moves, [(each.rule, each.secret) for each in log.violations], log.score.totals


@pytest.mark.parametrize("names", ORDERS, ids=" ".join)
def test_the_copies_of_a_game_give_one_game_that_tells_all(bridge, names):
    ids = set()
    for name in names:
        ids |= {log.id for log in bridge.add(SAMPLES[name]).logs}
        bridge.restart()
    assert [story(log) for log in bridge.logs()] == [story(read_log(SAMPLES["full-log"]))]
    assert len(ids) == 1
    assert all(len(path.read_bytes().splitlines()) <= 90 for path in bridge.folder.captures.glob("*"))


@pytest.mark.parametrize("names", list(permutations(["clock-1", "clock-2"])))
def test_a_clock_that_goes_back_does_not_split_a_game(bridge, names):
    for name in names:
        bridge.add(SAMPLES[name])
    assert [(log.status, len(log.moves)) for log in bridge.logs()] == [("finished", 39)]


def test_a_game_that_is_left_with_one_player_replays_and_has_no_winner(bridge):
    [log] = bridge.add(SAMPLES["leave-two-players"]).logs
    assert (log.status, log.score, flaw_in(log)) == ("unfinished", None, None)


def test_two_tables_with_one_id_are_two_running_games(bridge, cli):
    assert [log.status for log in bridge.add(SAMPLES["one-id"]).logs] == ["running", "running"]
    checked = json.loads(cli("check", "--json", SAMPLES["one-id"]).out)["games"]
    assert [(game["status"], len(game["moves"])) for game in checked] == [
        (log.status, len(log.moves)) for log in bridge.logs()
    ]


def test_a_log_from_the_year_9999_is_refused(bridge):
    with pytest.raises(Problem) as refusal:
        bridge.add(SAMPLES["year-9999-log"])
    assert '"started" cannot be "9999' in render(refusal.value.message)


def test_each_file_is_told_what_came_of_it(cli, bridge, tmp_path):
    empty = write_capture(tmp_path / "deal.jsonl", snapshots(TIDY)[:1])
    half, whole = SAMPLES["last-half"], SAMPLES["full-log"]
    files = [half, whole, whole, NAMELESS, CARDS, CARDS, empty]
    lines = cli("import", "--json", *files, "--data", bridge.folder.root).out.splitlines()
    told = [(line["outcome"], len(line["logs"]), line["message"]) for line in map(json.loads, lines)]
    assert told[3][:2] == ("waiting", 0) and "no names" in told[3][2]
    assert told[:3] + told[4:] == [
        ("added", 1, "One game was added."),
        ("completed", 1, "It completed a game that was partly known."),
        ("known", 1, "One game was already known."),
        ("added", 1, "The card map was added. One game was added."),
        ("known", 1, "The card map was already known. One game was already known."),
        ("nothing", 0, "No game is recorded in it."),
    ]


def test_nothing_is_stored_of_a_capture_that_is_refused(cli, bridge, tmp_path):
    capture = [each | {"seq": seq} for seq, each in enumerate(snapshots(TIDY) * 4, 1)]
    capture[250]["objects"] = "none"
    done = cli("import", write_capture(tmp_path / "bad.jsonl", capture), "--data", bridge.folder.root)
    assert (done.status, bridge.folder.all_captures(), bridge.logs()) == (2, [], [])
    assert "Refused" in done.err and "Line 251" in " ".join(done.err.split())


def test_a_shared_replay_is_told_apart(cli, bridge, tmp_path):
    cli("replay", SAMPLES["full-log"], "--html", page := tmp_path / "replay.html")
    with pytest.raises(Problem) as refusal:
        bridge.add(page)
    assert "shared replay" in render(refusal.value.message)


def test_a_bug_in_the_referee_does_not_stop_an_import(bridge, monkeypatch):
    monkeypatch.setattr(TableFollower, "table_status", lambda self: 1 / 0)
    assert bridge.add(snapshots(TIDY)[:20]).outcome == "added"
    assert "met a bug" in bridge.told[0]
