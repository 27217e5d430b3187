"""Keeps a name mere text wherever it goes: TTS's chat and panels, the terminal, file names and Lua."""

import hashlib
import re
import unicodedata
from functools import lru_cache

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_LOOK_ALIKES = str.maketrans("[]<>{}", "［］＜＞｛｝")
_NAME_LENGTH = 40


def for_terminal(text: str) -> str:
    """Without the characters that move the cursor, colour the screen or turn the writing round."""
    return _CONTROL.sub("\ufffd", text)


def for_tts(text: str) -> str:
    """TTS has no escape for its BBCode, rich text and language tags, so brackets become look-alikes."""
    return for_terminal(text).translate(_LOOK_ALIKES)


def one_line(name: str) -> str:
    """A player's name as it can stand in a sentence or a table, without faking a line of its own."""
    name = " ".join(name.split())
    return name if len(name) <= _NAME_LENGTH else name[: _NAME_LENGTH - 1] + "…"


@lru_cache(4096)
def plain_name(name: str) -> str:
    """On one line, and with Hangul composed, which macOS may write letter by letter."""
    return " ".join(unicodedata.normalize("NFC", name).split())


def file_part(text: str) -> str:
    """A part of a file name that differs for different texts, also where letter case does not count."""
    if re.fullmatch(r"[a-z0-9-]{1,32}", text):
        return text
    return "_" + hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()[:16]


def lua_string(text: str) -> str:
    """A Lua literal. Hangul stays raw, because MoonSharp would read escaped bytes as characters."""
    return '"' + re.sub(r'[\x00-\x1f\x7f"\\]', lambda found: f"\\{ord(found[0]):03d}", text) + '"'
