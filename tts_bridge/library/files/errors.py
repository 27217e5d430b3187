"""Turns whatever goes wrong with a file into a Problem that names the file, the place and the cause."""

import errno
import gzip
import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from pydantic import ValidationError

from engine.message import Message, Problem, say

_WORDS = {
    errno.ENOENT: "file-missing",
    errno.EISDIR: "file-is-folder",
    errno.ENOTDIR: "file-not-folder",
    errno.EEXIST: "file-not-folder",
    errno.EACCES: "file-locked",
    errno.EPERM: "file-locked",
    errno.EROFS: "file-locked",
    errno.ENOSPC: "file-disk-full",
}


class NotOurs(Problem):
    """A file that is not damaged, but of another kind than is needed."""


class FileProblem(Problem):
    """A Problem that already names its file."""


@contextmanager
def about(file: object) -> Iterator[None]:
    """Name the file in whatever goes wrong inside."""
    try:
        yield
    except FileProblem:
        raise
    except (Problem, OSError, EOFError, zlib.error, MemoryError) as error:
        raise FileProblem(say("file-problem", file=str(file), why=cause(error))) from error


def at_line(line: int, problem: Problem) -> Problem:
    return Problem(say("file-at-line", line=str(line), why=problem.message))


def invalid(error: ValidationError) -> Problem:
    first = error.errors()[0]
    if first["type"] == "missing":
        return Problem(say("file-missing-field", field=field_path(first["loc"])))
    if first["type"] == "too_long":
        return Problem(say("file-too-many", field=field_path(first["loc"]), most=first["ctx"]["max_length"]))
    return Problem(say("file-bad-value", field=field_path(first["loc"]), value=glimpse(first["input"])))


def field_path(steps: Iterable[int | str]) -> str:
    """Such as `objects[3].x`."""
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step:.40}" for step in steps).lstrip(".")


def glimpse(value: object) -> str:
    """Enough of a value to recognise it. What a list or an object holds may be secret."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    return json.dumps(value, ensure_ascii=False, default=str)[:40]


def disk_failure(error: OSError) -> Message:
    """For an error that no `about` has caught."""
    return say("file-problem", file=str(error.filename or "tts-bridge"), why=cause(error))


def cause(error: BaseException) -> Message:
    match error:
        case Problem():
            return error.message
        case MemoryError():
            return say("file-no-memory")
        case gzip.BadGzipFile() | zlib.error() | EOFError():
            return say("file-bad-gzip")
        case OSError(errno=int(number)) if number in _WORDS:
            return say(_WORDS[number])
    return say("file-system-error", cause=getattr(error, "strerror", None) or str(error))
