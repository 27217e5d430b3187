"""Games that were played without the object, of which the host types the players and the result."""

from datetime import UTC, date, datetime, time
from uuid import uuid4

from pydantic import BaseModel

from engine.games import GAMES
from engine.log import ANY, Correction, GameLog, Player
from engine.message import Problem, say
from engine.typed_scores import typed_score
from tts_bridge.library.amending import checked_text, completed, correction
from tts_bridge.library.library import Library
from tts_bridge.text import LANGUAGES, tr
from tts_bridge.tts.objects import SEATS

_EARLIEST = date(1971, 1, 1)


class TypedPlayer(BaseModel):
    name: str
    score: int | None = None
    won: bool = False


class TypedGame(BaseModel):
    game: str
    """The name of any game, installed or not."""
    players: list[TypedPlayer]
    day: date | None = None
    """Today, if it is not given."""


def add_typed_game(library: Library, typed: TypedGame) -> GameLog:
    """Store it as a finished game with no moves."""
    log = _log_of(typed)
    log = log.model_copy(update={"entered": tuple(completed(_result_of(typed), log, ()))})
    log = log.model_copy(update={"score": typed_score(log)})
    with library.open(log.table) as table:
        game = table.games.receive(log)
        library.save(table)
        return game.log


def _log_of(typed: TypedGame) -> GameLog:
    title, names = checked_text(typed.game), [checked_text(player.name) for player in typed.players]
    if not 1 <= len(names) <= len(SEATS):
        raise Problem(say("enter-player-count", most=len(SEATS)))
    folded = [name.casefold() for name in names]
    if twice := [name for name in names if folded.count(name.casefold()) > 1]:
        raise Problem(say("enter-name-twice", name=twice[0]))
    game, game_id = _installed_game(title), uuid4().hex[:12]
    return GameLog(
        format="tts-game-log",
        version=1,
        id=game_id,
        game=game or ANY,
        title="" if game else title,
        by_hand=True,
        table=f"typed-{game_id}",
        started=_moment(typed.day),
        status="finished",
        players=tuple(Player(seat=seat, name=name) for seat, name in zip(SEATS, names, strict=False)),
        deal={},
        moves=(),
    )


def _result_of(typed: TypedGame) -> list[Correction]:
    players = dict(zip(SEATS, typed.players, strict=False))
    scores = {seat: player.score for seat, player in players.items() if player.score is not None}
    winners = [seat for seat, player in players.items() if player.won]
    if not winners and len(scores) < len(players):
        raise Problem(say("enter-no-result"))
    return [
        *([correction("score", scores=scores)] if scores else []),
        *([correction("winners", winners=winners)] if winners else []),
    ]


def _installed_game(title: str) -> str | None:
    names = {tr("word-game", lang, game=game).casefold(): game for game in GAMES for lang in LANGUAGES}
    return title.casefold() if title.casefold() in GAMES else names.get(title.casefold())


def _moment(day: date | None) -> datetime:
    """Of an earlier day, noon by this computer's clock."""
    now = datetime.now().astimezone().replace(microsecond=0)
    if day and not _EARLIEST <= day <= now.date():
        raise Problem(say("enter-bad-day", day=day.isoformat()))
    return (datetime.combine(day, time(12)) if day and day < now.date() else now).astimezone(UTC)
