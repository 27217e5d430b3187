"""Which Saves folder to use: the one named at the start, else on the set-up page, else the one we find."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from engine.message import Problem, say
from tts_bridge.library.folder import DataFolder
from tts_bridge.live import Notice, Recorder
from tts_bridge.live.watcher import watching
from tts_bridge.setup.settings import read_settings, update_settings
from tts_bridge.tts.folders import VARIABLE, find_folders

_BELOW = ("Saves", "Tabletop Simulator/Saves", "My Games/Tabletop Simulator/Saves")
"""Where Saves lies below the folders that a host may take for TTS's."""


def is_fixed(given: Path | None) -> bool:
    """Whether the folder was named at the start, so that the page has no say."""
    return bool(given or os.environ.get(VARIABLE))


def chosen_saves(data: DataFolder, given: Path | None) -> Path | None:
    """The argument for `find_folders`. A remembered folder counts only while it is there."""
    if is_fixed(given):
        return given
    remembered = read_settings(data).saves
    return Path(remembered) if remembered and Path(remembered).is_dir() else None


def remember_saves(data: DataFolder, typed: str) -> None:
    """Remember the Saves folder at or near a path that the host pasted. An empty one forgets it."""
    text = os.path.expandvars(typed.strip().strip("\"'"))
    try:
        saves = str(_saves_near(Path(text))) if text else None
    except OSError:
        raise Problem(say("setup-folder-missing", path=text)) from None
    update_settings(data, saves=saves)


def _saves_near(path: Path) -> Path:
    with suppress(RuntimeError):  # "~name" of no user.
        path = path.expanduser()
    if not (path.is_absolute() and path.exists()):
        raise Problem(say("setup-folder-missing", path=str(path)))
    around = [
        each.with_name("Saves") for each in (path, *path.parents) if each.name.lower() in ("saves", "mods")
    ]
    for folder in (*(path / below for below in _BELOW), *around):
        if folder.is_dir():
            return folder
    if any(path.glob("TS_*.json")):
        return path
    raise Problem(say("setup-folder-not-tts", path=str(path)))


@contextmanager
def watching_saves(recorder: Recorder, given: Path | None) -> Iterator[Callable[[], None]]:
    """Watch the Saves folder. Call what this yields now and then, to follow one that appears or changes."""
    watched: Path | None = None

    def announce(notice: Notice) -> None:
        for listener in recorder.on_notice:
            listener(notice)

    def follow() -> None:
        nonlocal watched
        folders = None
        with suppress(Problem, OSError):  # The folder that was named is gone or locked for now.
            folders = find_folders(chosen_saves(recorder.folder, given))
        if (saves := folders.saves if folders else None) != watched:
            stack.close()
            if watched := saves:
                stack.enter_context(watching(recorder, watched))
                announce(Notice(say("serve-watching", folder=str(watched))))

    with ExitStack() as stack:
        follow()
        if not watched:
            announce(Notice(say("serve-no-saves", url=f"{recorder.home}/setup"), "warning"))
        yield follow
