"""A card map: the names of nameless cards, by picture and slot."""

import re
from collections.abc import Iterable
from itertools import zip_longest
from typing import Literal
from urllib.parse import unquote

from pydantic import BaseModel, ConfigDict


class CardMap(BaseModel):
    """For each picture, its cards by slot, with null for a slot that is no card of the game."""

    model_config = ConfigDict(frozen=True)

    format: Literal["tts-card-map"]
    version: Literal[1]
    game: str
    sheets: dict[str, list[str | None]]


def picture(url: str) -> str:
    """What identifies a picture, however its address is spelt.

    Steam serves one `/ugc/...` path from changing hosts. Elsewhere the host counts, but not the scheme,
    the escapes, or TTS's own `{verifycache}` mark.
    """
    address = unquote(re.sub(r"(?i)\{verifycache\}", "", url).strip()).replace("\\", "/")
    if steam := re.search(r"/ugc/[^?#]+", address):
        return steam[0].rstrip("/")
    host, slash, path = re.sub(r"(?i)^(?:https?:|file:)?/*(?:www\.)?", "", address).partition("/")
    return (host.lower() + slash + path).rstrip("/")


def deck_pictures(card_map: CardMap) -> list[str]:
    """The pictures on which a map names a card, sorted. They tell its deck from any other."""
    return sorted({picture(url) for url, slots in card_map.sheets.items() if any(slots)})


def taught_pictures(maps: Iterable[CardMap], game: str) -> dict[str, list[str | None]]:
    """The cards by slot of each picture that the game's maps know.

    A later map that names one of the same slots is a correction, and wins. Otherwise it is about
    another deck, and its nulls erase nothing.
    """
    taught: dict[str, list[str | None]] = {}
    for card_map in (each for each in maps if each.game == game):
        for url, slots in card_map.sheets.items():
            pairs = list(zip_longest(taught.get(picture(url), ()), slots))
            corrects = any(old and new for old, new in pairs)
            taught[picture(url)] = slots if corrects else [new or old for old, new in pairs]
    return taught
