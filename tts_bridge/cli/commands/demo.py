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
) -> None:
    import webbrowser
    from importlib.util import find_spec
    from platform import python_version

    if not find_spec("lupa"):
        raise Problem(say("demo-needs-lupa", python=python_version()))

    from engine.games import GAMES
    from tts_bridge.cli.terminal import printing_games
    from tts_bridge.library.folder import DataFolder
    from tts_bridge.live import Recorder
    from tts_bridge.sim.demo import demo_simulation, run_demo
    from tts_bridge.web.viewer.replay import replay_page

    game = game or next(iter(GAMES))
    simulation, folder = demo_simulation(game, seed), DataFolder(data)
    recorder = Recorder(folder)
    if not as_json:
        tell(say("demo-begins", game=game), "dim")
    with nullcontext() if as_json else printing_games(recorder):
        log = run_demo(simulation, recorder)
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
