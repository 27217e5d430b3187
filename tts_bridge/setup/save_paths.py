"""Where our saves go among the host's. None of the host's is ever replaced.

Each of ours begins with a stamp of its purpose and its content. TTS drops the stamp when it saves over
the file and an edit breaks it, so a file with a sound stamp holds nothing of the host's.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from itertools import chain, count
from pathlib import Path

from tts_bridge.library.files.disk import write_whole
from tts_bridge.tts.folders import Folders
from tts_bridge.tts.objects import Data
from tts_bridge.tts.saves import save_bytes

NAME = "tts-bridge"
"""Of our folder in TTS's Save & Load menu, of our saved object, and of the stamp's key."""
_OPENING = f'{{"{NAME}": "'.encode()


def write_game_save(folders: Folders, purpose: str, save: Data, thumbnail: bytes | None) -> Path:
    """TTS asks for numbered names. Ours go on from the highest, so that they can be moved to any folder."""
    names = (re.fullmatch(r"TS_Save_(\d{1,8})", path.stem) for path in folders.saves.rglob("TS_Save_*"))
    first = 1 + max((int(name[1]) for name in names if name), default=0)
    return _write_stamped(
        folders.saves / NAME, (f"TS_Save_{number}" for number in count(first)), purpose, save, thumbnail
    )


def write_saved_object(folders: Folders, save: Data, thumbnail: bytes) -> Path:
    names = chain([NAME], (f"{NAME} {number}" for number in count(2)))
    return _write_stamped(folders.saved_objects, names, "object", save, thumbnail)


def find_saved_object(folders: Folders) -> Path | None:
    return _find(folders.saved_objects, "object")


def find_game_save(folders: Folders, purpose: str) -> Path | None:
    return _find(folders.saves / NAME, purpose)


def is_stamped(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_OPENING)) == _OPENING


def _write_stamped(
    folder: Path, names: Iterable[str], purpose: str, save: Data, thumbnail: bytes | None
) -> Path:
    """Write in place of our earlier file of that purpose, or else under the first free name."""
    fresh = (folder / f"{name}.json" for name in names if not any(folder.glob(f"{name}.*")))
    path = _find(folder, purpose) or next(fresh)
    fields = {key: value for key, value in save.items() if key != NAME}
    body = save_bytes(fields).removeprefix(b"{")
    content = _stamp(purpose, body) + body
    if not path.exists() or path.read_bytes() != content:
        write_whole(path, content)
        if thumbnail:
            write_whole(path.with_suffix(".png"), thumbnail)
    return path


def _find(folder: Path, purpose: str) -> Path | None:
    blank = _stamp(purpose, b"")
    opening = blank.rpartition(b"-")[0]
    for path in sorted(folder.glob("*.json")):
        with suppress(OSError), path.open("rb") as file:
            stamp = file.read(len(blank))
            if stamp.startswith(opening) and stamp == _stamp(purpose, file.read()):
                return path
    return None


def _stamp(purpose: str, body: bytes) -> bytes:
    digests = (sha256(part).hexdigest()[:16] for part in (purpose.encode(errors="replace"), body))
    return _OPENING + "-".join(digests).encode() + b'", '
