"""Decides whether a request may be answered with chores at all."""

from engine.games import specs
from tts_bridge.library.table_recording import TableRecording
from tts_bridge.live.chores.bots import BotThinker
from tts_bridge.live.chores.table_chores import ChoreReply, TableChores
from tts_bridge.live.chores.view import TableInView
from tts_bridge.live.request import TableRequest
from tts_bridge.tts.wire.snapshot import Snapshot


class Chores:
    def __init__(self, thinker: BotThinker) -> None:
        self._thinker = thinker
        self._table: TableChores | None = None
        self._pressed: list[Snapshot] = []

    def answer(self, request: TableRequest, recording: TableRecording) -> ChoreReply:
        """Nothing for an older script, which has no such switch, nor while the table may have moved on."""
        latest = recording.latest
        spec = specs().get(latest["game"]) if latest else None
        if not (request.settings.get("chores") and latest and spec) or recording.failed:
            self._table, self._pressed = None, []
            return ChoreReply()
        snapshots = (line.snapshot for line in request.lines)
        self._pressed += (each for each in snapshots if each.get("events") and each["run"] == request.run)
        if request.behind or latest["run"] != request.run:
            return ChoreReply()
        if not self._table or (self._table.spec, self._table.run) != (spec, request.run):
            self._table = TableChores(spec, request.run, self._thinker)
        pressed, self._pressed = self._pressed, []
        view = TableInView(spec, latest, recording.follower, recording.log, request.time)
        return self._table.reply(view, pressed, request.language)
