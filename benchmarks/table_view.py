"""The table view of a long game on a crowded table: making its data, and drawing each step in Chromium.

The table has 1,000 cards, 300 of them laid out singly with made-up pictures, and 300 other pieces. Each
snapshot moves one card. A step is timed from the command until the canvas has its pixels, in jumps
across the whole game and in single steps. Give a number of snapshots to run it smaller than 5,000.
Timing begins once the page has decoded its pictures, which it does in the background.
"""

import json
import random
import shutil
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page, sync_playwright

from tests.browser import NAMES
from tests.web.table_view.samples import cache_sheets
from tts_bridge.library.files.reading import UserFile
from tts_bridge.library.folder import DataFolder
from tts_bridge.live import Recorder
from tts_bridge.tts.folders import Folders
from tts_bridge.web.table_view.pictures import CardPictures
from tts_bridge.web.table_view.tables import TableViews
from tts_bridge.web.viewer.replay import replay_page

SEATS = {"White": (0, -40, 0), "Red": (-55, 0, 90), "Green": (0, 40, 180), "Blue": (55, 0, 270)}
SHEETS = {
    str(key): {"url": f"https://example.com/{key}.jpg", "columns": 10, "rows": 7} for key in range(1, 16)
}
STEP = """async (index) => {
    const { go } = await import("viewer/view.js");
    const start = performance.now();
    go(index);
    document.body.getBoundingClientRect();
    document.querySelector(".table-view canvas").getContext("2d").getImageData(0, 0, 1, 1);
    return performance.now() - start;
}"""


def crowded_game(count: int) -> Iterator[dict[str, Any]]:
    """People draw, play to a free spot, and put a card that lay there back under the deck."""
    rng = random.Random(0)
    cards = [{"id": 100 * (1 + number // 70) + number % 70, "name": ""} for number in range(1000)]
    spots = [(2.6 * column - 39, 3.4 * row - 17) for column in range(30) for row in range(10)]
    laid, deck = dict(zip(spots, cards, strict=False)), cards[len(spots) :]
    hands = {seat: [deck.pop() for _ in range(7)] for seat in SEATS}
    markers = [
        {"guid": f"m{number}", "kind": "chip", "x": number % 60 * 1.3 - 39, "z": 20 + number // 60 * 1.5}
        for number in range(300)
    ]

    def lying(x: float, z: float, its: list[Any], **more: object) -> dict[str, Any]:
        return {"guid": str(its[0]["id"]), "x": x, "y": 1, "z": z, "face_down": False, "cards": its, **more}

    for seq in range(1, count + 1):
        hand = hands[list(SEATS)[seq // 3 % 4]]
        if seq % 3 == 0:
            hand.append(deck.pop(0))
        elif seq % 3 == 1:
            deck.append(laid.pop(rng.choice(list(laid))))
        else:
            laid[next(spot for spot in spots if spot not in laid)] = hand.pop(0)
        held = [lying(*SEATS[seat][:2], [card], hand=seat) for seat in SEATS for card in hands[seat]]
        yield {
            **{"format": "tts-snapshot", "version": 1, "table": "big", "run": "a", "game": "any"},
            **{"seq": seq, "time": 1_780_000_000 + 2.2 * seq, "sheets": SHEETS, "markers": markers},
            "players": [{"seat": seat, "name": "Ann"} for seat in SEATS],
            "zones": [
                {"name": f"hand:{seat}", "x": x, "z": z, "angle": angle, "width": 18, "depth": 4}
                for seat, (x, z, angle) in SEATS.items()
            ],
            "objects": [lying(0, -25, deck, face_down=True), *held, *(lying(*at, [laid[at]]) for at in laid)],
            "events": [{"type": "end"}] if seq == count else [],
        }


def timed(page: Page, indexes: Sequence[int]) -> tuple[list[float], list[float]]:
    """Milliseconds for each step: by the clock, and of the page's own thread, which a busy machine spares."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def used() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return 1000 * next(float(each["value"]) for each in metrics if each["name"] == "TaskDuration")

    by_clock, of_thread = [], []
    for index in indexes:
        before = used()
        by_clock.append(page.evaluate(STEP, index))
        page.evaluate("new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))")
        of_thread.append(used() - before)
    session.detach()
    return by_clock, of_thread


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 5000
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        root = Path(name)
        folder, folders = DataFolder(root / "data"), Folders(root, root)
        cache_sheets(folders, SHEETS.values(), height=400)
        with (root / "big.jsonl").open("w", encoding="utf-8") as file:
            file.writelines(json.dumps(snapshot) + "\n" for snapshot in crowded_game(count))
        Recorder(folder).take(UserFile(root / "big.jsonl"))
        [log] = folder.read_logs(folder.log_paths())

        start = time.process_time()
        table = TableViews(folder).of(log, CardPictures(folder, folders).embedded)
        assert table
        (root / "big.html").write_text(replay_page(log, table=table), encoding="utf-8")
        seconds, size = time.process_time() - start, (root / "big.html").stat().st_size
        steps = len(table["shown"])
        print(f"{count:,} snapshots, {steps:,} steps, {len(table['faces']):,} faces with pictures")
        print(f"writing the file: {seconds:.1f} s of CPU, {size / 1e6:.1f} MB")

        browser = playwright.chromium.launch(
            executable_path=next(filter(None, map(shutil.which, NAMES)), None)
        )
        page = browser.new_page(viewport={"width": 1280, "height": 800}, reduced_motion="reduce")
        page.goto((root / "big.html").as_uri())
        page.wait_for_selector(".table-view canvas")
        page.evaluate("import('table_view/faces.js').then(({ prepareFaces }) => prepareFaces())")
        jumps = random.Random(0).choices(range(steps), k=100)
        for what, indexes in (("jump", jumps), ("next step", range(steps // 2, steps)[:100])):
            for clock, times in zip(("clock", "CPU"), timed(page, indexes), strict=True):
                print(
                    f"{what}, {clock}: median {median(times):.0f} ms, worst {max(times):.0f} ms (target 50)"
                )


if __name__ == "__main__":
    main()
