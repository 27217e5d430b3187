"""Puts our object and our ready tables into TTS's folders."""

import io
from functools import cache, partial
from pathlib import Path

from PIL.Image import Image

from engine.game import Game
from engine.games import GAMES
from tts_bridge.library.folder import DataFolder
from tts_bridge.setup.save_paths import NAME, shelve_game, shelve_object
from tts_bridge.tts.build import drawing
from tts_bridge.tts.build import sheets
from tts_bridge.tts.build.bridge_object import bridge_object
from tts_bridge.tts.build.tables import ready_table, with_object
from tts_bridge.tts.folders import Folders


def set_up(folders: Folders, data: DataFolder, port: int) -> tuple[Path, dict[str, Path]]:
    """Write what is missing or out of date. Returns the object's file, and each game's table."""
    tables = {}
    for game in GAMES.values():
        save = with_object(ready_table(game, draw_pictures(game, data)), game, port)
        tables[game.id] = shelve_game(folders, f"table {game.id}", save, thumbnail(game))
    saved_object = {"SaveName": NAME, "ObjectStates": [bridge_object(next(iter(GAMES)), port=port)]}
    backs = drawing.thumbnail(*map(drawing.back, GAMES.values()))
    return shelve_object(folders, saved_object, _png(backs)), tables


def draw_pictures(game: Game, data: DataFolder) -> Path:
    """Draw those of the game's pictures that are missing, and return their folder."""
    folder = data.root / "pictures"
    files = sheets.pictures(game, folder)
    drawings = partial(drawing.sheet, game), partial(drawing.back, game), partial(drawing.felt)
    for path, draw in zip(files, drawings, strict=True):
        if not path.exists():
            data.write(path, _png(draw()))
    return folder


@cache
def thumbnail(game: Game) -> bytes:
    faces = sheets.faces(game)
    return _png(
        drawing.thumbnail(*(drawing.face(game, faces[len(faces) * share // 9]) for share in (1, 5, 7)))
    )


def _png(image: Image) -> bytes:
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()
