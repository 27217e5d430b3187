"""How our own cards appear in a TTS save: their pictures, their slots on the sheet and their names."""

from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

from engine.cards import Card, Cards
from engine.game import Game
from tts_bridge.text import tr

COLUMNS = 10
EDITION = 1
"""Raise it when the art changes: TTS caches a picture by its address."""


class Pictures(NamedTuple):
    faces: Path
    back: Path
    felt: Path


def pictures(game: Game, folder: Path) -> Pictures:
    names = (f"{game.id}-faces", f"{game.id}-back", "felt")
    return Pictures(*(folder / f"{name}-{EDITION}.png" for name in names))


def address(picture: Path) -> str:
    """A local file the way TTS writes it, with nothing escaped.

    The Microsoft Store's Python redirects files unseen, and TTS needs the path that they really have.
    """
    real = picture.resolve()
    on_network = real.drive.startswith("\\\\")  # A mapped drive keeps its letter.
    return "file:///" + str(picture.absolute() if on_network else real).lstrip("/")


def faces(game: Game) -> Cards:
    """The sheet's cards by slot. The copies of a card share one."""
    return tuple(dict.fromkeys(game.cards))


def sheet_rows(game: Game) -> int:
    return ceil(len(faces(game)) / COLUMNS)


def custom_deck(game: Game, art: Pictures) -> dict[str, Any]:
    urls = {"FaceURL": address(art.faces), "BackURL": address(art.back)}
    size = {"NumWidth": COLUMNS, "NumHeight": sheet_rows(game)}
    return {"1": {**urls, **size, "BackIsHidden": True, "UniqueBack": False, "Type": 0}}


def card_id(game: Game, card: Card) -> int:
    return 100 + faces(game).index(card)


def nickname(game: Game, card: Card) -> str:
    return tr("word-card", "en", card=card, game=game.id).title()
