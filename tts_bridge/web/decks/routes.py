"""The list of decks, as a page and as JSON, and each deck's card map as a file."""

from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from engine.message import Problem, say
from tts_bridge.setup.decks import NamelessDeck, find_deck, list_decks
from tts_bridge.text.escape import file_part
from tts_bridge.text.page_texts import worded
from tts_bridge.tts.objects import Data
from tts_bridge.web.context import recorder_of
from tts_bridge.web.page import page

SCRIPTS = Path(__file__).parent
"""For the `folders` of a page that shows the list or the note on waiting tables. Its topic is `decks`."""


def show(request: Request) -> Response:
    return HTMLResponse(page("decks-title", SCRIPTS / "decks.js", data=deck_rows(request)))


def listing(request: Request) -> Response:
    return JSONResponse({"decks": deck_rows(request)})


def download(request: Request) -> Response:
    deck = find_deck(list_decks(recorder_of(request).folder), request.path_params["id"])
    if not deck.card_map:
        raise Problem(say("decks-not-taught"))
    headers = {
        "Content-Disposition": f'attachment; filename="{file_part(deck.game)}-cards-{deck.id[:6]}.json"'
    }
    return Response(deck.card_map.model_dump_json(indent=1), 200, headers, "application/json")


def deck_rows(request: Request) -> list[Data]:
    """The `Deck`s of `list.js`."""
    return list(map(_row, list_decks(recorder_of(request).folder)))


def _row(deck: NamelessDeck) -> Data:
    return {
        "id": deck.id,
        "game": deck.game,
        "title": worded(say("word-game", game=deck.game)),
        "mod": deck.mod,
        "state": deck.state,
        "tables": deck.tables,
        "seen": deck.sightings[0].time if deck.sightings else None,
        "pictures": deck.pictures,
    }


ROUTES = [Route("/decks", show), Route("/decks/{id}/map", download), Route("/api/decks", listing)]
