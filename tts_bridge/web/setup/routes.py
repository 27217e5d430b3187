"""The set-up page and what it asks for."""

from pathlib import Path

from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from engine.games import GAMES, find_game
from engine.message import Problem, say
from tts_bridge.library.files.documents import parse
from tts_bridge.library.files.formats import validated
from tts_bridge.library.files.reading import read_save
from tts_bridge.setup import doctor
from tts_bridge.setup import mods
from tts_bridge.setup import teaching
from tts_bridge.setup.ready_files import set_up
from tts_bridge.setup.save_paths import NAME
from tts_bridge.text.page_texts import worded
from tts_bridge.tts.folders import find_folders, require_folders
from tts_bridge.web.context import body_of, recorder_of, saves_of
from tts_bridge.web.page import page


class Choice(BaseModel):
    save: str
    game: str


def show(request: Request) -> Response:
    files = list(doctor.check_files(saves_of(request), recorder_of(request).folder, _port(request)))
    try:
        folders = find_folders(saves_of(request))
    except Problem:
        folders = None  # The checks say why.
    saves = [
        {"id": mod.id, "name": mod.name, "kind": mod.kind, "changed": mod.changed}
        | {"game": mod.game, "pictured": bool(mod.thumbnail)}
        for mod in (mods.list_mods(folders) if folders else ())
    ]
    games = {game: worded(say("word-game", game=game)) for game in GAMES}
    data = {"games": games, "saves": saves, "folder": NAME, "files": files}
    return HTMLResponse(page("setup-title", Path(__file__).with_name("setup.js"), data=data))


def checks(request: Request) -> Response:
    report = doctor.Report(checks=list(doctor.check_tables(recorder_of(request).tables(), _port(request))))
    return JSONResponse(report.model_dump())


def write_files(request: Request) -> Response:
    set_up(require_folders(saves_of(request)), recorder_of(request).folder, _port(request))
    return JSONResponse({})


def thumbnail(request: Request) -> Response:
    mod = mods.find_mod(require_folders(saves_of(request)), request.query_params.get("save", ""))
    return FileResponse(mod.thumbnail) if mod.thumbnail else Response(status_code=404)


async def copy(request: Request) -> Response:
    choice = validated(Choice.model_validate, parse(await body_of(request)))
    return await run_in_threadpool(_copy, request, choice)


def _copy(request: Request, choice: Choice) -> Response:
    folders, game = require_folders(saves_of(request)), find_game(choice.game)
    mod = mods.find_mod(folders, choice.save)
    save = read_save(mod.path)
    name = mods.copy_with_object(folders, mod, save, game.id, _port(request))
    sheets = teaching.nameless_sheets(save, game)
    taught = teaching.is_taught(sheets, game, recorder_of(request).folder.card_maps())
    return JSONResponse({"name": name, "nameless": bool(sheets) and not taught})


def _port(request: Request) -> int:
    return int(request.scope["server"][1])


ROUTES = [
    Route("/setup", show),
    Route(doctor.ROUTE, checks),
    Route("/api/setup/files", write_files, methods=["POST"]),
    Route("/api/setup/thumbnail", thumbnail),
    Route("/api/setup/copy", copy, methods=["POST"]),
]
