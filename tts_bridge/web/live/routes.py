"""The tables that are connected, and their games as a spectator sees them."""

import hashlib
import time

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from engine.log import GameLog
from engine.message import say
from engine.secrecy import log_for
from tts_bridge.live import TableView
from tts_bridge.live.recorder import SILENCE
from tts_bridge.text.escape import one_line
from tts_bridge.text.page_texts import worded
from tts_bridge.tts.wire.snapshot import asks_for_silence
from tts_bridge.web.context import recorder_of
from tts_bridge.web.viewer.frames import replay_of, title_of
from tts_bridge.web.viewer.positions import Json
from tts_bridge.web.viewer.replay import live_page


def live(request: Request) -> Response:
    return HTMLResponse(live_page())


def tables(request: Request) -> Response:
    return JSONResponse([_status(table) for table in recorder_of(request).tables() if table.contact])


def game(request: Request) -> Response:
    """Even a finished game comes without its hands: the page may be on a stream."""
    wanted = request.query_params.get("table")
    table = next((each for each in recorder_of(request).tables() if each.id == wanted), None)
    if not (table and table.log):
        return JSONResponse(None)
    replay = replay_of(log_for(None, table.log))
    if table.log.status == "running" and asks_for_silence(table.settings):
        replay["frames"] = [frame | {"violations": []} for frame in replay["frames"]]
    return JSONResponse(replay)


def _status(table: TableView) -> Json:
    """`stamp` changes whenever the table's game does."""
    log, problem = table.log and log_for(None, table.log), table.table_status.problem
    quiet = time.time() - (table.contact or 0)
    return {
        "id": table.id,
        "title": title_of(log) if log else table.game and worded(say("word-game", game=table.game)),
        "connected": quiet <= SILENCE,
        "quiet": round(quiet, 1),
        "players": [one_line(each.name) or each.seat for each in log.players] if log else [],
        "problem": problem and worded(problem),
        "status": log and log.status,
        "stamp": log and _stamp(log, table.settings.get("announce")),
    }


def _stamp(log: GameLog, announce: str | None) -> str:
    return hashlib.sha256(f"{announce} {log.model_dump_json()}".encode()).hexdigest()[:24]


ROUTES = [Route("/live", live), Route("/live/tables", tables), Route("/live/game", game)]
