"""The command `demo`: a ready table, the real script, real HTTP and the real bridge."""

import json
import re
import webbrowser
from pathlib import Path

import pytest

from engine.games import GAMES
from tests.samples import TIDY
from tts_bridge.library.files.reading import UserFile, read_log
from tts_bridge.library.folder import DataFolder
from tts_bridge.sim.answers import difference
from tts_bridge.sim.demo import demo_simulation

SHORT = 14
"""The seed of a game for two."""


@pytest.fixture
def opened(monkeypatch):
    addresses = []
    monkeypatch.setattr(webbrowser, "open", addresses.append)
    return addresses


@pytest.mark.parametrize("name", GAMES)
def test_the_demo_leaves_a_capture_and_a_log_of_the_same_game(name, cli, tmp_path, opened):
    data = tmp_path / "내 데이터"
    with DataFolder(data).sole_bridge():  # A running bridge is not in its way.
        shown = cli("demo", "--game", name, "--seed", SHORT, "--data", data)
    (capture,), (path,) = (data / "captures").iterdir(), (data / "games").iterdir()
    log = read_log(path)
    assert (shown.status, opened) == (0, [(data / "demo.html").as_uri()])
    assert log.id in (data / "demo.html").read_text(encoding="utf-8")
    assert log.simulated
    assert difference(demo_simulation(name, SHORT), [log]) is None
    assert "alone — Hint" in shown.out
    assert re.findall(r"Violation at turn (\d+):", shown.out) == [str(each.turn) for each in log.violations]

    from_capture, from_log = map(json.loads, cli("check", "--json", capture, path).out.splitlines())
    assert from_capture["games"] == from_log["games"]

    cli("import", capture, "--data", tmp_path / "other")
    assert DataFolder(tmp_path / "other").log_path(log.id).read_bytes() == path.read_bytes()


def test_for_programs_it_prints_only_its_files(cli, tmp_path, opened, monkeypatch):
    def import_a_sample(simulation, recorder):
        recorder.take(UserFile(TIDY))
        return read_log(*recorder.folder.log_paths())

    monkeypatch.setattr("tts_bridge.sim.demo.run_demo", import_a_sample)
    files = json.loads(cli("demo", "--seed", SHORT, "--data", tmp_path, "--json", "--no-open").out)
    assert files["capture"] == str(DataFolder(tmp_path).capture_path(read_log(Path(files["log"])).table))
    assert opened == []


def test_an_unknown_game_is_refused_and_nothing_is_written(cli, tmp_path):
    shown = cli("demo", "--game", "chess", "--data", tmp_path / "data")
    assert shown.status == 2
    assert "chess" in shown.err
    assert not (tmp_path / "data").exists()
