"""`inspect` and `install` on a 50 MB save, against reading it with `json.loads`.

The save is made here: bags of decks, indented as TTS writes them. Each side's best CPU time of several
alternating rounds counts. The commands run in this process, so Python's own start is left out.
"""

import io
import json
import time
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.sim.fake_tts.tables import card, deck, save_with
from tts_bridge.cli import main as tts_bridge

SIZE, ROUNDS = 50_000_000, 3
_FLAGS = "Locked Grid Snap IgnoreFoW MeasureMovement DragSelectable Autoraise Sticky Tooltip Hands"


def write_save(path: Path) -> None:
    usual = dict.fromkeys(_FLAGS.split(), False) | dict.fromkeys(("Description", "LuaScript", "XmlUI"), "")
    cards = [card(f"카드 {n}", n / 7, n / 3, y=1 + n / 97, guid=f"{n:06x}") | usual for n in range(60)]
    stack = deck([""] * 60) | {"ContainedObjects": cards}
    group = [{"Name": "Bag", "ContainedObjects": [stack] * 3}, stack, *cards[:5]]

    def text(groups: int) -> bytes:
        return json.dumps(save_with(*group * groups), indent=2, ensure_ascii=False).encode()

    path.write_bytes(text(SIZE // len(text(1)) + 1))


def command(*arguments: object) -> None:
    try:
        with redirect_stdout(io.StringIO()):
            tts_bridge([str(argument) for argument in arguments])
    except SystemExit as stop:
        if stop.code:
            raise


def cpu(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def main() -> None:
    with TemporaryDirectory() as folder:
        save, copy = Path(folder, "save.json"), Path(folder, "copy.json")
        write_save(save)
        sides = {
            "json.loads": lambda: json.loads(save.read_bytes()),
            "inspect": lambda: command("inspect", save, "--json"),
            "install": lambda: command("install", save, "--game", "parade", "--output", copy),
        }
        best = dict.fromkeys(sides, float("inf"))
        for _ in range(ROUNDS):
            copy.unlink(missing_ok=True)
            best = {name: min(best[name], cpu(work)) for name, work in sides.items()}
        print(f"A save of {save.stat().st_size / 1e6:.0f} MB. Target: within 3 times json.loads.")
    for name, seconds in best.items():
        print(f"{name:12}{seconds:6.2f} s{seconds / best['json.loads']:6.1f} times")


if __name__ == "__main__":
    main()
