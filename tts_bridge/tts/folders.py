"""Where Tabletop Simulator keeps its files."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs

from engine.message import Problem, say

VARIABLE = "TTS_BRIDGE_SAVES"
_NAME = "Tabletop Simulator"
_PROTON_USER = "steamapps/compatdata/286160/pfx/drive_c/users/steamuser"


class Folders(NamedTuple):
    """Only `saves` is sure to exist."""

    saves: Path
    mods: Path

    @property
    def saved_objects(self) -> Path:
        return self.saves / "Saved Objects"

    @property
    def workshop(self) -> Path:
        return self.mods / "Workshop"

    @property
    def images(self) -> Path:
        return self.mods / "Images"


def find_folders(saves: Path | None = None) -> Folders | None:
    """The folders around a given Saves folder, else those that TTS used last. None if there are none."""
    if given := saves or os.environ.get(VARIABLE):
        saves = Path(given).expanduser().absolute()
        if not saves.is_dir():
            raise Problem(say("file-no-saves-folder", path=str(saves)))
        saves = _newest([saves / "Saves"]) or saves
        return Folders(saves, _newest([saves.parent / "Mods"]) or _mods(saves))
    saves = _newest(usual_saves_folders())
    return Folders(saves, _mods(saves)) if saves else None


def require_folders(saves: Path | None = None) -> Folders:
    if found := find_folders(saves):
        return found
    raise Problem(say("file-no-tts", path=str(usual_saves_folders()[0])))


def usual_saves_folders() -> list[Path]:
    """Where `find_folders` looks by itself, the likeliest first."""
    return list(dict.fromkeys(root / "Saves" for root in _roots()))


def _mods(saves: Path) -> Path:
    """An option of TTS moves Mods to where the game is installed."""
    moved = (library / "steamapps/common" / _NAME / f"{_NAME}_Data/Mods" for library in _steam_libraries())
    places = [saves.parent / "Mods", *moved]
    workshop = _newest([mods / "Workshop" for mods in places])
    return workshop.parent if workshop else places[0]


def _newest(folders: list[Path]) -> Path | None:
    changed: dict[Path, float] = {}
    for folder in folders:
        with suppress(OSError):
            changed[folder] = max(path.stat().st_mtime for path in (folder, *folder.iterdir()))
    return max(changed, key=changed.__getitem__, default=None)


def _roots() -> Iterator[Path]:
    home = Path.home()
    if sys.platform == "win32":
        drives = [*home.glob("OneDrive*"), *map(Path, filter(None, [os.environ.get("ONEDRIVE")]))]
        documents = [drive / name for drive in (home, *drives) for name in ("Documents", "문서")]
        yield from (each / "My Games" / _NAME for each in (platformdirs.user_documents_path(), *documents))
    elif sys.platform == "darwin":
        yield home / "Library" / _NAME
    else:
        yield home / ".local/share" / _NAME
        yield home / ".var/app/com.valvesoftware.Steam/.local/share" / _NAME
        for library in _steam_libraries():
            yield library / _PROTON_USER / "Documents/My Games" / _NAME


def _steam_libraries() -> Iterator[Path]:
    home = Path.home()
    for steam in (
        Path(os.environ.get("PROGRAMFILES(X86)", home)) / "Steam",
        home / "Library/Application Support/Steam",
        home / ".steam/steam",
        home / ".local/share/Steam",
        home / ".var/app/com.valvesoftware.Steam/.local/share/Steam",
    ):
        yield steam
        with suppress(OSError):
            listing = (steam / "steamapps/libraryfolders.vdf").read_text(encoding="utf-8", errors="replace")
            yield from (Path(path.replace("\\\\", "\\")) for path in re.findall(r'"path"\s+"(.+)"', listing))
