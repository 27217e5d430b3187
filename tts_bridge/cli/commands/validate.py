from pathlib import Path
from typing import Annotated

from typer import Argument

from engine.message import say
from tts_bridge.cli.options import Json
from tts_bridge.cli.output import print_json, tell
from tts_bridge.text import render

HELP = "files-validate-help"


def validate(
    files: Annotated[list[Path], Argument(metavar="FILE...", help="files-validate-files")],
    as_json: Json = False,
) -> int:
    from tts_bridge.cli.batch import each_file
    from tts_bridge.library.files.schemas import errors_in

    def report(path: Path) -> int:
        errors = errors_in(path)
        if as_json:
            listed = [{"line": line, "field": field, "message": render(why)} for line, field, why in errors]
            print_json({"file": str(path), "valid": not errors, "errors": listed})
        elif errors:
            for line, _, why in errors:
                tell(
                    say("file-problem", file=str(path), why=say("file-at-line", line=str(line), why=why)),
                    "red",
                )
        else:
            tell(say("files-valid", file=str(path)), "green")
        return int(bool(errors))

    return each_file(files, report)
