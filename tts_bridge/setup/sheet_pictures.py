"""The picture of a card sheet: the file that the host chose for it, or else TTS's cached copy."""

import io
import re
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from PIL import Image

from engine.message import Problem, say
from tts_bridge.library.files.disk import by_age
from tts_bridge.library.folder import DataFolder
from tts_bridge.tts.folders import Folders
from tts_bridge.tts.wire.cardmap import picture

_FORMATS = ("png", "jpeg", "webp", "gif", "bmp")


def sheet_picture(data: DataFolder, folders: Folders | None, url: str) -> Path | None:
    chosen = by_age((data.root / "sheets").glob(f"{_file_stem(url)}.*"))
    return chosen[-1] if chosen else cached_picture(folders, url)


def choose_picture(data: DataFolder, url: str, content: bytes) -> None:
    try:
        with Image.open(io.BytesIO(content), formats=_FORMATS) as image:
            image.verify()
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise Problem(say("teach-bad-picture")) from None
    kind = str(image.format).lower()
    data.write(data.root / "sheets" / f"{_file_stem(url)}.{kind if kind in _FORMATS else 'jpeg'}", content)


def cached_picture(folders: Folders | None, url: str) -> Path | None:
    """TTS names a cached picture by the letters and digits of its address, as that was spelt at the time."""
    name = picture(url)
    if not (folders and _letters(name)):
        return None
    start = ".*" if name.startswith("/ugc/") else "(verifycache)?https?(www)?"
    pattern = re.compile(f"{start}({_letters(name)}|{_letters(quote(name, safe='/?=&:'))})", re.IGNORECASE)
    for path in folders.images.glob("*"):
        if path.suffix.lower().removeprefix(".") in (*_FORMATS, "jpg") and pattern.fullmatch(path.stem):
            return path
    return None


def _letters(text: str) -> str:
    return re.sub(r"[^A-Za-z0-9]", "", text)


def _file_stem(url: str) -> str:
    return sha256(picture(url).encode(errors="replace")).hexdigest()[:16]
