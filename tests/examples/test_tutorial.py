"""docs/new-game.md, followed as its reader would."""

import json
import re
import runpy
from pathlib import Path

import pytest

from engine.games import REGISTRY

PAGE = (Path(__file__).parents[2] / "docs" / "new-game.md").read_text("utf-8")


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.S | re.M)


@pytest.fixture
def plugins(tmp_path, monkeypatch):
    (folder := tmp_path / "trial" / "plugins").mkdir(parents=True)
    (folder / "ladder.py").write_text("\n\n".join(blocks("python")), "utf-8")
    monkeypatch.chdir(tmp_path)
    yield folder
    REGISTRY.remove("ladder")


def test_the_game_passes_its_own_test(plugins, monkeypatch):
    (plugins / "test_ladder.py").write_text(blocks("py")[0], "utf-8")
    monkeypatch.syspath_prepend(plugins)
    runpy.run_path(str(plugins / "test_ladder.py"))["test_ladder"]()


def test_its_demo_is_played_and_refereed(plugins, cli):
    (command,) = re.findall(r"^tts-bridge (demo .*)", PAGE, re.M)
    assert cli(*command.split(), "--no-open", "--seed", 1).status == 0
    (path,) = plugins.parent.glob("games/*.json")
    log = json.loads(path.read_bytes())
    assert (log["game"], log["status"], len(log["moves"])) == ("ladder", "finished", 24)
    assert len(log["violations"]) == 1
