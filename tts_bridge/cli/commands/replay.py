from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from engine.message import Problem, say
from tts_bridge.cli.options import Data, Saves
from tts_bridge.cli.output import progress, tell

if TYPE_CHECKING:
    from engine.log import GameLog

HELP = "replay-help"


def replay(
    file: Annotated[Path, Argument(metavar="LOG", help="replay-log")],
    html: Annotated[Path | None, Option("--html", metavar="OUT", help="replay-html")] = None,
    copy: Annotated[Path | None, Option("--log", metavar="OUT", help="replay-copy")] = None,
    no_hands: Annotated[bool, Option("--no-hands", help="replay-no-hands")] = False,
    no_names: Annotated[bool, Option("--no-names", help="replay-no-names")] = False,
    with_review: Annotated[bool, Option("--review", help="replay-review")] = False,
    with_table: Annotated[bool, Option("--table", help="replay-table")] = False,
    no_pictures: Annotated[bool, Option("--no-pictures", help="replay-no-pictures")] = False,
    turn: Annotated[int, Option("--turn", metavar="N", min=0, help="replay-turn")] = 0,
    data: Data = None,
    saves: Saves = None,
) -> None:
    from tts_bridge.cli.stepper import step_through
    from tts_bridge.library.files.disk import write_export, write_new
    from tts_bridge.library.files.salvage import salvage_log
    from tts_bridge.library.folder import DataFolder, log_text
    from tts_bridge.library.index import result_only
    from tts_bridge.library.reviews import Reviews
    from tts_bridge.web.viewer.replay import replay_page
    from tts_bridge.web.viewer.replayed_game import replay_log
    from tts_bridge.web.viewer.sharing import for_sharing

    if with_review and (no_hands or not html):
        raise Problem(say("replay-review-needs"))
    try:
        log, damage = salvage_log(file)
    except Problem as problem:
        if copy:
            raise
        log, damage = result_only(file, problem), None
    if any(output.exists() and output.samefile(file) for output in (html, copy) if output):
        raise Problem(say("replay-same-file", file=str(file)))
    damage = damage or (replay_log(log).fault if log.has_rules else None)
    log = for_sharing(log, hands=not no_hands, names=not no_names)
    if html:
        with progress(say("replay-reviewing")) as advance:
            review = Reviews(DataFolder(data)).now(log, advance) if with_review and not damage else None
        wants_table = (with_table or not log.has_rules) and not log.by_hand
        table = (
            _table_view(log, data or _folder_around(file), saves, not no_pictures) if wants_table else None
        )
        write_export(html, replay_page(log, review, damage, table=table).encode(), ".html", ".htm")
        tell(say("replay-written", file=str(html)))
    if copy:
        write_new(copy, log_text(log).encode())
        tell(say("replay-written", file=str(copy)))
    if not (html or copy):
        step_through(log, turn)
    if damage:
        raise Problem(say("file-problem", file=str(file), why=say("replay-damaged", why=damage)))


def _folder_around(log: Path) -> Path | None:
    """The data folder that a log lies in, if it does."""
    root = log.absolute().parent.parent
    return root if (root / "captures").is_dir() else None


def _table_view(
    log: "GameLog", data: Path | None, saves: Path | None, with_pictures: bool
) -> dict[str, Any] | None:
    from tts_bridge.library.folder import DataFolder
    from tts_bridge.setup.saves_folder import chosen_saves
    from tts_bridge.tts.folders import find_folders
    from tts_bridge.web.table_view.pictures import CardPictures
    from tts_bridge.web.table_view.tables import TableViews, no_pictures

    folder = DataFolder(data)
    pictures = (
        CardPictures(folder, find_folders(chosen_saves(folder, saves))).embedded
        if with_pictures
        else no_pictures
    )
    table = TableViews(folder).of(log, pictures)
    if not table:
        tell(say("replay-no-capture", folder=str(folder.root)))
    elif any(table["backs"]) or any(face["picture"] for face in table["faces"]):
        tell(say("replay-has-pictures"))
    return table
