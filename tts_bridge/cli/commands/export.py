from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from engine.message import Problem, say
from tts_bridge.cli.commands.setup import FixedPort
from tts_bridge.cli.options import Data, Saves
from tts_bridge.cli.output import complain, tell
from tts_bridge.tts.wire import PORT

HELP = "export-help"


def export(
    file: Annotated[Path, Argument(metavar="LOG", help="export-option-log")],
    turn: Annotated[int | None, Option("--turn", metavar="N", min=0, help="export-option-turn")] = None,
    output: Annotated[Path | None, Option("--output", metavar="OUT", help="export-option-output")] = None,
    port: FixedPort = PORT,
    data: Data = None,
    saves: Saves = None,
) -> None:
    from engine.games import find_game
    from tts_bridge.library.files.disk import write_new
    from tts_bridge.library.files.errors import about
    from tts_bridge.library.files.reading import UserFile
    from tts_bridge.library.folder import DataFolder
    from tts_bridge.setup.export import has_hidden_cards, position, position_save
    from tts_bridge.setup.ready_files import draw_pictures, thumbnail
    from tts_bridge.setup.save_paths import write_game_save
    from tts_bridge.setup.saves_folder import chosen_saves
    from tts_bridge.tts.folders import find_folders
    from tts_bridge.tts.saves import save_bytes

    folder = DataFolder(data)
    logs = list(UserFile(file).games(folder.card_maps(complain)))
    with about(file):
        if not logs:
            raise Problem(say("export-no-game"))
        logs[-1].require_rules()
        log, game = logs[-1], find_game(logs[-1].game)
        turn, state = position(log, turn)
        save = position_save(log, turn, state, draw_pictures(game, folder), port)
    if folders := None if output else find_folders(chosen_saves(folder, saves)):
        output = write_game_save(folders, f"position {log.id} {turn}", save, thumbnail(game))
    else:
        output = output or Path(f"{log.id}-turn-{turn}.json")
        write_new(output, save_bytes(save))
    tell(say("export-written", name=save["SaveName"], file=str(output)))
    if folders:
        tell(say("export-load"))
    if has_hidden_cards(state):
        tell(say("export-redealt"), "yellow")
        if (capture := folder.capture_path(log.table)).exists():
            tell(say("export-use-capture", file=str(capture)), "yellow")
