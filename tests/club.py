"""Stored games of named players, for the tests of the club."""

from functools import cache

from tests.games import random_log
from tts_bridge.library.club.club import Club
from tts_bridge.library.club.stats import GameFilter, leaderboards
from tts_bridge.library.folder import log_text
from tts_bridge.library.reviews import Reviews

_log = cache(random_log)


def play(folder, seed, *people, game="parade", **changes):
    """Store a game of people who are each a name, or a name and an id, or those and a bot's level."""
    log = _log(game, len(people), seed=seed)
    fields = [
        zip(("name", "id", "bot"), who if isinstance(who, tuple) else (who,), strict=False) for who in people
    ]
    players = tuple(
        player.model_copy(update=dict(its)) for player, its in zip(log.players, fields, strict=True)
    )
    log = log.model_copy(update={"players": players} | changes)
    folder.games.mkdir(parents=True, exist_ok=True)
    folder.log_path(log.id).write_text(log_text(log), "utf-8")
    return log


def boards(folder, **chosen):
    return leaderboards(Club(folder).view(), Reviews(folder).accuracies(), GameFilter(**chosen))


def records(folder, **chosen):
    return [record for board in boards(folder, **chosen) for record in board.records]


def games(folder, **chosen):
    """Each player's name and number of games that count."""
    return sorted((record.player.name, record.games) for record in records(folder, **chosen))
