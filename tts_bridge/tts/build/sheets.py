"""How our own cards appear in a TTS save: their pictures, their slots on the sheet and their names."""

import zlib
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

from engine.cards import Card, Cards
from engine.game import Game
from engine.games import spec_of
from tts_bridge.text import tr

COLUMNS, _MOST_ROWS = 10, 7
"""The largest sheet that TTS takes."""
_SLOTS = COLUMNS * _MOST_ROWS
EDITION = 1
"""Raise it when the drawing changes: TTS caches a picture by its address."""


class Pictures(NamedTuple):
    sheets: list[Path]
    back: Path
    felt: Path

    @property
    def files(self) -> list[Path]:
        return [*self.sheets, self.back, self.felt]


def pictures(game: Game, folder: Path) -> Pictures:
    """Their names change with the game's cards, so that neither we nor TTS keep showing the old ones."""
    look = zlib.crc32(repr((EDITION, faces(game), spec_of(game.id).cards.as_svg())).encode())
    sheets = [
        folder / f"{game.id}-faces{number}-{look:08x}.png" for number in range(1, len(by_sheet(game)) + 1)
    ]
    return Pictures(sheets, folder / f"{game.id}-back-{look:08x}.png", folder / f"felt-{EDITION}.png")


def address(picture: Path) -> str:
    """A local file the way TTS writes it, with nothing escaped.

    The Microsoft Store's Python redirects files unseen, and TTS needs the path that they really have.
    """
    real = picture.resolve()
    on_network = real.drive.startswith("\\\\")  # A mapped drive keeps its letter.
    return "file:///" + str(picture.absolute() if on_network else real).lstrip("/")


def faces(game: Game) -> Cards:
    """The cards in the order of the sheets' slots. The copies of a card share one."""
    return tuple(dict.fromkeys(game.cards))


def by_sheet(game: Game) -> list[Cards]:
    cards = faces(game)
    return [cards[start : start + _SLOTS] for start in range(0, len(cards), _SLOTS)]


def sheet_rows(cards: Cards) -> int:
    return max(2, ceil(len(cards) / COLUMNS))


def custom_deck(game: Game, art: Pictures) -> dict[str, Any]:
    shared = {"BackURL": address(art.back), "BackIsHidden": True, "UniqueBack": False, "Type": 0}
    return {
        str(number): {"FaceURL": address(path), "NumWidth": COLUMNS, "NumHeight": sheet_rows(cards), **shared}
        for number, (path, cards) in enumerate(zip(art.sheets, by_sheet(game), strict=True), 1)
    }


def card_id(game: Game, card: Card) -> int:
    sheet, slot = divmod(faces(game).index(card), _SLOTS)
    return 100 * (sheet + 1) + slot


def nickname(game: Game, card: Card) -> str:
    return tr("word-card", "en", card=card, game=game.id).title()
