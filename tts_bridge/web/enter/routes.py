from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from engine.games import GAMES
from engine.message import say
from tts_bridge.library.anonymous import has_real_name
from tts_bridge.library.typed_games import TypedGame, add_typed_game
from tts_bridge.text.page_texts import worded
from tts_bridge.tts.objects import SEATS
from tts_bridge.web.context import index_of, json_body_of, recorder_of
from tts_bridge.web.page import page


def show(request: Request) -> Response:
    """It suggests the names that the library has, so that one game or person is not spelt in two ways."""
    entries = [entry for entry in index_of(request).entries() if not entry.simulated]
    people = (player for entry in entries for player in entry.players if not player.bot)
    data = {
        "games": [worded(say("word-game", game=game)) for game in GAMES],
        "titles": sorted({entry.title for entry in entries} - {""}),
        "people": sorted({player.name for player in people if has_real_name(player)}),
        "most": len(SEATS),
    }
    return HTMLResponse(page("enter-title", Path(__file__).with_name("enter.js"), data=data))


async def enter(request: Request) -> Response:
    typed = await json_body_of(request, TypedGame)
    log = await run_in_threadpool(add_typed_game, recorder_of(request).library, typed)
    return JSONResponse({"id": log.id})


ROUTES = [Route("/enter", show), Route("/api/enter", enter, methods=["POST"])]
