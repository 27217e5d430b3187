"""A card map: the names of nameless cards, by picture and slot."""

import re
from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel, ConfigDict


class CardMap(BaseModel):
    """For each picture, its cards by slot, with null for a slot that is no card of the game."""

    model_config = ConfigDict(frozen=True)

    format: Literal["tts-card-map"]
    version: Literal[1]
    game: str
    sheets: dict[str, list[str | None]]


def picture(url: str) -> str:
    """What identifies a picture: Steam serves the same `/ugc/...` path from changing hosts."""
    match = re.search(r"/ugc/[^?#]+", url)
    return match[0].rstrip("/") if match else url.strip()


def taught_pictures(maps: Iterable[CardMap], game: str) -> dict[str, list[str | None]]:
    """The cards by slot of each picture that the game's maps know. A later map wins."""
    return {picture(url): slots for each in maps if each.game == game for url, slots in each.sheets.items()}
