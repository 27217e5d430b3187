"""A finished game as a link that the app BG Stats imports. Nothing is sent unless somebody follows it."""

import hashlib
import json
from contextlib import suppress
from datetime import UTC
from textwrap import shorten
from urllib.parse import quote

import segno

from engine.games import GAMES
from engine.log import GameLog, Player
from engine.typed_scores import lowest_wins
from tts_bridge.library.anonymous import has_real_name
from tts_bridge.library.club.outcome import places
from tts_bridge.library.club.stats import game_name
from tts_bridge.text import render, tr
from tts_bridge.text.corrections import amendments_told
from tts_bridge.text.escape import plain_name
from tts_bridge.web.viewer.positions import Json

_ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="
_COMMENT_LENGTH = 120
"""A longer one would make the QR code too fine for a camera."""


def bg_stats(log: GameLog) -> Json | None:
    """The `link`, and its QR `code` as a picture unless the link is too long for one."""
    if log.status != "finished" or not log.score:
        return None
    link = _ADDRESS + quote(json.dumps(_play(log), ensure_ascii=False, separators=(",", ":")), safe=":,")
    with suppress(segno.DataOverflowError):
        code = segno.make_qr(link, error="L", mask=2)  # Trying all eight masks takes five times as long.
        return {"link": link, "code": code.png_data_uri(scale=1)}
    return {"link": link, "code": None}


def _play(log: GameLog) -> Json:
    """The app's Android version refuses a play that lacks any of the truth values."""
    assert log.score
    totals, winners = log.score.totals, log.score.winners
    ranks = places(log.game, log.seats, totals, winners)
    plays = [move for move in log.moves if move.turn]
    return {
        "sourceName": "tts-bridge",
        "sourcePlayId": log.id,
        "playDate": f"{log.started.astimezone(UTC):%Y-%m-%d %H:%M:%S}",
        "durationMin": round(log.moves[-1].time / 60) if log.moves else 0,
        "location": "Tabletop Simulator",
        "comments": _caveats(log),
        "game": {
            "name": render(game_name(log.game, log.title), "en"),
            "sourceGameId": log.title or log.game,
            "highestWins": not lowest_wins(GAMES.get(log.game), totals, winners),
            "noPoints": not totals,
        },
        "players": [
            {
                "name": plain_name(player.name) or tr("word-seat", seat=player.seat),
                "sourcePlayerId": _source_id(log, player),
                "startPlayer": bool(plays) and plays[0].seat == player.seat,
                "winner": player.seat in winners,
                "rank": ranks[player.seat],
            }
            | ({"score": totals[player.seat]} if player.seat in totals else {})
            for player in log.players
        ],
    }


def _caveats(log: GameLog) -> str:
    told = [tr("viewer-doubtful")] * log.doubtful + [render(it) for _, it in amendments_told(log)]
    return shorten(" ".join(told), _COMMENT_LENGTH, placeholder="…")


def _source_id(log: GameLog, player: Player) -> str:
    """The app remembers which of its own players this stands for. It is short, to keep the code small."""
    is_known = has_real_name(player) and [each.name for each in log.players].count(player.name) == 1
    label = plain_name(player.name) if is_known else f"{log.id}-{player.seat}"
    return hashlib.sha256(label.encode()).hexdigest()[:8]
