"""Which language to speak: the one that was set, else the system's."""

import locale
import os
import subprocess
import sys
from contextlib import suppress
from functools import cache

LANGUAGES = ("en", "ko")
VARIABLE = "TTS_BRIDGE_LANG"


def language(wish: str | None = None) -> str:
    """A table or a page may have a `wish` of its own."""
    chosen = wish if wish in LANGUAGES else os.environ.get(VARIABLE, "")
    return chosen if chosen in LANGUAGES else _system_language()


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
