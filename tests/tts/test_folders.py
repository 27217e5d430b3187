import os
import sys
from pathlib import Path

import platformdirs
import pytest

from engine.message import Problem
from tts_bridge.text import render
from tts_bridge.tts.folders import VARIABLE, find_folders, require_folders

PROTON = "steamapps/compatdata/286160/pfx/drive_c/users/steamuser/Documents/My Games"


@pytest.fixture
def home(tmp_path, monkeypatch):
    home = tmp_path / "김 토끼"
    for name in (VARIABLE, "ONEDRIVE", "PROGRAMFILES(X86)"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(Path, "home", lambda: home)
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: home / "Documents")
    return home


def made(path):
    path.mkdir(parents=True)
    return path


@pytest.mark.parametrize(
    ("platform", "parent"),
    [
        ("win32", "Documents/My Games"),
        ("win32", "OneDrive/문서/My Games"),
        ("win32", "OneDrive - Work/Documents/My Games"),
        ("darwin", "Library"),
        ("linux", ".local/share"),
        ("linux", f".steam/steam/{PROTON}"),
    ],
)
def test_saves_are_found_on_every_system(home, monkeypatch, platform, parent):
    saves = made(home / parent / "Tabletop Simulator/Saves")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        found = find_folders()
    assert (found.saves, found.workshop) == (saves, saves.parent / "Mods/Workshop")


def test_the_folders_used_last_win_also_in_another_steam_library(home, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    os.utime(made(home / ".local/share/Tabletop Simulator/Saves"), (1e9, 1e9))
    library = tmp_path / "games"
    listing = made(home / ".steam/steam/steamapps") / "libraryfolders.vdf"
    listing.write_text(f'"1" {{\n\t"path"\t\t"{library.as_posix()}"\n}}', "utf-8")
    saves = made(library / PROTON / "Tabletop Simulator/Saves")
    workshop = made(library / "steamapps/common/Tabletop Simulator/Tabletop Simulator_Data/Mods/Workshop")
    assert (find_folders().saves, find_folders().workshop) == (saves, workshop)


def test_the_saves_folder_or_the_one_above_it_can_be_named(home):
    saves = made(home / "TTS/Saves")
    assert find_folders(saves).saves == find_folders(saves.parent).saves == saves


@pytest.mark.parametrize(
    ("given", "cause"), [(None, "--saves"), (Path("없는 폴더"), "없는 폴더 does not exist")]
)
def test_a_missing_folder_gets_a_plain_message(home, given, cause):
    with pytest.raises(Problem) as caught:
        require_folders(given)
    assert cause in render(caught.value.message)
