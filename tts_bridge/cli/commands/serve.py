from tts_bridge.cli.options import Data, NoOpen, Port, Saves
from tts_bridge.tts.wire import PORT

HELP = "serve-help"


def serve(port: Port = PORT, data: Data = None, saves: Saves = None, no_open: NoOpen = False) -> None:
    from tts_bridge.cli.terminal import run_bridge

    run_bridge(port, data, saves, None if no_open else "/")
