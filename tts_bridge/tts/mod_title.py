"""What a mod is called, and which of the installed games that name suggests."""

import re

from engine.games import GAMES
from tts_bridge.text import LANGUAGES, tr
from tts_bridge.tts.objects import Data, text

_BBCODE = re.compile(r"\[(?:/?(?:[bius]|su[bp])|[0-9a-f]{6,8}|-)\]", re.IGNORECASE)
_OUR_SUFFIX = re.compile(r" \(tts-bridge( \d+)?\)$")
_NO_NAME = re.compile(r"[\W\d]*|none|custom|ts_\w*save\w*|auto ?save.*", re.IGNORECASE)


def without_markup(name: str) -> str:
    return _BBCODE.sub("", name).encode(errors="replace").decode().strip()


def without_our_suffix(name: str) -> str:
    """Our copy of "Chess" is called "Chess (tts-bridge)"."""
    return _OUR_SUFFIX.sub("", name)


def mod_title(save: Data) -> str:
    """A saved game may be called "1", while its `GameMode` still has the mod's name."""
    names = [without_our_suffix(without_markup(text(save.get(key)))) for key in ("SaveName", "GameMode")]
    return next((name for name in names if not _NO_NAME.fullmatch(name)), names[0])


def game_named_in(name: str) -> str | None:
    names = ((game, tr("word-game", lang, game=game)) for game in GAMES for lang in LANGUAGES)
    return next((game for game, known in names if _letters(known) in _letters(name)), None)


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())
