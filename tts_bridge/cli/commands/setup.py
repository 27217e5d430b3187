import os
from typing import Annotated

from typer import Option

from engine.message import say
from tts_bridge.cli.options import Data, Saves
from tts_bridge.cli.output import tell
from tts_bridge.text.language import VARIABLE, in_language
from tts_bridge.tts.wire import PORT

HELP = "setup-help"
FixedPort = Annotated[int, Option("--port", metavar="N", min=1, max=65535, help="cli-option-port")]
"""An object must know its port, so 0 for any free one will not do."""


def setup(port: FixedPort = PORT, data: Data = None, saves: Saves = None) -> None:
    from tts_bridge.library.folder import DataFolder
    from tts_bridge.setup.ready_files import set_up
    from tts_bridge.setup.saves_folder import chosen_saves
    from tts_bridge.setup.settings import read_settings
    from tts_bridge.tts.folders import require_folders

    folder = DataFolder(data)
    with in_language(os.environ.get(VARIABLE) or read_settings(folder).language):
        saved_object, tables = set_up(require_folders(chosen_saves(folder, saves)), folder, port)
    tell(say("setup-object", file=str(saved_object)))
    for game, path in tables.items():
        tell(say("setup-table", game=game, file=str(path)))
    tell(say("setup-next"), "bold")
