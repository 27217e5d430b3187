"""What a table posts: one snapshot, a list of them, or the script's changes and heartbeat."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from engine.message import Problem, say
from tts_bridge.library.files import limits
from tts_bridge.library.files.capture import CaptureLine
from tts_bridge.library.files.documents import parse
from tts_bridge.library.files.formats import require_version, validated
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
    lines: list[CaptureLine]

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
            lines = _lines(sent.snapshots())
        except ValueError as error:
            raise Problem(say("bridge-bad-changes", detail=str(error))) from None
        return TableRequest(
            sent.table, sent.run, sent.script, sent.time, sent.settings, sent.behind, sent.refused, lines
        )
    lines = _lines(document if isinstance(document, list) else [document])
    if not lines:
        raise Problem(say("bridge-no-snapshot"))
    last = lines[-1].snapshot
    settings = last.get("settings") or {}
    return TableRequest(
        last["table"], last["run"], last.get("script"), last["time"], settings, False, 0, lines
    )


def _lines(documents: Iterable[Any]) -> list[CaptureLine]:
    lines, size = [], 0
    for document in documents:
        lines.append(CaptureLine.of(document))
        size += len(lines[-1].line)
        require_size(size, limits.WHOLE)
    return lines
