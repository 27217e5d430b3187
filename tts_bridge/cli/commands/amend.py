from typing import Annotated

from typer import Argument, Option

from engine.message import Problem, say
from tts_bridge.cli.options import Data

HELP = "amend-help"


def amend(
    game_id: Annotated[str, Argument(metavar="ID", help="amend-option-id")],
    scores: Annotated[
        list[str] | None, Option("--score", metavar="SEAT=N", help="amend-option-score")
    ] = None,
    players: Annotated[
        list[str] | None, Option("--player", metavar="SEAT=NAME", help="amend-option-player")
    ] = None,
    winners: Annotated[
        list[str] | None, Option("--winner", metavar="SEAT", help="amend-option-winner")
    ] = None,
    moves: Annotated[
        list[str] | None, Option("--move", metavar="TURN=MOVE", help="amend-option-move")
    ] = None,
    dismiss: Annotated[
        list[int] | None, Option("--dismiss", metavar="N", help="amend-option-dismiss")
    ] = None,
    reinstate: Annotated[
        list[int] | None, Option("--reinstate", metavar="N", help="amend-option-reinstate")
    ] = None,
    confirm: Annotated[bool, Option("--confirm", help="amend-option-confirm")] = False,
    finish: Annotated[bool, Option("--finish", help="amend-option-finish")] = False,
    abandon: Annotated[bool, Option("--abandon", help="amend-option-abandon")] = False,
    void: Annotated[bool, Option("--void", help="amend-option-void")] = False,
    restore: Annotated[bool, Option("--restore", help="amend-option-restore")] = False,
    undo: Annotated[bool, Option("--undo", help="amend-option-undo")] = False,
    data: Data = None,
) -> None:
    from tts_bridge.cli import amend_options as options
    from tts_bridge.cli.output import warn
    from tts_bridge.library.amending import confirmation_of, correction
    from tts_bridge.library.folder import DataFolder
    from tts_bridge.library.index import Index
    from tts_bridge.library.library import Library

    folder = DataFolder(data)
    log, _ = Index(folder).log(game_id.removesuffix(".json"))
    asked = [
        *[correction("restore")] * restore,
        *[confirmation_of(log)] * confirm,
        *[correction("finish")] * finish,
        *[correction("abandon")] * abandon,
        *(options.move_fix(log, text) for text in moves or ()),
        *(options.ruling(log, number, dismiss=True) for number in dismiss or ()),
        *(options.ruling(log, number, dismiss=False) for number in reinstate or ()),
        *(options.naming(log, text) for text in players or ()),
        *([options.typed_scores(log, scores)] if scores else []),
        *([options.typed_winners(log, winners)] if winners else []),
        *[correction("void")] * void,
    ]
    if undo and asked:
        raise Problem(say("amend-undo-alone"))
    if undo or asked:
        library = Library(folder, warn)
        log = library.correct(log.id, asked or [correction("undo")])
    options.show_game(log)
