"""The standings and a player's page, whether the bridge serves them or the club's site holds them."""

from collections.abc import Sequence
from pathlib import Path

from engine.games import GAMES
from engine.typed_scores import lowest_wins
from tts_bridge.library.club.ratings import PROVISIONAL_BELOW
from tts_bridge.library.club.roster import ClubPlayer, Roster
from tts_bridge.library.club.settings import Season
from tts_bridge.library.club.stats import Leaderboard, PlayerRecord
from tts_bridge.text.page_texts import worded
from tts_bridge.web.library import listing
from tts_bridge.web.page import page
from tts_bridge.web.viewer.positions import Json

SCRIPTS = Path(__file__).parent


def standings_page(
    boards: Sequence[Leaderboard], seasons: Sequence[Season], season: Season | None, for_host: Json | None
) -> str:
    """Without the data `for_host` it is a page of the site."""
    data = {
        "boards": [
            _heading(board)
            | {
                "games": [{"id": entry.id, "started": entry.started.isoformat()} for entry in board.entries],
                "records": list(map(_record, board.records)),
            }
            for board in boards
        ],
        "seasons": seasons,
        "season": season,
        "provisionalBelow": PROVISIONAL_BELOW,
        "host": for_host,
    }
    return page("stats-title", SCRIPTS / "stats.js", data=data, served=for_host is not None)


def player_page(
    player: ClubPlayer, roster: Roster, boards: Sequence[Leaderboard], for_host: Json | None
) -> str:
    """Without the data `for_host` it is a page of the site."""
    data = {
        "name": player.name,
        "earlierNames": player.earlier_names,
        "simulated": player.simulated,
        "boards": [
            _heading(board) | _standing(board, record, rank)
            for board in boards
            for rank, record in enumerate(board.records, 1)
            if record.player is player
        ],
        "list": listing.game_list(player.games, roster),
        "provisionalBelow": PROVISIONAL_BELOW,
        "host": for_host,
    }
    return page(
        "stats-player",
        SCRIPTS / "player.js",
        data=data,
        topics=["library", "viewer", "club"],
        folders=[listing.SCRIPTS, SCRIPTS.with_name("club")],
        served=for_host is not None,
    )


def _heading(board: Leaderboard) -> Json:
    latest = board.entries[-1]
    is_lowest = lowest_wins(GAMES.get(latest.game), latest.totals, latest.winners)
    return {"name": worded(board.category.name), "lowestWins": is_lowest}


def _record(record: PlayerRecord) -> Json:
    return record.figures() | {"history": [result.figures() for result in record.history]}


def _standing(board: Leaderboard, record: PlayerRecord, rank: int) -> Json:
    return {
        "record": _record(record),
        "rank": rank,
        "players": len(board.records),
        "opponents": [
            {"id": opponent.id, "name": opponent.name, "ahead": ahead, "level": level, "behind": behind}
            for opponent, ahead, level, behind in board.opponents(record)
        ],
    }
