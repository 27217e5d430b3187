from contextlib import nullcontext
from typing import Annotated

from typer import Option

from engine.message import Problem, say
from tts_bridge.cli.options import Data, Json, NoOpen
from tts_bridge.cli.output import print_json, tell

HELP = "demo-help"


def demo(
    game: Annotated[str | None, Option("--game", metavar="GAME", help="demo-option-game")] = None,
    seed: Annotated[int, Option("--seed", metavar="N", help="demo-option-seed")] = 1,
    data: Data = None,
    no_open: NoOpen = False,
    as_json: Json = False,
    chores: Annotated[bool, Option("--chores", help="demo-option-chores")] = False,
    bots: Annotated[int, Option("--bots", metavar="N", min=0, help="demo-option-bots")] = 0,
    own_mod: Annotated[bool, Option("--own-mod", help="demo-option-own-mod")] = False,
) -> None:
    import webbrowser
    from importlib.util import find_spec
    from platform import python_version

    if not find_spec("lupa"):
        raise Problem(say("demo-needs-lupa", python=python_version()))

    from engine.games import GAMES, find_game
    from tts_bridge.cli.terminal import printing_games
    from tts_bridge.library.folder import DataFolder
    from tts_bridge.live import Recorder
    from tts_bridge.sim.chores.demo import run_chores_demo
    from tts_bridge.sim.chores.people import WatchedThinker
    from tts_bridge.sim.demo import demo_simulation, run_demo
    from tts_bridge.web.viewer.replay import replay_page

    chores, thinker = chores or own_mod or bots > 0, WatchedThinker(seed)
    game, folder = find_game(game or next(iter(GAMES))).id, DataFolder(data)
    recorder = Recorder(folder, thinker=thinker)
    if not as_json:
        tell(say("demo-begins-chores" if chores else "demo-begins", game=game, count=bots), "dim")
    with nullcontext() if as_json else printing_games(recorder):
        if chores:
            log = run_chores_demo(game, seed, bots, own_mod, recorder, thinker)
        else:
            log = run_demo(demo_simulation(game, seed), recorder)
    files = {"capture": str(folder.capture_path(log.table)), "log": str(folder.log_path(log.id))}
    if as_json:
        print_json(files)
    else:
        tell(say("demo-stored", **files))
    if not no_open:
        page = folder.root / "demo.html"
        folder.write(page, replay_page(log))
        tell(say("demo-opens", file=str(page)), stderr=as_json)
        webbrowser.open(page.resolve().as_uri())
