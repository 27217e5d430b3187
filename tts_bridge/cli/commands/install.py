from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from engine.message import say
from tts_bridge.cli.output import tell
from tts_bridge.tts.wire import PORT

HELP = "object-install-help"


def install(
    save: Annotated[Path, Argument(metavar="SAVE", help="object-save")],
    game: Annotated[str | None, Option("--game", metavar="GAME", help="object-install-game")] = None,
    *,
    output: Annotated[Path, Option("--output", metavar="OUT", help="object-install-output")],
    port: Annotated[int, Option("--port", metavar="N", min=1, max=65535, help="object-install-port")] = PORT,
) -> None:
    from engine.games import find_game
    from engine.log import ANY
    from tts_bridge.library.files.disk import write_new
    from tts_bridge.library.files.errors import about
    from tts_bridge.library.files.reading import read_save
    from tts_bridge.tts.build.install import default_game, install
    from tts_bridge.tts.saves import is_bridge_object, on_table, save_bytes

    if game and game != ANY:
        find_game(game)
    original = read_save(save)
    game = game or default_game(original)
    with about(save):
        content = save_bytes(install(original, game, port))
    write_new(output, content)
    renewed = any(map(is_bridge_object, on_table(original)))
    tell(say("object-renewed" if renewed else "object-installed", file=str(output), game=game))
