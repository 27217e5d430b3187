"""The club of a data folder: its games, its players and its seasons, as they are on disk now."""

from collections.abc import Callable
from threading import Lock
from typing import NamedTuple

from engine.message import Message, Problem, say
from tts_bridge.library.club.roster import Roster
from tts_bridge.library.club.settings import NO_SETTINGS, ClubSettings, read_settings, write_settings
from tts_bridge.library.folder import DataFolder
from tts_bridge.library.index import GameSummary, Index


class ClubView(NamedTuple):
    entries: list[GameSummary]
    """The oldest first."""
    roster: Roster
    settings: ClubSettings
    unreadable: list[Message]
    """What is wrong with each file of the games folder that is no log."""
    damage: Message | None
    """What is wrong with the settings' file. The view then does without it."""

    def left_out(self) -> list[Message]:
        """What is wrong with each file that the standings do without."""
        logs = [say("file-problem", file=str(it.path), why=it.damage) for it in self.entries if it.damage]
        return [*self.unreadable, *logs, *filter(None, [self.damage])]


class Club:
    """Safe for threads, and beside another process that writes to the same folder."""

    def __init__(self, folder: DataFolder, index: Index | None = None) -> None:
        self.folder, self.index = folder, index or Index(folder)
        self._roster_is_of: object = None
        self._roster = Roster([])
        self._lock = Lock()

    def view(self) -> ClubView:
        newest, unreadable = self.index.scan()
        try:
            settings, damage = read_settings(self.folder), None
        except Problem as problem:
            settings, damage = NO_SETTINGS, problem.message
        entries = newest[::-1]
        with self._lock:
            if self._roster_is_of != (sources := (entries, settings.changes)):
                self._roster, self._roster_is_of = Roster(*sources), sources
            return ClubView(entries, self._roster, settings, unreadable, damage)

    def edit(self, edited: Callable[[ClubSettings], ClubSettings]) -> None:
        """Store what the function makes of the settings. If it raises Problem, nothing changes."""
        with self.folder.writing():
            write_settings(self.folder, edited(read_settings(self.folder)))
