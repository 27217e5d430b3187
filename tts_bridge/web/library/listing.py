"""The library as its page shows it. See `library.js`."""

from collections.abc import Sequence
from pathlib import Path

from engine.games import GAMES
from tts_bridge.library.club.club import ClubView
from tts_bridge.library.club.roster import Roster
from tts_bridge.library.club.stats import game_name
from tts_bridge.library.index import GameSummary
from tts_bridge.text.page_texts import worded
from tts_bridge.web.decks import routes as decks
from tts_bridge.web.page import page
from tts_bridge.web.viewer.positions import Json

SCRIPTS = Path(__file__).parent


def library_page(view: ClubView) -> str:
    return page(
        "library-title",
        SCRIPTS / "library.js",
        data=listing(view),
        topics=["viewer", "decks"],
        folders=[decks.SCRIPTS],
    )


def listing(view: ClubView) -> Json:
    return game_list(view.entries, view.roster) | {
        "players": {each.id: [each.name, *each.earlier_names] for each in view.roster.players},
        "unreadable": list(map(worded, view.unreadable)),
        "clubDamage": view.damage and worded(view.damage),
    }


def game_list(entries: Sequence[GameSummary], roster: Roster) -> Json:
    """What `game_list.js` needs, with the newest game first."""
    kinds = dict.fromkeys([*((game, "") for game in GAMES), *((each.game, each.title) for each in entries)])
    return {
        "titles": {title or game: worded(game_name(game, title)) for game, title in kinds},
        "games": [_row(entry, roster) for entry in reversed(entries)],
    }


def _row(entry: GameSummary, roster: Roster) -> Json:
    seats = roster.seats(entry.id)
    return {
        "id": entry.id,
        "game": entry.game,
        "title": entry.title or entry.game,
        "day": entry.day.isoformat(),
        "started": entry.started.isoformat(),
        "status": "damaged" if entry.damage and entry.status != "void" else entry.status,
        "simulated": entry.simulated,
        "restorable": entry.status == "void",
        "doubtful": entry.doubtful and entry.status != "void",
        "amended": any(correction.type != "void" for correction in entry.corrections),
        "violations": len(entry.violations),
        "players": [
            {
                "id": seats[player.seat].id,
                "name": seats[player.seat].name,
                "total": entry.totals.get(player.seat),
                "won": player.seat in entry.winners,
            }
            for player in entry.players
        ],
    }
