"""A game with no rules on its way through the bridge: live, stored, checked, scored, and entered by hand."""

import json

import pytest

from engine.games import REGISTRY, spec_of
from tests.any_game import hand_moves, play_any_game
from tests.samples import EXPECTED, TIDY, snapshots, write_capture
from tests.sim.fake_tts.tables import deck, piece, save_with
from tts_bridge.library.files.capture import Capture


@pytest.fixture(scope="module")
def played():
    save = save_with(deck([f"card {n}" for n in range(40)]), piece("Die_6", 12)) | {"SaveName": "Rummy"}
    return play_any_game(save, seed=1, turns=20)


def stored(bridge):
    (path,) = bridge.folder.captures.iterdir()
    return path


def checked(cli, path):
    result = cli("check", "--json", path)
    assert result.status == 0, result.err
    return json.loads(result.out)["games"]


def test_live_play_a_restart_and_the_stored_capture_tell_one_game(bridge, played, cli):
    *running, end = played.snapshots
    bridge.play(running[:15])
    bridge.restart()
    bridge.play(running[15:])
    (log,) = bridge.logs()
    assert bridge.beat(running[-1]).status == f"Recording with no rules. Moves so far: {len(log.moves)}"
    assert {card for move in log.moves if move.verb == "draw" for card in move.cards} == {None}
    assert f"/games/{log.id}" in bridge.post(end).status
    (log,) = bridge.logs()
    assert (log.game, log.title, log.status, log.score) == ("any", "Rummy", "finished", None)
    assert hand_moves(log) == played.moves
    assert checked(cli, stored(bridge)) == checked(cli, bridge.folder.log_path(log.id))


def test_check_gives_each_moves_cards_and_null_for_hidden_ones(played, cli, tmp_path):
    (running,) = checked(cli, write_capture(tmp_path / "a.jsonl", played.snapshots[:-1]))
    (ended,) = checked(cli, write_capture(tmp_path / "b.jsonl", played.snapshots))
    first = played.moves[0]
    assert (running["game"], running["finished"], ended["finished"]) == ("any", False, True)
    assert running["moves"][1] == {"seat": first.seat, "move": "draw ? ? ?", "cards": [None] * 3, "count": 3}
    assert ended["moves"][1]["cards"][0] == {"id": 100 + first.slot, "name": first.name}


def test_the_capture_is_stored_compactly_and_read_back_whole_in_any_order_of_arrival(bridge, played):
    bridge.add(played.snapshots[20:])
    bridge.add(played.snapshots[:20])
    path = stored(bridge)
    assert list(Capture(path, path.parent).read()) == played.snapshots
    assert 3 * path.stat().st_size < len(json.dumps(played.snapshots, separators=(",", ":")))
    assert hand_moves(*bridge.logs()) == played.moves


def test_a_damaged_line_of_the_compact_capture_yields_no_wrong_snapshot(bridge, played):
    bridge.add(played.snapshots)
    lines = stored(bridge).read_bytes().splitlines(keepends=True)
    stored(bridge).write_bytes(b"".join(lines[:2] + lines[4:]))
    read = list(Capture(stored(bridge), bridge.folder.scratch).read())
    assert read[:2] == played.snapshots[:2] and len(read) < len(played.snapshots) - 2
    assert all(snapshot in played.snapshots for snapshot in read)


def test_the_host_ends_it_from_its_page_and_types_the_result(bridge, played, cli):
    (log,) = bridge.add(played.snapshots[:-1]).logs
    first, second = log.seats
    assert hand_moves(bridge.correct(log.id, "finish")) == played.moves
    assert bridge.correct(log.id, "score", scores={first: 3, second: 9}).score.winners == (second,)
    assert bridge.correct(log.id, "winners", winners=[first]).score.winners == (first,)
    records = json.loads(cli("stats", "--json", "--data", bridge.folder.root).out)
    assert "Rummy" in json.dumps(records)
    path = bridge.folder.log_path(log.id)
    assert checked(cli, path)[0]["scores"] == {first: 3, second: 9}
    path.write_text(path.read_text("utf-8").replace(f'"{second}": 9', f'"{second}": 1', 1), "utf-8")
    assert "not the one that the host typed" in cli("check", path).err


@pytest.fixture
def uninstall_parade(monkeypatch):
    spec_of("parade")

    def uninstall():
        monkeypatch.setattr(REGISTRY, "_specs", {"pushman": spec_of("pushman")})

    return uninstall


def test_a_game_that_is_not_installed_is_recorded_and_judged_once_it_is(
    bridge, uninstall_parade, monkeypatch
):
    uninstall_parade()
    (early,) = bridge.add(snapshots(TIDY)).logs
    assert (early.game, early.missing_game) == ("any", "parade")
    assert '"parade" is not installed' in bridge.beat(snapshots(TIDY)[-1]).status
    bridge.add(snapshots(TIDY, table="later", game="any")[:9])
    monkeypatch.undo()
    bridge.restart()
    judged = next(log for log in bridge.logs() if log.table == early.table)
    assert (len(bridge.logs()), judged.id) == (2, early.id)
    assert judged.score.totals == EXPECTED[TIDY.name]["games"][0]["scores"]


def test_a_judged_game_stays_as_it_is_when_its_game_is_uninstalled(bridge, uninstall_parade):
    (log,) = bridge.add(snapshots(TIDY)).logs
    before = bridge.folder.log_path(log.id).read_bytes()
    uninstall_parade()
    bridge.restart()
    assert [path.read_bytes() for path in bridge.folder.log_paths()] == [before]


def enter(cli, bridge, *arguments):
    return cli("enter", *arguments, "--data", bridge.folder.root)


def test_a_game_is_entered_by_hand_under_any_name_or_as_an_installed_game(cli, bridge):
    enter(
        cli, bridge, "고스톱", "--player", "Ann", "--player", "Bo", "--winner", "bo", "--date", "2020-02-03"
    )
    enter(cli, bridge, "퍼레이드", "--player", "Ann=12", "--player", "Bo=30")
    first, second = bridge.logs()
    assert (first.game_name, first.started.year, first.score.winners) == ("고스톱", 2020, (first.seats[1],))
    assert (second.game, second.by_hand, second.score.winners) == ("parade", True, (second.seats[0],))
    amended = bridge.correct(second.id, "score", scores={second.seats[0]: 31})
    assert amended.score.winners == (second.seats[1],)
    assert not second.corrections and bridge.correct(second.id, "undo") == second


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["--player", "Ann=1", "--player", "Bo"], "say who won"),
        (["--player", "Ann=1", "--player", "ann=2"], 'Two players are called "Ann"'),
        (["--player", "Ann=x"], "NAME=N"),
        (["--player", "Ann", "--winner", "Cy"], '"Cy" is none of the players'),
        (["--player", "Ann=1", "--date", "2999-01-01"], "2999-01-01"),
    ],
)
def test_a_wrong_entry_is_refused_with_its_cause(cli, bridge, arguments, told):
    result = enter(cli, bridge, "Rummy", *arguments)
    assert (result.status, bridge.logs()) == (2, []) and told in result.err


@pytest.mark.parametrize("command", [["review"], ["export", "--turn", "1"]])
def test_what_needs_rules_says_so(cli, bridge, played, command):
    (log,) = bridge.add(played.snapshots).logs
    result = cli(*command, bridge.folder.log_path(log.id))
    assert result.status == 2 and "recorded with no rules" in result.err
