"""The library as its page shows it. See `library.js`."""

from pathlib import Path

from engine.games import GAMES
from engine.message import say
from tts_bridge.library.index import GameSummary, Index
from tts_bridge.text.page_texts import worded
from tts_bridge.web.decks import routes as decks
from tts_bridge.web.page import page
from tts_bridge.web.viewer.positions import Json


def library_page(index: Index) -> str:
    return page(
        "library-title",
        Path(__file__).with_name("library.js"),
        data=listing(index),
        topics=["viewer", "decks"],
        folders=[decks.SCRIPTS],
    )


def listing(index: Index) -> Json:
    entries, unreadable = index.scan()
    return {
        "titles": {game: worded(say("word-game", game=game)) for game in GAMES},
        "games": list(map(_row, entries)),
        "unreadable": list(map(worded, unreadable)),
    }


def _row(entry: GameSummary) -> Json:
    return {
        "id": entry.id,
        "game": entry.game,
        "started": entry.started.isoformat(),
        "status": "damaged" if entry.damage and entry.status != "void" else entry.status,
        "simulated": entry.simulated,
        "restorable": entry.status == "void",
        "doubtful": entry.doubtful and entry.status != "void",
        "amended": any(correction.type != "void" for correction in entry.corrections),
        "violations": len(entry.violations),
        "players": [
            {
                "name": player.name or player.seat,
                "total": entry.totals.get(player.seat),
                "won": player.seat in entry.winners,
            }
            for player in entry.players
        ],
    }
