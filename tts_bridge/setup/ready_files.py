"""Puts our object and our ready tables into TTS's folders."""

import io
from functools import cache, partial
from pathlib import Path

from PIL.Image import Image

from engine.game import Game
from engine.games import GAMES
from tts_bridge.library.files.reading import read_save
from tts_bridge.library.folder import DataFolder
from tts_bridge.setup.save_paths import NAME, find_saved_object, write_game_save, write_saved_object
from tts_bridge.tts.build import drawing, sheets
from tts_bridge.tts.build.bridge_object import BuildOptions, bridge_object
from tts_bridge.tts.build.tables import ready_table, with_object
from tts_bridge.tts.folders import Folders
from tts_bridge.tts.saves import bridge_objects


def set_up(folders: Folders, data: DataFolder, port: int) -> tuple[Path, dict[str, Path]]:
    """Write what is missing or out of date. Returns the object's file, and each game's table."""
    tables = {}
    for game in GAMES.values():
        save = with_object(ready_table(game, draw_pictures(game, data)), game, port)
        tables[game.id] = write_game_save(folders, f"table {game.id}", save, thumbnail(game))
    saved_object = {"SaveName": NAME, "ObjectStates": [bridge_object(next(iter(GAMES)), port=port)]}
    backs = drawing.thumbnail(*map(drawing.back, GAMES.values()))
    return write_saved_object(folders, saved_object, _png(backs)), tables


def object_language(folders: Folders) -> str | None:
    """The one in which our saved object was written, if it is there."""
    path = find_saved_object(folders)
    made = path and BuildOptions.of(bridge_objects(read_save(path))[0])
    return made.language if made else None


def draw_pictures(game: Game, data: DataFolder) -> Path:
    """Draw those of the game's pictures that are missing, and return their folder."""
    folder = data.root / "pictures"
    files = sheets.pictures(game, folder).files
    faces = (partial(drawing.sheet, game, cards) for cards in sheets.by_sheet(game))
    drawings = *faces, partial(drawing.back, game), partial(drawing.felt)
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
