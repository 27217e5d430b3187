from collections import deque
from pathlib import Path

from engine.message import say
from tts_bridge.cli.options import CardMaps, Data, Files, Json
from tts_bridge.cli.output import print_json, tell

HELP = "files-import-help"


def import_(files: Files, data: Data = None, cards: CardMaps = None, as_json: Json = False) -> int:
    from tts_bridge.cli.batch import each_file
    from tts_bridge.cli.check_report import explain_no_game
    from tts_bridge.cli.show import headline
    from tts_bridge.library.files.reading import UserFile, read_card_map
    from tts_bridge.library.folder import DataFolder
    from tts_bridge.live import Notice, Recorder

    def warn(notice: Notice) -> None:
        if notice.tone == "warning":
            tell(notice.message, "yellow", stderr=True)

    def take(path: Path) -> int:
        logs = recorder.take(file := UserFile(path))
        if not logs and file.kind != "cards" and (last := deque(UserFile(path).snapshots(), maxlen=1)):
            explain_no_game(file.name, last[0], recorder.folder.card_maps())
        paths = [str(recorder.folder.log_path(log.id)) for log in logs]
        if as_json:
            print_json({"file": str(path), "logs": paths})
        else:
            tell(say("files-imported", file=str(path), count=len(logs)), "bold")
            for log, stored in zip(logs, paths, strict=True):
                tell(say("files-stored", what=headline(log), file=stored))
        return 0

    recorder = Recorder(DataFolder(data))
    recorder.on_notice.append(warn)
    for card_map in [read_card_map(path) for path in cards or ()]:
        recorder.teach(card_map)
    return each_file(files, take)
