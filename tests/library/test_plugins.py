import json
import shutil

import pytest

from engine import games
from tests.bridge import Bridge
from tests.plugins import HEARTS, HEARTS_FILE, registered
from tts_bridge import describe
from tts_bridge.library.folder import DataFolder
from tts_bridge.library.index import Index
from tts_bridge.sim.simulation import simulate
from tts_bridge.sim.snapshots import SnapshotTaker


@pytest.fixture
def plugins(tmp_path, monkeypatch):
    """The data folder's plugins, for a bridge that has loaded no game yet."""
    for name, value in vars(games.Registry()).items():
        monkeypatch.setattr(games.REGISTRY, name, value)
    monkeypatch.setenv("TTS_BRIDGE_DATA", str(tmp_path / "내 자료"))
    (folder := tmp_path / "내 자료" / "plugins").mkdir(parents=True)
    return folder


def arena(cli, game, players):
    return cli("arena", "--game", game, "--bots", ",".join(["random"] * players), "--games", 1, "--json")


def install(monkeypatch, folder, name, target):
    """As pip leaves a package."""
    (info := folder / f"{name}-1.dist-info").mkdir()
    (info / "METADATA").write_text(f"Name: {name}\nVersion: 1\n", "utf-8")
    (info / "entry_points.txt").write_text(f"[{games.GROUP}]\n{name} = {target}\n", "utf-8")
    monkeypatch.syspath_prepend(folder)


def test_a_file_in_the_plugins_folder_is_a_game(cli, plugins):
    as_notepad_saves_it = HEARTS_FILE.read_text("utf-8").replace("\n", "\r\n").encode("utf-8-sig")
    (plugins / "하트 (1).py").write_bytes(as_notepad_saves_it)
    result = arena(cli, "hearts", 4)
    assert (result.status, result.err, json.loads(result.out)["game"]) == (0, "", "hearts")


def test_an_installed_package_is_a_game_and_the_built_in_ones_stay_first(plugins, tmp_path, monkeypatch):
    install(monkeypatch, tmp_path, "hearts", "tests.plugins:HEARTS")
    install(monkeypatch, tmp_path, "gone", "no_such_module:GAME")
    assert games.find_game("hearts") is HEARTS.rules
    assert list(games.GAMES) == ["parade", "pushman", "hearts"]
    (warning,) = games.REGISTRY.warnings
    assert "no_such_module:GAME could not be loaded" in describe(warning)


SOURCE = HEARTS_FILE.read_text("utf-8")


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("def (:", "SyntaxError"),
        ("\n\n1 / 0", "line 3: ZeroDivisionError"),
        ("raise SystemExit", "SystemExit"),
        ("\0\0", "null bytes"),
        ("game = 1", "must set GAME"),
        ("GAME = 1", "expected a GameSpec"),
        (SOURCE.replace('id = "hearts"', 'id = "parade"'), '"parade" has already been loaded'),
        (SOURCE.replace('id = "hearts"', 'id = "my-game"'), "must be one word"),
        (SOURCE.replace('"clubs": Suit', '"club": Suit'), "no Suit for 'clubs'"),
        (SOURCE.replace('"clover"', '"club"'), "one of star, moon"),
        (SOURCE.replace('visible_to="owner"', 'visible_to="me"'), "'passed' must be"),
        (SOURCE.replace("rules=Hearts()", "rules=Hearts"), "such as `MyGame()`"),
        (SOURCE.replace("def score_lines", "def lines"), "score_lines"),
        (SOURCE.replace("rng.sample(", "rng.smaple("), "smaple"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_plugin_gives_one_warning_and_stops_nothing(cli, plugins, source, told):
    (plugins / "bad.py").write_text(source, "utf-8")
    shutil.copy(HEARTS_FILE, plugins / "good.py")
    result = arena(cli, "hearts", 4)
    warning = " ".join(result.err.split())
    assert (result.status, warning.count("left out"), told in warning) == (0, 1, True)
    assert "bad.py" in "".join(result.err.split())
    assert list(games.GAMES) == ["parade", "pushman", "hearts"]


def test_a_table_is_recorded_without_its_plugin_judged_with_it_and_still_shown_without(
    cli, plugins, tmp_path
):
    with registered(HEARTS):
        capture = list(SnapshotTaker(simulate(HEARTS, 1, faults=["revoke"])))
    (file := tmp_path / "evening.jsonl").write_text("\n".join(map(json.dumps, capture)), "utf-8")

    def stored():
        Bridge(plugins.parent)
        (path,) = plugins.parent.glob("games/*.json")
        return path, json.loads(path.read_bytes())

    assert (cli("import", file).status, stored()[1]["game"]) == (0, "any")
    with registered(HEARTS):
        path, judged = stored()
    assert (judged["game"], [each["rule"] for each in judged["violations"]]) == ("hearts", ["revoke"])
    assert stored()[1] == judged
    assert cli("replay", path, "--html", tmp_path / "game.html").status == 0
    assert "토끼" in (tmp_path / "game.html").read_text("utf-8")
    (entry,) = Index(DataFolder(plugins.parent)).entries()
    assert entry.totals == judged["score"]["totals"]
