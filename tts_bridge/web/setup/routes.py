"""The set-up page and what it asks for."""

from pathlib import Path
from threading import Lock

from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from engine.games import GAMES, find_game
from engine.log import ANY
from engine.message import Problem, say
from tts_bridge.library.files.reading import read_save
from tts_bridge.setup import doctor, mods
from tts_bridge.setup.decks import deck_in, list_decks
from tts_bridge.setup.nameless_cards import remember_mod
from tts_bridge.setup.ready_files import object_language, set_up
from tts_bridge.setup.save_paths import NAME
from tts_bridge.setup.saves_folder import is_fixed, remember_saves
from tts_bridge.setup.settings import read_settings, update_settings
from tts_bridge.text.language import in_language
from tts_bridge.text.page_texts import worded
from tts_bridge.tts.folders import require_folders, usual_saves_folders
from tts_bridge.tts.objects import Data
from tts_bridge.web.context import folders_of, json_body_of, language_of, recorder_of, saves_of
from tts_bridge.web.decks import routes as decks
from tts_bridge.web.page import page

_WRITING = Lock()
"""Two requests at once would both take the next free name in TTS's folder."""


class CopyRequest(BaseModel):
    save: str
    game: str


class FolderRequest(BaseModel):
    path: str


def show(request: Request) -> Response:
    folders = folders_of(request)
    data = {
        "games": {game: worded(say("word-game", game=game)) for game in (*GAMES, ANY)},
        "saves": list(map(_save_row, mods.list_mods(folders))) if folders else [],
        "folder": NAME,
        "files": list(doctor.check_files(saves_of(request), recorder_of(request).folder, _port(request))),
        "savesFolder": _saves_folder(request),
        "objectLanguage": folders and object_language(folders),
    }
    script = Path(__file__).with_name("setup.js")
    return HTMLResponse(page("setup-title", script, data=data, topics=["decks"], folders=[decks.SCRIPTS]))


def _save_row(mod: mods.Mod) -> Data:
    names = {"id": mod.id, "name": mod.name, "kind": mod.kind, "file": mod.id.partition("/")[2]}
    return names | {"changed": mod.changed, "game": mod.game, "pictured": bool(mod.thumbnail)}


def checks(request: Request) -> Response:
    report = doctor.Report(checks=list(doctor.check_tables(recorder_of(request).tables(), _port(request))))
    return JSONResponse(report.model_dump())


def folder(request: Request) -> Response:
    return JSONResponse(_saves_folder(request))


def _saves_folder(request: Request) -> Data:
    """The `SavesFolder` of `folder.js`."""
    folders = folders_of(request)
    return {
        "path": folders and str(folders.saves),
        "remembered": read_settings(recorder_of(request).folder).saves,
        "fixed": is_fixed(request.app.state.saves),
        "searched": list(map(str, usual_saves_folders())),
    }


async def choose_folder(request: Request) -> Response:
    asked = await json_body_of(request, FolderRequest)
    await run_in_threadpool(remember_saves, recorder_of(request).folder, asked.path)
    if asked.path:
        await run_in_threadpool(write_files, request)
    return await run_in_threadpool(folder, request)


def write_files(request: Request) -> Response:
    """In the page's language, which later starts keep to."""
    data, language = recorder_of(request).folder, language_of(request)
    update_settings(data, language=language)
    with _WRITING, in_language(language):
        set_up(require_folders(saves_of(request)), data, _port(request))
    return JSONResponse({})


def thumbnail(request: Request) -> Response:
    mod = mods.find_mod(require_folders(saves_of(request)), request.query_params.get("save", ""))
    return FileResponse(mod.thumbnail) if mod.thumbnail else Response(status_code=404)


async def copy(request: Request) -> Response:
    asked = await json_body_of(request, CopyRequest)
    return await run_in_threadpool(_copy, request, asked)


def _copy(request: Request, asked: CopyRequest) -> Response:
    folders, game = require_folders(saves_of(request)), ANY if asked.game == ANY else find_game(asked.game).id
    data, mod = recorder_of(request).folder, mods.find_mod(folders, asked.save)
    save = read_save(mod.path)
    with _WRITING, in_language(language_of(request)):
        name = mods.copy_with_object(folders, mod, save, game, _port(request))
    if game == ANY:
        return JSONResponse({"name": name, "nameless": False})
    sighting = remember_mod(data, mod, save, game)
    deck = deck_in(list_decks(data), sighting)
    return JSONResponse({"name": name, "nameless": bool(deck and not deck.card_map)})


def renew(request: Request) -> Response:
    """Copy the latest save of the table that called last, with today's script in its object."""
    table = doctor.latest_table(recorder_of(request).tables())
    if not (table and table.game):
        raise Problem(say("doctor-no-contact"))
    mod = mods.latest_save_of(require_folders(saves_of(request)), table.id.split()[0])
    return _copy(request, CopyRequest(save=mod.id, game=table.game))


def _port(request: Request) -> int:
    return int(request.scope["server"][1])


ROUTES = [
    Route("/setup", show),
    Route(doctor.ROUTE, checks),
    Route("/api/setup/folder", folder),
    Route("/api/setup/folder", choose_folder, methods=["POST"]),
    Route("/api/setup/files", write_files, methods=["POST"]),
    Route("/api/setup/thumbnail", thumbnail),
    Route("/api/setup/copy", copy, methods=["POST"]),
    Route("/api/setup/renew", renew, methods=["POST"]),
]
