"""The capture of one table id, kept in order and judged up to its last snapshot."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from tts_bridge.library.files.capture import Capture, CaptureLine
from tts_bridge.library.game_copy import GameCopy
from tts_bridge.library.snapshot_order import SnapshotOrder, reordered
from tts_bridge.library.table_recording import TableRecording
from tts_bridge.tts.wire.cardmap import CardMap
from tts_bridge.tts.wire.snapshot import Settings, Snapshot, asks_for_silence

BATCH = 200
"""How many parsed snapshots are held at once."""


class JudgedCapture:
    """Live play, a restart and an import agree, because the referee always ends up with the same order."""

    def __init__(
        self, capture: Capture, maps: Sequence[CardMap], on_bug: Callable[[Exception], None]
    ) -> None:
        self.capture, self.maps, self.order = capture, maps, SnapshotOrder()
        self.tables = [TableRecording(maps, on_bug)]
        """One, unless the same save is played at several tables at once."""
        self._on_bug = on_bug
        self._is_in_order = True
        self._unjudged: set[TableRecording] = set()
        self._damaged: list[int] = []
        """The positions of the lines that cannot be read. Sorting moves them to the end."""
        capture.mend()
        stored = capture.read_lines()
        while batch := list(islice(stored, BATCH)):
            self._follow(list(self._news_in(batch)))
        self._stamp = capture.stamp()

    def is_current(self, maps: Sequence[CardMap]) -> bool:
        """Whether neither the capture nor the card maps have changed behind our back."""
        return maps == self.maps and self.capture.stamp() == self._stamp

    def record(self, lines: Iterable[CaptureLine]) -> int:
        """Store those that are no resends, and count them. If that fails, this object is of no more use."""
        if fresh := [line for line in lines if self.order.add(line.snapshot)]:
            self.capture.append(fresh)
            self._stamp = self.capture.stamp()
            self._follow([line.snapshot for line in fresh])
        return len(fresh)

    def judge(self) -> list[GameCopy]:
        """All of its games. If snapshots came out of order, they are sorted and judged again, once."""
        if not self._is_in_order:
            self._sort()
        while self._unjudged:
            self._unjudged.pop().judge()
        return [game for table in self.tables for game in table.games()]

    def note_settings(self, run: str, settings: Settings) -> None:
        """A heartbeat may bring them before a snapshot does."""
        table = self.tables[self.table_number(run)]
        if run in table.runs and table.is_silent != asks_for_silence(settings):
            table.is_silent = not table.is_silent
            self._unjudged.add(table)

    def table_number(self, run: str) -> int:
        """A run that has sent no snapshot yet counts as the first table's."""
        return next((number for number, table in enumerate(self.tables) if run in table.runs), 0)

    def _news_in(self, lines: Iterable[Snapshot | None]) -> Iterator[Snapshot]:
        for snapshot in lines:
            if not snapshot:
                self._damaged.append(self.order.skip())
            elif self.order.add(snapshot):
                yield snapshot
            else:
                self.order.skip()

    def _follow(self, snapshots: Sequence[Snapshot]) -> None:
        """Show them to the referee as long as all come in their order."""
        self._is_in_order &= self.order.is_sorted
        if self._is_in_order:
            tables = self.order.tables()
            self._show(snapshots, tables)
            self._is_in_order = [table.runs for table in self.tables] == (tables or [[]])

    def _show(self, snapshots: Iterable[Snapshot], tables: list[list[str]]) -> None:
        self.tables += [TableRecording(self.maps, self._on_bug) for _ in tables[len(self.tables) :]]
        table_of = {run: table for runs, table in zip(tables, self.tables, strict=False) for run in runs}
        for snapshot in snapshots:
            table = table_of[snapshot["run"]]
            table.see(self.order.with_names(snapshot))
            self._unjudged.add(table)

    def _sort(self) -> None:
        positions = self.order.positions(self.order.tables()) + self._damaged
        if positions != list(range(self.order.count)):
            self.capture.rewrite(lambda lines: reordered(lines, positions))
            self.order.renumber(positions)
            self._damaged = list(range(len(positions) - len(self._damaged), len(positions)))
            self._stamp = self.capture.stamp()
        self.tables, self._unjudged = [], set()
        self._show(self.capture.read(), self.order.tables())
        self._is_in_order = self.order.is_sorted = True
