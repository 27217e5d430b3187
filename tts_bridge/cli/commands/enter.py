import re
from datetime import datetime
from typing import Annotated

from typer import Argument, Option

from engine.message import Problem, say
from tts_bridge.cli.options import Data

HELP = "enter-help"


def enter(
    game: Annotated[str, Argument(metavar="GAME", help="enter-option-game")],
    players: Annotated[list[str], Option("--player", metavar="NAME[=N]", help="enter-option-player")],
    winners: Annotated[
        list[str] | None, Option("--winner", metavar="NAME", help="enter-option-winner")
    ] = None,
    day: Annotated[
        datetime | None, Option("--date", metavar="DATE", formats=["%Y-%m-%d"], help="enter-option-date")
    ] = None,
    data: Data = None,
) -> None:
    from tts_bridge.cli.amend_options import show_game
    from tts_bridge.cli.output import tell, warn
    from tts_bridge.library.folder import DataFolder
    from tts_bridge.library.library import Library
    from tts_bridge.library.typed_games import TypedGame, TypedPlayer, add_typed_game

    typed, won = [], {name.strip().casefold(): name for name in winners or ()}
    for text in players:
        name, equals, points = (part.strip() for part in text.rpartition("="))
        if equals and not re.fullmatch(r"[+-]?\d{1,9}", points):
            raise Problem(say("amend-bad-option", text=text, form="--player NAME=N"))
        name, score = (name, int(points)) if equals else (points, None)
        typed.append(TypedPlayer(name=name, score=score, won=name.casefold() in won))
    if strangers := won.keys() - {player.name.casefold() for player in typed}:
        raise Problem(say("enter-no-such-player", name=won[min(strangers)]))
    library = Library(DataFolder(data), warn)
    log = add_typed_game(library, TypedGame(game=game, players=typed, day=day.date() if day else None))
    show_game(log)
    tell(say("enter-stored", id=log.id))
