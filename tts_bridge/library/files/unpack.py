"""Opens a file as plain UTF-8, whether it is gzipped or in one of the encodings that Windows likes."""

import codecs
import gzip
import io
import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from engine.message import Problem, say
from tts_bridge.library.files import limits

_BLOCK = 2**16
_BEST_RATIO = 1032
"""Deflate packs nothing tighter."""
_DOTNET = b"\0\1\0\0"
"""How TTS's oldest saves begin. They are binary, and would pass for UTF-16."""


@contextmanager
def unpacked(path: Path) -> Iterator[io.BufferedReader]:
    with ExitStack() as stack:
        stream: io.BufferedReader = stack.enter_context(io.BufferedReader(path.open("rb", 0), _BLOCK))
        size = path.stat().st_size
        if stream.peek(2).startswith(b"\x1f\x8b"):
            if size * _BEST_RATIO > limits.STREAMED:
                size = _unpacked_size(path)
            stream = _reader(partial(stack.enter_context(gzip.open(stream)).read1, _BLOCK))
        require_size(size, limits.STREAMED)
        start = stream.peek(4)[:4]
        encoding = "utf-8" if start == _DOTNET else json.detect_encoding(start)
        if encoding == "utf-8-sig":
            stream.read(len(codecs.BOM_UTF8))
        elif encoding != "utf-8":
            text = io.TextIOWrapper(stream, encoding, errors="replace", newline="")
            stream = _reader(lambda: text.read(_BLOCK // 4).encode())
        yield stream


def require_size(size: int, limit: int) -> None:
    if size > limit:
        raise Problem(say("file-too-big", megabytes=limit // limits.MEGABYTE))


def _unpacked_size(path: Path) -> int:
    """Measured first, so that a bomb is refused before any time goes into reading it."""
    with gzip.open(path) as stream:
        return stream.seek(limits.STREAMED + 1)


def _reader(next_block: Callable[[], bytes]) -> io.BufferedReader:
    class Blocks(io.RawIOBase):
        rest = b""

        def readable(self) -> bool:
            return True

        def readinto(self, buffer: Any) -> int:
            block = self.rest or next_block()
            count = min(len(block), len(buffer))
            buffer[:count], self.rest = block[:count], block[count:]
            return count

    return io.BufferedReader(Blocks(), _BLOCK)
