"""The page that teaches nameless cards, and what it asks for."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel, NonNegativeInt
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from engine.games import find_game
from engine.message import Problem, say
from tts_bridge.library.files.reading import UserFile, read_save
from tts_bridge.setup.decks import (
    NamelessDeck,
    deck_in,
    find_deck,
    list_decks,
    require_no_blanks,
    taught_deck,
)
from tts_bridge.setup.mods import find_mod
from tts_bridge.setup.nameless_cards import all_sightings, remember_mod
from tts_bridge.setup.sheet_order import box_cards, propose
from tts_bridge.setup.sheet_pictures import choose_picture, sheet_picture
from tts_bridge.setup.teaching import teaching_data
from tts_bridge.text import tr
from tts_bridge.tts.folders import require_folders
from tts_bridge.web.context import body_of, folders_of, json_body_of, language_of, recorder_of, saves_of
from tts_bridge.web.decks import routes as decks
from tts_bridge.web.page import page


class ProposalRequest(BaseModel):
    """The arguments of `propose`, with each card by its number in the box."""

    game: str
    size: NonNegativeInt
    answers: list[tuple[NonNegativeInt, NonNegativeInt | None]]
    guess: bool
    blank: set[NonNegativeInt] = set()


def show(request: Request) -> Response:
    if deck := _wanted_deck(request):
        data = teaching_data(deck, partial(sheet_picture, recorder_of(request).folder, folders_of(request)))
    else:
        data = {"decks": decks.deck_rows(request)}
    script = Path(__file__).with_name("teach.js")
    return HTMLResponse(page("teach-title", script, data=data, topics=["decks"], folders=[decks.SCRIPTS]))


def _wanted_deck(request: Request) -> NamelessDeck | None:
    """The one that the address names, by itself or by its mod. Else the most urgent of those seen."""
    data, query = recorder_of(request).folder, request.query_params
    if "deck" in query:
        return find_deck(list_decks(data), query["deck"])
    if "save" not in query:
        return next((deck for deck in list_decks(data) if deck.sightings and deck.state != "unused"), None)
    game, mod = find_game(query.get("game", "")), find_mod(require_folders(saves_of(request)), query["save"])
    sighting = remember_mod(data, mod, read_save(mod.path), game.id)
    if deck := deck_in(list_decks(data), sighting):
        return deck
    raise Problem(say("teach-nothing-in-mod", game=game.id))


def picture(request: Request) -> Response:
    url = request.query_params.get("url", "")
    if path := sheet_picture(recorder_of(request).folder, folders_of(request), url):
        return FileResponse(path)
    return Response(status_code=404)


async def replace_picture(request: Request) -> Response:
    url, content = request.query_params.get("url", ""), await body_of(request)
    await run_in_threadpool(choose_picture, recorder_of(request).folder, url, content)
    return JSONResponse({})


async def proposal(request: Request) -> Response:
    asked = await json_body_of(request, ProposalRequest)
    box = box_cards(game := find_game(asked.game))
    answers = {box[number]: cell for number, cell in asked.answers if number < len(box)}
    cells, question = propose(game, asked.size, answers, asked.guess, asked.blank)
    return JSONResponse({"cells": list(map(cells.get, box)), "question": question and box.index(question)})


async def store(request: Request) -> Response:
    return await run_in_threadpool(_store, request, await body_of(request))


def _store(request: Request, body: bytes) -> Response:
    """The map may be a friend's file, so it is read like any other."""
    recorder = recorder_of(request)
    with TemporaryDirectory() as folder:
        (path := Path(folder, "cards")).write_bytes(body)
        card_map = UserFile(path, tr("teach-map", language_of(request))).card_map()
    deck = taught_deck(card_map, all_sightings(recorder.folder))
    require_no_blanks(deck, card_map)
    return JSONResponse({"game": card_map.game, "deck": deck.id, "judged": len(recorder.teach(card_map))})


ROUTES = [
    Route("/teach", show),
    Route("/api/teach/picture", picture),
    Route("/api/teach/picture", replace_picture, methods=["POST"]),
    Route("/api/teach/proposal", proposal, methods=["POST"]),
    Route("/api/teach/map", store, methods=["POST"]),
]
