"""Reads as much of a damaged log as still makes sense, so that it can be looked at."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from engine.log import GameLog
from engine.message import Message, Problem
from tts_bridge.library.files import limits
from tts_bridge.library.files.errors import about, cause
from tts_bridge.library.files.formats import kind_of
from tts_bridge.library.files.reading import read_log
from tts_bridge.library.files.unpack import unpacked
from tts_bridge.library.replayable import require_known_game

_DISPENSABLE = ("moves", "violations", "overrides", "score")


def salvage_log(path: Path) -> tuple[GameLog, Message | None]:
    """The log, and what is wrong with its file, if anything. Raise Problem if not even the deal is left."""
    try:
        return read_log(path), None
    except Problem as problem:
        with suppress(Problem, ValueError, RecursionError), about(path), unpacked(path) as stream:
            document = _beginning(stream.read(limits.LINE).decode(errors="replace"))
            if kind_of(document) == "log":
                log = _valid_part(document)
                require_known_game(log)
                return log, cause(
                    problem.__cause__ or problem
                )  # Without the path, as the page may be mailed.
        raise


def _beginning(text: str) -> Any:
    """The JSON up to where it breaks, without the move that it breaks in."""
    try:
        return json.JSONDecoder().raw_decode(text.lstrip())[0]
    except json.JSONDecodeError as error:
        document = from_json(error.doc[: error.pos], allow_partial=True)
        match document:
            case {"moves": [*whole, _]} if list(document)[-1] == "moves":
                document["moves"] = whole
        return document


def _valid_part(document: dict[str, Any]) -> GameLog:
    """Cut each list at its first bad item. A fault anywhere else is raised."""
    while True:
        try:
            return GameLog.model_validate({"moves": ()} | document)
        except ValidationError as error:
            match error.errors()[0]["loc"]:
                case (str(field), int(index), *_) if field in _DISPENSABLE:
                    del document[field][index:]
                case (str(field), *_) if field in _DISPENSABLE:
                    del document[field]
                case _:
                    raise
