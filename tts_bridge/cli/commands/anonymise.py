from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from engine.message import Problem, say
from tts_bridge.cli.output import tell

HELP = "files-anonymise-help"


def anonymise(
    file: Annotated[Path, Argument(metavar="FILE", help="files-anonymise-file")],
    output: Annotated[Path, Option("--output", metavar="OUT", help="files-anonymise-output")],
) -> None:
    from engine.secrecy import showable
    from tts_bridge.library.anonymous import anonymous, anonymous_capture
    from tts_bridge.library.files.capture import CaptureLine
    from tts_bridge.library.files.disk import gzipped, write_whole
    from tts_bridge.library.files.reading import UserFile
    from tts_bridge.library.folder import log_text

    source = UserFile(file)
    source.require("capture", "log", "save")
    if output.exists():
        raise Problem(say("file-problem", file=str(output), why=say("file-exists")))
    if source.kind == "log":
        lines = iter([log_text(anonymous(showable(source.log()))).encode()])
    else:
        lines = (CaptureLine.of(snapshot).line for snapshot in anonymous_capture(source.snapshots()))
    write_whole(output, gzipped(lines) if output.suffix == ".gz" else lines)
    tell(say("files-anonymised", file=str(output)))
