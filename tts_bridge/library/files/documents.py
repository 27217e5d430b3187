"""Finds the JSON documents in a file, however they are laid out: by lines, pretty-printed or in an array."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

from engine.message import Problem, say
from tts_bridge.library.files import limits
from tts_bridge.library.files.deltas import whole_lines
from tts_bridge.library.files.errors import NotOurs, at_line
from tts_bridge.library.files.unpack import require_size, unpacked

_BETWEEN = re.compile(r"(?:\A\s*\[)?[\s,\]\ufeff\0\x1a]*")
"""The brackets and commas of an array around the documents count as space."""
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_BLANK = b" \t\r\n\0\x1a"
_OLD_SAVE = (b"Assembly-CSharp", b"ObjectStates", b"SaveName")
"""TTS's oldest saves are .NET objects, which begin with the name of the game's code, or else BSON."""


def peek(path: Path) -> tuple[tuple[int, Any], Iterator[tuple[int, Any]]]:
    """The first of a file's `documents`, and the others."""
    rest = documents(path)
    if not (first := next(rest, None)):
        raise Problem(say("file-empty"))
    return first, rest


def documents(path: Path) -> Iterator[tuple[int, Any]]:
    """Each document with its line. Those of a capture in JSON Lines are streamed, and left as bytes.

    The end of a capture may be torn off, as a crash leaves it. The whole snapshots before it count.
    """
    with unpacked(path) as stream:
        head = stream.read(limits.LINE // 64)
        if b"\n" not in head.lstrip():
            head += stream.readline(limits.LINE)
        if _is_snapshot(head.lstrip().partition(b"\n")[0]):
            yield from _lines(head + stream.readline(limits.LINE), stream)
        else:
            yield from _whole(_text(head, stream))


def parse(data: bytes) -> Any:
    """One JSON value, from a line or a request."""
    _require_few_brackets(data, limits.REQUEST_BRACKETS)
    try:
        text = data.decode(json.detect_encoding(data)).strip()
    except UnicodeDecodeError:
        raise Problem(say("file-not-utf8")) from None
    try:
        value, end = _decode(text, 0)
        if end < len(text):
            raise json.JSONDecodeError("Extra data", text, end)
    except json.JSONDecodeError as error:
        raise _broken(error) from None
    return value


def levels(document: Any) -> Iterator[list[Any]]:
    """The document, then the values in it, then those in them."""
    level = [document]
    while level:
        yield level
        below: list[Any] = []
        for value in level:
            if type(value) is dict:
                below += value.values()
            elif type(value) is list:
                below += value
        level = below


def _is_snapshot(line: bytes) -> bool:
    if not (line.startswith(b"{") and b'"tts-snapshot"' in line):
        return False
    try:
        return len(line) > limits.LINE or "format" in parse(line)
    except Problem:
        return False


def _lines(head: bytes, stream: io.BufferedReader) -> Iterator[tuple[int, bytes]]:
    last = (0, b"")
    lines = chain(io.BytesIO(head), iter(partial(stream.readline, limits.LINE + 1), b""))
    for number, line in enumerate(whole_lines(lines), 1):
        if len(line) > limits.LINE:
            raise at_line(number, Problem(say("file-long-line", megabytes=limits.LINE // limits.MEGABYTE)))
        if number > limits.LINES:
            raise Problem(say("file-too-many-lines", most=limits.LINES))
        if line.startswith(b"{") or line.strip(_BLANK):
            if last[0]:
                yield last
            last = number, line
    if not is_torn(last[1]):
        yield last


def is_torn(line: bytes) -> bool:
    """Whether a line is only the beginning of a snapshot."""
    text = line.strip(_BLANK).decode(errors="ignore")
    try:
        _decode(text, 0)
    except json.JSONDecodeError as error:
        return text.startswith("{") and _at_end(error)
    except Problem:
        pass
    return False


def _text(head: bytes, stream: io.BufferedReader) -> str:
    if b"\0" in head.rstrip(_BLANK) or head.startswith(b"\0"):
        raise NotOurs(say("file-old-save" if any(mark in head for mark in _OLD_SAVE) else "file-binary"))
    if head.lstrip()[:14].lower() == b"<!doctype html":
        raise NotOurs(say("records-shared-replay"))
    if head.strip(_BLANK) and not head.lstrip().startswith((b"{", b"[")):
        raise NotOurs(say("file-not-json"))
    data = bytearray(head)
    while block := stream.read(limits.MEGABYTE):
        data += block
        require_size(len(data), limits.WHOLE)
    _require_few_brackets(data, limits.BRACKETS)
    try:
        return codecs.utf_8_decode(data, "strict", False)[0]  # Not final: the last character may be torn.
    except UnicodeDecodeError as error:
        raise at_line(data.count(b"\n", 0, error.start) + 1, Problem(say("file-not-utf8"))) from None


def _require_few_brackets(data: bytes | bytearray, most: int) -> None:
    """Counted before parsing, which is what takes the memory."""
    if data.count(b"{") + data.count(b"[") > most:
        raise Problem(say("file-too-many-values", most=most))


def _whole(text: str) -> Iterator[tuple[int, Any]]:
    line, counted, end = 1, 0, 0
    while (between := _BETWEEN.match(text, end)) and (start := between.end()) < len(text):
        line, counted = line + text.count("\n", counted, start), start
        try:
            value, end = _decode(text, start)
        except json.JSONDecodeError as error:
            if end and text[start] == "{" and _at_end(error):
                return
            raise at_line(error.lineno, _broken(error)) from None
        except Problem as problem:
            raise at_line(line, problem) from None
        yield line, value


def _decode(text: str, start: int) -> tuple[Any, int]:
    too_deep = Problem(say("file-too-deep", most=limits.NESTING))
    try:
        value, end = json.JSONDecoder().raw_decode(text, start)
    except RecursionError:
        raise too_deep from None
    except json.JSONDecodeError:
        raise
    except ValueError:
        raise Problem(say("file-long-number")) from None
    if any(islice(levels(value), limits.NESTING + 1, None)):
        raise too_deep
    if _SURROGATE.search(text, start, end):  # Half an emoji, from a name that was cut short, is no text.
        value = json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
    return value, end


def _at_end(error: json.JSONDecodeError) -> bool:
    return error.msg.startswith("Unterminated") or error.doc.find("}", error.pos) < 0


def _broken(error: json.JSONDecodeError) -> Problem:
    if error.doc.lstrip().startswith(("{", "[")) and _at_end(error):
        return Problem(say("file-cut-short"))
    return Problem(say("file-broken-json", column=str(error.colno)))
