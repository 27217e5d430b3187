"""Naming TTS's folder, and watching it from whenever it is there."""

import errno
import gzip
import shutil
import time
from pathlib import Path

import pytest

from engine.message import Problem
from tts_bridge.live import Recorder
from tts_bridge.setup.saves_folder import chosen_saves, remember_saves, watching_saves
from tts_bridge.text import render
from tts_bridge.tts import folders

SAVE_WITH_A_GAME = Path(__file__).parents[1] / "release" / "1" / "parade-save.json.gz"


@pytest.fixture(autouse=True)
def nothing_found(home, monkeypatch):
    monkeypatch.delenv("TTS_BRIDGE_SAVES")
    monkeypatch.setattr(folders, "_roots", lambda: iter([home.root.with_name("usual place")]))


@pytest.mark.parametrize("below", ["..", ".", "Saves", "Mods/Workshop"])
def test_any_folder_near_saves_will_do(home, below):
    remember_saves(home.data, str((home.root / below).resolve()))
    assert chosen_saves(home.data, None).samefile(home.tts.saves)
    assert chosen_saves(home.data, Path("given")) == Path("given")


@pytest.mark.parametrize(
    "typed", ["Saves", "~nobody-at-all/Saves", "/no/such/Saves", "/a\0b", "/" + "long" * 99]
)
def test_a_wrong_path_is_refused_and_the_last_one_is_kept(home, typed):
    remember_saves(home.data, str(home.root))
    with pytest.raises(Problem) as refusal:
        remember_saves(home.data, typed)
    assert "There is no folder at" in render(refusal.value.message)
    assert chosen_saves(home.data, None) == home.tts.saves


def test_a_remembered_folder_that_is_gone_or_unreadable_stops_nothing(home):
    remember_saves(home.data, str(home.root))
    shutil.rmtree(home.root)
    assert chosen_saves(home.data, None) is None
    (home.data.root / "settings.json").write_bytes(b"\xff{")
    assert chosen_saves(home.data, None) is None


@pytest.mark.parametrize("named", [True, False], ids=["named on the page", "appears in the usual place"])
def test_a_folder_is_watched_with_no_restart(home, named):
    recorder, told = Recorder(home.data), []
    recorder.on_notice.append(lambda notice: told.append(render(notice.message)))
    saves = home.tts.saves if named else home.root.with_name("usual place") / "Saves"
    with watching_saves(recorder, None) as follow:
        saves.mkdir(parents=True, exist_ok=True)
        if named:
            remember_saves(home.data, str(saves))
        follow()
        follow()
        (saves / "TS_Save_1.json").write_bytes(gzip.decompress(SAVE_WITH_A_GAME.read_bytes()))
        deadline = time.monotonic() + 20
        while not home.data.all_captures() and time.monotonic() < deadline:
            time.sleep(0.05)
    assert home.data.all_captures()
    assert "was not found" in told[0]
    assert [line for line in told if "Watching" in line] == [f"Watching the saves in {saves}"]


def test_a_folder_that_is_locked_in_mid_game_does_not_stop_the_bridge(home, monkeypatch):
    def locked(path):
        raise PermissionError(errno.EACCES, "locked", str(path))

    recorder, told = Recorder(home.data), []
    recorder.on_notice.append(lambda notice: told.append(notice.message.key))
    remember_saves(home.data, str(home.root))
    with watching_saves(recorder, None) as follow:
        with monkeypatch.context() as patch:
            patch.setattr(Path, "is_dir", locked)
            follow()
        follow()
    assert told == ["serve-watching", "serve-watching"]
