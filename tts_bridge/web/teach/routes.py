"""The page that teaches nameless cards, and what it asks for."""

from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel, NonNegativeInt
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from engine.games import GAMES, find_game
from tts_bridge.library.files.documents import parse
from tts_bridge.library.files.formats import validated
from tts_bridge.library.files.reading import UserFile, read_save
from tts_bridge.setup.mods import find_mod
from tts_bridge.setup.sheet_order import pieces, propose
from tts_bridge.setup.teaching import cached_picture, lesson, nameless_sheets
from tts_bridge.text import tr
from tts_bridge.tts.folders import find_folders, require_folders
from tts_bridge.tts.objects import Data
from tts_bridge.web.context import body_of, recorder_of, saves_of
from tts_bridge.web.page import page


class Answers(BaseModel):
    """The arguments of `propose`, with each piece by its number."""

    game: str
    size: NonNegativeInt
    answers: list[tuple[NonNegativeInt, NonNegativeInt | None]]
    guess: bool


def show(request: Request) -> Response:
    data = _from_save(request) if "save" in request.query_params else _from_table(request)
    return HTMLResponse(page("teach-title", Path(__file__).with_name("teach.js"), data=data))


def _from_save(request: Request) -> Data | None:
    folders, game = require_folders(saves_of(request)), find_game(request.query_params.get("game", ""))
    sheets = nameless_sheets(read_save(find_mod(folders, request.query_params["save"]).path), game)
    return lesson(game, sheets, recorder_of(request).folder.card_maps(), folders)


def _from_table(request: Request) -> Data | None:
    """The latest table with cards that cannot be named, or else one whose map may need correcting."""
    recorder = recorder_of(request)
    for table in sorted(recorder.tables(), key=lambda table: not table.outlook.nameless):
        if table.game and table.game in GAMES and table.sheets:
            folders = find_folders(saves_of(request))
            return lesson(GAMES[table.game], table.sheets, recorder.folder.card_maps(), folders)
    return None


def picture(request: Request) -> Response:
    path = cached_picture(find_folders(saves_of(request)), request.query_params.get("url", ""))
    return FileResponse(path) if path else Response(status_code=404)


async def proposal(request: Request) -> Response:
    asked = validated(Answers.model_validate, parse(await body_of(request)))
    box = pieces(game := find_game(asked.game))
    answers = {box[number]: cell for number, cell in asked.answers if number < len(box)}
    cells, question = propose(game, asked.size, answers, asked.guess)
    return JSONResponse({"cells": list(map(cells.get, box)), "question": question and box.index(question)})


async def store(request: Request) -> Response:
    return await run_in_threadpool(_store, request, await body_of(request))


def _store(request: Request, body: bytes) -> Response:
    """The map may be a friend's file, so it is read like any other."""
    with TemporaryDirectory() as folder:
        (path := Path(folder, "cards")).write_bytes(body)
        card_map = UserFile(path, tr("teach-map")).card_map()
    recorder_of(request).teach(card_map)
    return JSONResponse({"game": card_map.game})


ROUTES = [
    Route("/teach", show),
    Route("/api/teach/picture", picture),
    Route("/api/teach/proposal", proposal, methods=["POST"]),
    Route("/api/teach/map", store, methods=["POST"]),
]
