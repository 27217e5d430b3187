from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from engine.message import say
from tts_bridge.cli.options import CardMaps, Data, Json
from tts_bridge.cli.output import complain, print_json, tell
from tts_bridge.text import render

HELP = "score-help"


def score(
    file: Annotated[Path, Argument(metavar="SAVE", help="score-option-save")],
    name: Annotated[str | None, Option("--game", metavar="GAME", help="score-option-game")] = None,
    options: Annotated[
        list[str] | None, Option("--option", metavar="NAME", help="score-option-option")
    ] = None,
    cards: CardMaps = None,
    data: Data = None,
    as_json: Json = False,
) -> None:
    from engine.games import GAMES, find_game
    from tts_bridge.cli.show import show_score
    from tts_bridge.library.files.errors import about
    from tts_bridge.library.files.reading import read_card_map, read_save
    from tts_bridge.library.folder import DataFolder
    from tts_bridge.setup.score_save import game_of, score_of

    save, maps = read_save(file), [*DataFolder(data).card_maps(complain), *map(read_card_map, cards or ())]
    named = find_game(name) if name else None
    with about(file):
        game = game_of(save, maps, [named] if named else GAMES.values())
        result, doubt = score_of(save, game, maps, options or ())
    if as_json:
        lines = [
            {"seat": line.seat, "item": line.item, "points": line.points, "why": render(line.why)}
            for line in result.lines
        ]
        outcome = {
            "scores": result.totals,
            "winners": result.winners,
            "lines": lines,
            "doubtful": bool(doubt),
        }
        print_json({"file": str(file), "game": game.id, **outcome})
    else:
        tell(say("score-title", game=game.id, file=str(file)), "bold")
        show_score(game, result)
    if doubt:
        complain(say("score-unsure", why=doubt))
