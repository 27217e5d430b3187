import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from engine.message import say
from tts_bridge.cli.options import Data
from tts_bridge.cli.output import progress, tell, warn

HELP = "site-help"
_PAGES_A_LINE = 50


def site(
    output: Annotated[Path, Option("--output", metavar="FOLDER", help="site-option-output")],
    no_names: Annotated[bool, Option("--no-names", help="site-option-no-names")] = False,
    no_hands: Annotated[bool, Option("--no-hands", help="site-option-no-hands")] = False,
    data: Data = None,
) -> None:
    from tts_bridge.library.club.club import Club
    from tts_bridge.library.folder import DataFolder
    from tts_bridge.library.reviews import Reviews
    from tts_bridge.web.club.site import write_site

    folder = DataFolder(data)
    with progress(say("site-writing")) as move_bar:

        def advance(done: float, total: float) -> None:
            """Where there can be no bar, such as in a scheduled task's log, it prints a line now and then."""
            move_bar(done, total)
            if done % _PAGES_A_LINE == 0 and not sys.stderr.isatty():
                tell(say("site-progress", done=done, total=total), stderr=True)

        report = write_site(
            Club(folder), Reviews(folder), output, advance, names=not no_names, hands=not no_hands
        )
    for why in report.left_out:
        warn(why)
    tell(report.told)
