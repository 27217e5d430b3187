"""The host's Workshop mods and saves, and copies of them with our object."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from engine.games import GAMES
from engine.message import Problem, say
from tts_bridge.setup.save_paths import NAME, find_game_save, is_stamped, write_game_save
from tts_bridge.text import LANGUAGES, tr
from tts_bridge.tts.build.install import install
from tts_bridge.tts.folders import Folders
from tts_bridge.tts.mod_title import game_named_in, without_markup, without_our_suffix
from tts_bridge.tts.objects import Data

_HEAD = 4096
"""A save names itself within so many bytes, and may go on for 100 MB."""
_RECENT = 10
"""How many of the newest saves are searched for a table."""


class Mod(NamedTuple):
    """A Workshop mod or a save."""

    id: str
    kind: str
    """`workshop` or `save`."""
    path: Path
    name: str
    changed: float

    @property
    def game(self) -> str | None:
        """The game that its name suggests."""
        return game_named_in(self.name)

    @property
    def thumbnail(self) -> Path | None:
        return path if (path := self.path.with_suffix(".png")).is_file() else None


def list_mods(folders: Folders) -> list[Mod]:
    """Those that are named after one of our games first, then the newest. What we wrote is left out."""
    mods = []
    for mod_id, path in _files(folders):
        with suppress(OSError):
            if not is_stamped(path):
                mods.append(_mod(mod_id, path))
    return sorted(mods, key=lambda mod: (mod.game is None, -mod.changed))


def find_mod(folders: Folders, mod_id: str) -> Mod:
    """The id is only compared, so that it cannot lead to any other file."""
    with suppress(KeyError, OSError):
        return _mod(mod_id, dict(_files(folders))[mod_id])
    raise Problem(say("setup-no-such-save"))


def latest_save_of(folders: Folders, table: str) -> Mod:
    """The newest save whose object has this table's name in its saved state."""
    saves = sorted((mod for mod in list_mods(folders) if mod.kind == "save"), key=lambda mod: -mod.changed)
    for mod in saves[:_RECENT]:
        with suppress(OSError):
            if table.encode() in mod.path.read_bytes():
                return mod
    raise Problem(say("setup-renew-unsaved"))


def copy_with_object(folders: Folders, mod: Mod, save: Data, game: str, port: int) -> str:
    """Write a copy of the mod's `save`, and return the name under which TTS lists it."""
    purpose = f"copy {mod.id} {mod.changed}"
    name = _name_of_copy(folders, mod, find_game_save(folders, purpose))
    copy = install(save, game, port) | {"SaveName": name}
    write_game_save(folders, purpose, copy, mod.thumbnail.read_bytes() if mod.thumbnail else None)
    return name


def _name_of_copy(folders: Folders, mod: Mod, replaced: Path | None) -> str:
    """Such as "Chess (tts-bridge)", with a number if a ready table or another of our saves is called so."""
    taken = {f"{tr('word-game', lang, game=game)} ({NAME})" for game in GAMES for lang in LANGUAGES}
    for path in (folders.saves / NAME).glob("*.json"):
        with suppress(OSError):
            if path != replaced:
                taken.add(_save_name(path))
    plain, taken = without_our_suffix(mod.name), set(map(str.casefold, taken))
    names = chain([f"{plain} ({NAME})"], (f"{plain} ({NAME} {number})" for number in count(2)))
    return next(name for name in names if name.casefold() not in taken)


def _files(folders: Folders) -> Iterator[tuple[str, Path]]:
    for kind, folder in (("workshop", folders.workshop), ("save", folders.saves)):
        for path in folder.rglob("*"):
            is_save = path.suffix.lower() in (".json", ".cjc") and not path.stem.endswith("FileInfos")
            if is_save and folders.saved_objects not in path.parents:
                yield f"{kind}/{path.relative_to(folder).as_posix()}", path


def _mod(mod_id: str, path: Path) -> Mod:
    return Mod(mod_id, mod_id.partition("/")[0], path, _save_name(path), path.stat().st_mtime)


def _save_name(path: Path) -> str:
    with path.open("rb") as file:
        head = file.read(_HEAD)
    text, name = head.decode(json.detect_encoding(head), errors="replace"), ""
    for key in ("SaveName", "GameMode"):
        if not name and (found := re.search(rf'"{key}"\s*:\s*("(?:[^"\\]|\\.)*")', text)):
            with suppress(ValueError):
                name = without_markup(json.loads(found[1]))
    return name or path.stem
