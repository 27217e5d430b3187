from engine.message import Problem, say
from tts_bridge.cli.commands.setup import FixedPort, setup
from tts_bridge.cli.options import Data, NoOpen, Saves
from tts_bridge.cli.output import tell
from tts_bridge.tts.wire import HOST, PORT

HELP = "setup-start-help"


def start(port: FixedPort = PORT, data: Data = None, saves: Saves = None, no_open: NoOpen = False) -> None:
    import webbrowser

    from tts_bridge.cli.terminal import run_bridge
    from tts_bridge.setup.doctor import ask_bridge
    from tts_bridge.tts.folders import find_folders

    address = f"http://{HOST}:{port}/setup"
    if ask_bridge(port):
        tell(say("setup-running", url=address))
        if not no_open:
            webbrowser.open(address)
        return
    find_folders(saves)  # A wrong --saves ends it here. Any other failure leaves the bridge of use.
    try:
        setup(port, data, saves)
    except Problem as problem:
        tell(problem.message, "yellow")
    tell(say("setup-page", url=address))
    run_bridge(port, data, saves, None if no_open else "/setup")
