"""Which language to speak: the one that was set, else the system's."""

import locale
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache

LANGUAGES = ("en", "ko")
VARIABLE = "TTS_BRIDGE_LANG"
_temporary: ContextVar[str | None] = ContextVar("language", default=None)


def language(wish: str | None = None) -> str:
    """A table or a page may have a `wish` of its own."""
    wishes = (wish, _temporary.get(), os.environ.get(VARIABLE))
    return next((code for code in wishes if code and code in LANGUAGES), None) or _system_language()


@contextmanager
def in_language(code: str | None) -> Iterator[None]:
    """Word everything in this language for a while, in this thread alone."""
    token = _temporary.set(code)
    try:
        yield
    finally:
        _temporary.reset(token)


def set_language(code: str) -> None:
    os.environ[VARIABLE] = code


@cache
def _system_language() -> str:
    code = _system_locale()[:2].lower()
    return code if code in LANGUAGES else "en"


def _system_locale() -> str:
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if found := os.environ.get(name):
            return found
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        with suppress(OSError, subprocess.SubprocessError):
            return subprocess.check_output(["defaults", "read", "-g", "AppleLocale"], encoding="utf-8")
    return ""
