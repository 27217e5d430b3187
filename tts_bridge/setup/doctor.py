"""Checks each link between TTS and the bridge, and names the next step for one that fails."""

import socket
import time
from collections.abc import Iterator, Sequence
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Literal
from uuid import uuid4

from pydantic import BaseModel, ValidationError

from engine.games import REGISTRY
from engine.message import Problem, Value, say
from tts_bridge.library.files.errors import cause
from tts_bridge.library.files.reading import read_save
from tts_bridge.library.folder import DataFolder
from tts_bridge.live.recorder import SILENCE
from tts_bridge.live.session import TableView
from tts_bridge.setup.save_paths import find_saved_object
from tts_bridge.text.page_texts import Text, worded
from tts_bridge.tts.build.bridge_object import installed
from tts_bridge.tts.folders import Folders, find_folders
from tts_bridge.tts.wire import HOST
from tts_bridge.tts.wire.changes import SCRIPT

ROUTE = "/api/setup/checks"
TIMEOUT = 3.0
"""Seconds that a program on our port gets to answer as a bridge."""
Tone = Literal["good", "warn", "bad"]


class Check(BaseModel):
    name: str
    """Says what was found, to a program."""
    tone: Tone
    finding: Text
    advice: Text | None
    """The next step."""


class Report(BaseModel):
    """What only the running bridge can know."""

    checks: list[Check]


def check_files(saves: Path | None, data: DataFolder, port: int) -> Iterator[Check]:
    try:
        folders = find_folders(saves)
    except Problem as problem:
        yield _check("bad", "wrong-saves", why=problem.message)
    else:
        if folders:
            yield _check_folder("saves", folders.saves)
            yield _check_object(folders, port)
        else:
            yield _check("bad", "no-tts")
    yield _check_folder("data", data.root)
    for warning in REGISTRY.warnings:
        yield _check("warn", "plugin", why=warning)


def latest_table(tables: Sequence[TableView]) -> TableView | None:
    """Loading a game again makes a new table, so only the one that called last counts."""
    return max(tables, key=lambda table: table.contact or 0, default=None)


def check_tables(tables: Sequence[TableView], port: int) -> Iterator[Check]:
    """As the running bridge sees them."""
    yield _check("good", "running", port=str(port))
    table = latest_table(tables)
    if not (table and table.contact):
        yield _check("warn", "no-contact")
    elif time.time() - table.contact > SILENCE:
        yield _check("warn", "silent", time=_clock(table.contact))
    else:
        yield _check("good", "contact")
    if table and table.contact and isinstance(table.script, int) and table.script != SCRIPT:
        yield _check("warn", "old-script" if table.script < SCRIPT else "new-script", version=table.script)
    if table and table.table_status.nameless and not table.log:
        yield _check("warn", "nameless", url=f"http://{HOST}:{port}/teach")
    elif table and table.contact and table.table_status.problem:
        yield _check("warn", "unreadable", why=table.table_status.problem)


def check_bridge(data: DataFolder, port: int) -> list[Check]:
    """From outside: what the bridge on that port reports, or why there is none."""
    if report := ask_bridge(port):
        return report.checks
    try:
        socket.create_server((HOST, port)).close()
        checks = [_check("warn", "stopped", port=str(port))]
    except OSError:
        checks = [_check("bad", "port-taken", port=str(port))]
    latest = max((path.stat().st_mtime for path in data.captures.glob("*.jsonl")), default=None)
    return [
        *checks,
        _check("good", "recorded", time=_clock(latest)) if latest else _check("warn", "no-contact"),
    ]


def ask_bridge(port: int) -> Report | None:
    connection = HTTPConnection(HOST, port, timeout=TIMEOUT)
    try:
        connection.request("GET", ROUTE)
        return Report.model_validate_json(connection.getresponse().read(1 << 20))
    except (OSError, HTTPException, ValidationError):
        return None
    finally:
        connection.close()


def _check_folder(role: str, folder: Path) -> Check:
    probe = folder / f".{uuid4().hex}.tmp"  # On Windows, `tempfile` keeps trying in a protected folder.
    try:
        folder.mkdir(parents=True, exist_ok=True)
        probe.touch()
        probe.unlink()
    except OSError as error:
        return _check("bad", f"{role}-locked", path=str(folder), why=cause(error))
    return _check("good", role, path=str(folder))


def _check_object(folders: Folders, port: int) -> Check:
    if not (path := find_saved_object(folders)):
        return _check("bad", "no-object")
    (found,) = installed(read_save(path))
    if found.version != SCRIPT:
        return _check("warn", "other-object", version=found.version, current=SCRIPT)
    if found.port != port:
        return _check("bad", "other-port", found=str(found.port), port=str(port))
    return _check("good", "object", version=SCRIPT)


def _check(tone: Tone, name: str, **values: Value) -> Check:
    advice = None if tone == "good" else worded(say(f"doctor-{name}-next", **values))
    return Check(name=name, tone=tone, finding=worded(say(f"doctor-{name}", **values)), advice=advice)


def _clock(moment: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(moment))
