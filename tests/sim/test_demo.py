"""The command `demo`: a ready table, the real script, real HTTP and the real bridge."""

import json
import re
import webbrowser
from pathlib import Path

import pytest

from engine.games import GAMES
from tts_bridge.library.files.reading import read_log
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
    shown = cli("demo", "--game", name, "--seed", SHORT, "--data", data, "--no-open")
    (capture,), (path,) = (data / "captures").iterdir(), (data / "games").iterdir()
    log = read_log(path)
    assert (shown.status, opened) == (0, [])
    assert log.simulated
    assert difference(demo_simulation(name, SHORT), [log]) is None
    assert "alone — Hint" in shown.out
    assert re.findall(r"Violation at turn (\d+):", shown.out) == [str(each.turn) for each in log.violations]

    from_capture, from_log = map(json.loads, cli("check", "--json", capture, path).out.splitlines())
    assert from_capture["games"] == from_log["games"]

    cli("import", capture, "--data", tmp_path / "other")
    assert DataFolder(tmp_path / "other").log_path(log.id).read_bytes() == path.read_bytes()


def test_the_demo_ends_in_the_viewer_even_beside_a_running_bridge(cli, tmp_path, opened):
    with DataFolder(tmp_path).sole_bridge():
        files = json.loads(cli("demo", "--seed", SHORT, "--data", tmp_path, "--json").out)
    assert opened == [(tmp_path / "demo.html").as_uri()]
    assert read_log(Path(files["log"])).id in (tmp_path / "demo.html").read_text(encoding="utf-8")
    assert Path(files["capture"]).exists()


def test_an_unknown_game_is_refused_and_nothing_is_written(cli, tmp_path):
    shown = cli("demo", "--game", "chess", "--data", tmp_path / "data")
    assert shown.status == 2
    assert "chess" in shown.err
    assert not (tmp_path / "data").exists()
