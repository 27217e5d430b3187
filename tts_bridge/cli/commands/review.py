from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from engine.message import say
from tts_bridge.cli.options import Json
from tts_bridge.cli.output import print_json, progress

HELP = "review-help"


def review(
    file: Annotated[Path, Argument(metavar="LOG", help="review-option-log")],
    playouts: Annotated[
        int | None, Option(metavar="N", min=1, max=10**6, help="review-option-playouts")
    ] = None,
    seed: Annotated[int, Option(metavar="N", help="review-option-seed")] = 0,
    candidates: Annotated[bool, Option("--candidates", help="review-option-candidates")] = False,
    as_json: Json = False,
) -> None:
    from tts_bridge.cli.reviews import as_worded_json, show_review
    from tts_bridge.library.files.errors import about
    from tts_bridge.library.files.reading import read_log

    log = read_log(file)
    with about(file), progress(say("review-working")) as advance:
        from engine.review import reviewer

        made = reviewer.review(log, playouts, seed, progress=advance)
    if as_json:
        print_json(as_worded_json(made))
    else:
        show_review(log, made, candidates)
