from tts_bridge.cli.commands.setup import FixedPort
from tts_bridge.cli.options import Data, Json, Saves
from tts_bridge.cli.output import print_json, tell
from tts_bridge.text import language, tr
from tts_bridge.tts.wire import PORT

HELP = "doctor-help"
_STYLES = {"good": "green", "warn": "yellow", "bad": "red"}


def doctor(port: FixedPort = PORT, data: Data = None, saves: Saves = None, as_json: Json = False) -> int:
    from tts_bridge.library.folder import DataFolder
    from tts_bridge.setup.doctor import check_bridge, check_files
    from tts_bridge.setup.saves_folder import chosen_saves

    folder, lang = DataFolder(data), language()
    checks = [*check_files(chosen_saves(folder, saves), folder, port), *check_bridge(folder, port)]
    texts = [(check, check.finding[lang], check.advice and check.advice[lang]) for check in checks]
    if as_json:
        rows = [
            check.model_dump() | {"finding": finding, "advice": advice} for check, finding, advice in texts
        ]
        print_json({"checks": rows})
    else:
        for check, finding, advice in texts:
            tell(f"[{tr(f'setup-tone-{check.tone}')}] {finding}", _STYLES[check.tone])
            if advice:
                tell(f"    {advice}")
    return int(any(check.tone == "bad" for check in checks))
