import json

import pytest

from tests.games import random_log
from tests.samples import FAULTY, snapshots
from tts_bridge.library.anonymous import anonymous

GAME = snapshots(FAULTY)


@pytest.fixture
def run(cli, bridge):
    return lambda *arguments: cli(*arguments, "--data", bridge.folder.root)


def averages(run):
    return {
        each["player"]: each["average_score"] for each in json.loads(run("stats", "--json").out)["records"]
    }


def test_the_log_and_the_statistics_follow_a_correction_and_its_undoing(run, bridge):
    [log] = bridge.add(random_log("parade", 2)).logs
    before = averages(run)
    done = run("amend", log.id, "--score", "red=-3", "--player", "Red=Zed = Z")
    assert (done.status, averages(run)) == (0, {"토끼": before["토끼"], "Zed = Z": -3})
    assert "Red was played by Zed = Z, not Alice." in done.out
    checked = run("check", "--json", bridge.folder.log_path(log.id))
    [game] = json.loads(checked.out)["games"]
    assert (checked.status, game["winners"], len(game["amended"])) == (0, ["Red"], 2)
    assert run("amend", log.id, "--undo").status == 0
    assert (bridge.logs(), averages(run)) == ([log], before)


def test_corrections_outlast_a_new_judging_and_travel_with_the_log(run, cli, bridge, tmp_path):
    [log] = bridge.add(GAME).logs
    seat = log.seats[0]
    assert run("amend", log.id, "--dismiss", 1, "--score", f"{seat}=0", "--player", f"{seat}=Zed").status == 0
    [amended] = bridge.logs()
    bridge.folder.log_path(log.id).unlink()
    run("import", bridge.folder.captures)
    assert (bridge.logs(), amended.standing_violations) == ([amended], ())
    assert "Zed" not in anonymous(amended).model_dump_json()

    friend = tmp_path / "friend"
    cli("import", bridge.folder.log_path(log.id), FAULTY, "--data", friend)
    assert (friend / "games" / f"{log.id}.json").read_bytes() == bridge.folder.log_path(log.id).read_bytes()

    run("amend", log.id, "--undo")
    assert bridge.add(amended).logs == [log]


def test_the_table_is_told_when_its_game_is_ended_even_for_a_moment(run, bridge):
    bridge.post(GAME[:40])
    [log] = bridge.logs()
    run("amend", log.id, "--finish")
    [finished] = bridge.logs()
    assert finished.score and "?" not in finished.deal[f"hand:{log.seats[0]}"]
    run("amend", log.id, "--undo")
    ended, undone = bridge.beat(GAME[39]).say
    assert ("shows every hand" in ended.text, "took a correction back" in undone.text) == (True, True)
    assert bridge.logs() == [log]

    run("amend", log.id, "--abandon")
    assert "unfinished" in bridge.post(GAME[40:50]).status
    assert len(bridge.logs()[0].moves) == len(log.moves)


def test_a_move_is_fixed_by_its_turn_or_its_seat(run, bridge):
    [log] = bridge.add(random_log("parade", 2)).logs
    keep, fixed = log.moves[-1], " ".join(["keep", *reversed(log.moves[-1].move.split()[1:])])
    assert run("amend", log.id, "--move", f"{keep.seat}={fixed}").status == 0
    assert bridge.logs()[0].moves[-1].move == fixed


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (["--player", "Red=Zed", "--score", "Teal=1"], 'Nobody sat at "Teal"'),
        (["--score", "Red=many"], "--score SEAT=N"),
        (["--score", "Red=1", "--score", "red=2"], "two scores"),
        (["--score", "Red=99999999"], "further from 0"),
        (["--player", "Red= "], "from 1 to 100 characters"),
        (["--move", "99=play red-5"], 'no move "99"'),
        (["--move", "1=play red-99"], "red-99"),
        (["--dismiss", "1"], "no violation 1"),
        (["--undo"], "no such correction"),
        (["--undo", "--void"], "cannot go with"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(run, bridge, options, reason):
    [log] = bridge.add(random_log("parade", 2)).logs
    files = {path: path.read_bytes() for path in bridge.folder.root.glob("*/*.json")}
    done = run("amend", log.id, *options)
    assert (done.status, reason in " ".join(done.err.split())) == (2, True), done.err
    assert {path: path.read_bytes() for path in bridge.folder.root.glob("*/*.json")} == files
