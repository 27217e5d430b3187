"""`setup`, plain `tts-bridge` and `doctor`."""

import json
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from PIL import Image

from engine.games import GAMES
from tests.setup.files import contents, nameless_mod, put, read
from tts_bridge.setup import doctor
from tts_bridge.sim.fake_tts import FakeTTS, post
from tts_bridge.tts import folders
from tts_bridge.tts.build.bridge_object import installed
from tts_bridge.tts.build.install import install
from tts_bridge.tts.wire.changes import SCRIPT


def tables(home):
    return sorted((home.tts.saves / "tts-bridge").glob("*.json"))


def test_setup_writes_the_object_and_a_table_for_each_game(cli, home):
    put(home.tts.saves / "친구들" / "TS_Save_7.json", {"ObjectStates": []})
    assert cli("setup", "--port", 40123).status == 0
    assert [path.name for path in tables(home)] == ["TS_Save_8.json", "TS_Save_9.json"]
    files = [*tables(home), home.tts.saved_objects / "tts-bridge.json"]
    found = [(ours.game, ours.port) for path in files for ours in installed(read(path))]
    assert found == [(game, 40123) for game in (*GAMES, "parade")]
    for path in files:
        with Image.open(path.with_suffix(".png")) as thumbnail:
            assert thumbnail.size == (256, 256)


def test_a_missing_picture_is_drawn_where_the_table_looks_for_it(cli, home):
    (home.data.root / "pictures" / "felt-1.png").unlink()
    cli("setup")
    address = read(tables(home)[0])["TableURL"].removeprefix("file:///")
    with Image.open(Path(home.data.root.anchor, address)) as felt:
        assert felt.width > felt.height


def test_setup_again_renews_its_own_files_and_adds_none(cli, home):
    cli("setup")
    before = contents(home.root)
    cli("setup")
    assert contents(home.root) == before
    cli("setup", "--port", 40123)
    assert contents(home.root).keys() == before.keys()
    assert installed(read(tables(home)[0]))[0].port == 40123


def test_setup_never_replaces_what_the_host_saved_or_edited(cli, home):
    cli("setup")
    saved_over, edited = tables(home)
    put(saved_over, {"SaveName": "mine", "ObjectStates": []})
    edited.write_bytes(edited.read_bytes().replace(b"Sky_Museum", b"Sky_Forest"))
    put(home.tts.saved_objects / "tts-bridge.json", {"ObjectStates": []})
    before = contents(home.root)
    cli("setup", "--port", 40123)
    assert before.items() <= contents(home.root).items()
    assert len(tables(home)) == 4
    assert installed(read(home.tts.saved_objects / "tts-bridge 2.json"))


def test_a_missing_saves_folder_is_named(cli, home, free_port):
    for command in ("setup", "start"):
        result = cli(command, "--saves", home.root / "없는 폴더", "--port", free_port)
        assert result.status == 2 and "없는 폴더" in result.err


def test_the_plain_command_sets_up_and_serves_and_a_second_one_points_to_it(cli, home, free_port):
    command = [sys.executable, "-m", "tts_bridge", "--no-open", "--port", str(free_port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            assert any(line.startswith("Watching") for line in process.stdout)
            assert httpx.get(f"http://127.0.0.1:{free_port}/setup", trust_env=False).status_code == 200
            second = cli("--no-open", "--port", free_port)
        finally:
            process.kill()
    assert second.status == 0 and "running already" in second.out
    assert len(tables(home)) == len(GAMES)


def diagnosis(cli, port):
    result = cli("doctor", "--json", "--port", port)
    checks = json.loads(result.out)["checks"]
    for check in checks:
        assert (check["advice"] is None) == (check["tone"] == "good")
        assert "doctor-" not in f"{check['finding']} {check['advice']}"
    return result.status, [check["name"] for check in checks]


def test_doctor_follows_a_host_from_nothing_to_a_connected_table(cli, home, bridge):
    assert diagnosis(cli, bridge.port) == (1, ["saves", "no-object", "data", "running", "no-contact"])
    cli("setup", "--port", bridge.port)
    FakeTTS(read(tables(home)[0]), {"White": "Ann"}, post).wait(2)
    assert diagnosis(cli, bridge.port) == (0, ["saves", "object", "data", "running", "contact"])
    FakeTTS(
        install(nameless_mod(), "parade", bridge.port), {"White": "Ann"}, post, seed=1, start=1.79e9
    ).wait(2)
    assert diagnosis(cli, bridge.port)[1][-1] == "nameless"


def test_doctor_tells_a_stopped_bridge_from_a_taken_port(cli, home, free_port, monkeypatch):
    cli("setup", "--port", free_port)
    assert diagnosis(cli, free_port) == (0, ["saves", "object", "data", "stopped", "no-contact"])
    put(home.data.capture_path("t"), {})
    monkeypatch.setattr(doctor, "TIMEOUT", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert diagnosis(cli, port) == (1, ["saves", "other-port", "data", "port-taken", "recorded"])


def test_doctor_reports_folders_that_are_missing_or_cannot_be_written(cli, home, free_port, monkeypatch):
    shutil.rmtree(home.data.root)
    home.data.root.touch()
    shutil.rmtree(home.root)
    assert diagnosis(cli, free_port)[1][:2] == ["wrong-saves", "data-locked"]
    monkeypatch.delenv("TTS_BRIDGE_SAVES")
    monkeypatch.setattr(folders, "_roots", lambda: iter([home.root]))
    assert diagnosis(cli, free_port)[1][0] == "no-tts"
    assert "[문제] TTS의 Saves" in cli("doctor", "--lang", "ko", "--port", free_port).out


def test_doctor_notices_an_object_of_another_version(cli, home, free_port, monkeypatch):
    cli("setup", "--port", free_port)
    monkeypatch.setattr(doctor, "SCRIPT", SCRIPT + 1)
    assert diagnosis(cli, free_port)[1][1] == "other-object"


@pytest.mark.parametrize(("script", "name"), [(SCRIPT - 1, "old-script"), (SCRIPT + 1, "new-script")])
def test_a_silent_table_and_its_version_are_reported(script, name):
    table = SimpleNamespace(
        contact=1e9, script=script, table_status=SimpleNamespace(nameless=(), problem=None)
    )
    assert [check.name for check in doctor.check_tables([table], 1)] == ["running", "silent", name]
