"""What a table posts: one snapshot, a list of them, or the script's changes and heartbeat."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from engine.message import Problem, say
from tts_bridge.library.files import limits
from tts_bridge.library.files.capture import CaptureLine
from tts_bridge.library.files.documents import parse
from tts_bridge.library.files.formats import as_snapshot, require_version, validated
from tts_bridge.library.files.unpack import require_size
from tts_bridge.text import language
from tts_bridge.tts.wire.changes import Changes
from tts_bridge.tts.wire.snapshot import Settings


class TableRequest(NamedTuple):
    table: str
    """Who is asking."""
    run: str
    script: int | str | None
    time: float
    """Now, by the table's clock."""
    settings: Settings
    behind: bool
    """This is part of a backlog, so it does not show the table as it is now."""
    refused: int
    entries: list[CaptureLine]

    @property
    def language(self) -> str:
        return language(self.settings.get("language"))


def read_request(body: bytes) -> TableRequest:
    """Raises Problem unless all of it is right."""
    document = parse(body)
    if isinstance(document, dict) and document.get("format") == "tts-changes":
        require_version(document)
        sent = validated(Changes.model_validate, document, most=20 * limits.VALUES)
        try:
            entries = _entries(sent.snapshots())
        except ValueError as error:
            raise Problem(say("bridge-bad-changes", detail=str(error))) from None
        return TableRequest(
            sent.table, sent.run, sent.script, sent.time, sent.settings, sent.behind, sent.refused, entries
        )
    entries = _entries(document if isinstance(document, list) else [document])
    if not entries:
        raise Problem(say("bridge-no-snapshot"))
    last = as_snapshot(entries[-1].line)
    settings = last.get("settings") or {}
    return TableRequest(
        last["table"], last["run"], last.get("script"), last["time"], settings, False, 0, entries
    )


def _entries(documents: Iterable[Any]) -> list[CaptureLine]:
    entries, size = [], 0
    for document in documents:
        entries.append(CaptureLine.of(document))
        size += len(entries[-1].line)
        require_size(size, limits.WHOLE)
    return entries
