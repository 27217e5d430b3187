"""With no bridge running, the object keeps the record, and any save gives it back."""

import json
import time

import pytest

from tests.simulated.evening import play_evening
from tests.simulated.saves import home_made_save
from tts_bridge.live.watcher import watching
from tts_bridge.sim.driver import TableDriver
from tts_bridge.sim.fake_tts import FakeTTS

EVENING = play_evening("parade", 3, ("slip",), ("missed-card",), players=6)


@pytest.fixture(scope="module")
def saves():
    """One from the middle of a game, and one from its end."""
    table = FakeTTS(home_made_save(EVENING), EVENING.names)
    taken = [table.save() for group in TableDriver(EVENING, table).play() if group is EVENING.groups[20]]
    table.wait(2)
    return [json.dumps(save, indent=2, ensure_ascii=False).encode() for save in (*taken, table.save())]


@pytest.fixture
def folder(tmp_path):
    (subfolder := tmp_path / "내 문서" / "Saves" / "보드 게임").mkdir(parents=True)
    return subfolder


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def reloaded(save, bridge):
    table = FakeTTS(json.loads(save), EVENING.names, bridge.send, seed=1, start=1_780_009_000)
    table.wait(10)
    return table


def statuses(bridge):
    return [log.status for log in bridge.logs()]


def test_check_and_import_recover_the_game_from_a_save(cli, bridge, saves, folder):
    (save := folder / "TS_Save_1.json").write_bytes(saves[1])
    [game] = json.loads(cli("check", "--json", save).out)["games"]
    assert cli("import", save, "--data", bridge.folder.root).status == 0
    [log] = bridge.logs()
    assert (game["finished"], len(game["violations"]), game["scores"]) == (True, 1, log.score.totals)
    assert not any(move.uncertain for move in log.moves)


def test_a_backlog_brings_results_and_no_stale_hints(bridge, saves):
    table = reloaded(saves[1], bridge)
    violation, result = table.chat
    assert (violation.to, "Violation" in violation.text, "is over" in result.text) == (None, True, True)
    assert "face value" in table.panel["board"]


def test_validate_checks_the_backlog_of_a_save(cli, saves, folder):
    (save := folder / "TS_Save_1.json").write_bytes(saves[0])
    assert cli("validate", save).status == 0
    save.write_bytes(saves[0].replace(b"tts-bridge-state", b"something-else"))
    assert cli("validate", save).status == 2


def test_saves_are_imported_as_they_are_written_and_never_changed(bridge, saves, folder):
    (folder / "TS_AutoSave.json").write_bytes(saves[0])
    (folder / "SaveFileInfos.json").write_bytes(b"[{}]")
    with watching(bridge.recorder, folder.parent, settle=0.05):
        eventually(lambda: statuses(bridge) == ["running"])
        (folder / "TS_AutoSave.json").rename(folder / "TS_AutoSave_2.json")
        with (folder / "TS_AutoSave.json").open("wb", 0) as file:
            file.write(saves[1][:-500])
            time.sleep(0.15)
            file.write(saves[1][-500:])
        eventually(lambda: statuses(bridge) == ["finished"])
    assert not [text for text in bridge.told if "TS_AutoSave" in text]
    assert [path.read_bytes() for path in sorted(folder.iterdir())] == [b"[{}]", *saves[::-1]]


def test_a_save_that_stays_broken_is_reported(bridge, saves, folder):
    (folder / "TS_Save_2.json").write_bytes(saves[0][:-500])
    with watching(bridge.recorder, folder, settle=0.005):
        eventually(lambda: bridge.told)
    assert "TS_Save_2.json" in bridge.told[0]


def test_a_game_that_arrives_both_ways_has_one_log(cli, bridge, saves, folder):
    (save := folder / "TS_Save_1.json").write_bytes(saves[1])
    cli("import", save, "--data", bridge.folder.root)
    imported = bridge.logs()
    table = reloaded(saves[1], bridge)
    assert bridge.logs() == imported
    assert "wins" in table.panel["board"]
