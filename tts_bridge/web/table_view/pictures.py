"""Cuts single cards out of the sheets that are on this computer. Nothing is fetched."""

import io
from base64 import b64encode
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from PIL import Image

from tts_bridge.library.folder import DataFolder
from tts_bridge.setup.sheet_pictures import sheet_picture
from tts_bridge.tts.folders import Folders

SERVED_HEIGHT = 600
SHARED_HEIGHT = 320
"""Pixels. Enough to read a card's text, and about 15 kB a card."""


class SheetSlot(NamedTuple):
    url: str
    columns: int = 1
    rows: int = 1
    slot: int = 0


class CardPictures:
    """Use one for a single request, as it remembers which sheets it found."""

    def __init__(self, data: DataFolder, folders: Folders | None) -> None:
        self._path: Callable[[str], Path | None] = lru_cache(None)(
            lambda url: sheet_picture(data, folders, url)
        )

    def link(self, card: SheetSlot) -> str | None:
        """Where the bridge serves the picture, if it has the sheet."""
        return f"/pictures/card?{urlencode(card._asdict())}" if self._path(card.url) else None

    def embedded(self, card: SheetSlot) -> str | None:
        content = self.jpeg(card, SHARED_HEIGHT)
        return f"data:image/jpeg;base64,{b64encode(content).decode()}" if content else None

    def jpeg(self, card: SheetSlot, height: int) -> bytes | None:
        """None if the sheet is missing or damaged, or has no such slot."""
        path = self._path(card.url)
        if not path or min(card.columns, card.rows) < 1 or not 0 <= card.slot < card.columns * card.rows:
            return None
        try:
            sheet = _scaled_sheet(path, path.stat().st_mtime_ns, card.rows * height)
            width, depth = sheet.width / card.columns, sheet.height / card.rows
            row, column = divmod(card.slot, card.columns)
            face = sheet.crop((column * width, row * depth, (column + 1) * width, (row + 1) * depth))
            face.save(content := io.BytesIO(), "JPEG", quality=75)
        except (OSError, SyntaxError, ValueError, SystemError, Image.DecompressionBombError):
            return None
        return content.getvalue()


@lru_cache(maxsize=4)
def _scaled_sheet(path: Path, changed: int, height: int) -> Image.Image:
    with Image.open(path) as image:
        image.thumbnail((image.width, height))
        return image.convert("RGB")
