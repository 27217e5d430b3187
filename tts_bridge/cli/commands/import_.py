from pathlib import Path

from engine.message import Problem, say
from tts_bridge.cli.options import CardMaps, Data, Files, Json
from tts_bridge.cli.output import print_json, tell, warn

HELP = "files-import-help"


def import_(files: Files, data: Data = None, cards: CardMaps = None, as_json: Json = False) -> int:
    from tts_bridge.cli.batch import each_file
    from tts_bridge.cli.show import headline
    from tts_bridge.library.files.errors import NotOurs
    from tts_bridge.library.files.reading import UserFile, read_card_map
    from tts_bridge.library.folder import DataFolder
    from tts_bridge.library.importing import import_file
    from tts_bridge.library.library import Library
    from tts_bridge.text import render

    def add(path: Path) -> int:
        try:
            report = import_file(library, UserFile(path))
        except Problem as problem:
            if path not in files and isinstance(problem.__cause__, NotOurs):
                raise  # In a folder, such a file is only skipped.
            raise Problem(say("records-refused", why=problem.message)) from None
        stored = [str(library.folder.log_path(log.id)) for log in report.logs]
        told = " ".join(map(render, report.sentences()))
        heading = say("file-problem", file=str(path), why=told)
        if report.outcome == "waiting":
            warn(heading)
        elif not as_json:
            tell(heading, "bold")
        if as_json:
            print_json({"file": str(path), "logs": stored, "outcome": report.outcome, "message": told})
        else:
            for log, file in zip(report.logs, stored, strict=True):
                tell(say("files-stored", what=headline(log), file=file))
        return 0

    library = Library(DataFolder(data), warn)
    for card_map in [read_card_map(path) for path in cards or ()]:
        library.teach(card_map)
    return each_file(files, add)
