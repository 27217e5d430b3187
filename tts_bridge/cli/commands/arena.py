from dataclasses import asdict
from typing import Annotated

from typer import Option

from engine.message import say
from tts_bridge.cli.options import Json
from tts_bridge.cli.output import print_json, progress, tell

HELP = "arena-help"


def arena(
    game: Annotated[str, Option("--game", metavar="GAME", help="arena-option-game")],
    bots: Annotated[str, Option(metavar="A,B,...", help="arena-option-bots")],
    games: Annotated[int, Option(metavar="N", min=1, max=10**5, help="arena-option-games")] = 100,
    playouts: Annotated[int, Option(metavar="N", min=1, max=10**6, help="arena-option-playouts")] = 200,
    seed: Annotated[int, Option(metavar="N", help="review-option-seed")] = 0,
    options: Annotated[
        list[str] | None, Option("--option", metavar="NAME", help="arena-option-option")
    ] = None,
    as_json: Json = False,
) -> None:
    from engine.games import find_game
    from tts_bridge.cli.tables import show_table

    rules, names = find_game(game), [name.strip() for name in bots.split(",")]
    with progress(say("arena-working")) as advance:
        from engine.review.arena import arena as run

        result = run(rules, names, games, playouts, seed, options or (), progress=advance)
    if as_json:
        print_json(asdict(result))
        return
    tell(say("arena-title", game=game, count=games, par=f"{1 / len(names):.0%}"), "bold")
    rows = zip(names, result.wins, result.intervals, result.scores, strict=True)
    show_table(
        ("arena-bot", "arena-wins", "arena-interval", "arena-score"),
        [
            (name, f"{won:.1%}", f"{low:.1%} – {high:.1%}", f"{score:.1f}")
            for name, won, (low, high), score in rows
        ],
    )
