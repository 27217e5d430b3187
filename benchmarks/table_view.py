"""The table view of a long game on a crowded table: making its data, and drawing each step in Chromium.

The game is that of `benchmarks.any_game`, with 1,000 cards and 300 dice, and with made-up pictures. A step
is timed until the canvas has its pixels, in jumps across the whole game and in single steps. The argument
is the number of snapshots, 5,000 by default.
Timing begins once the page has decoded its pictures, which it does in the background.
"""

import json
import random
import shutil
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from benchmarks.any_game import BigGame
from tests.browser import NAMES
from tests.web.table_view.samples import cache_sheets
from tts_bridge.library.files.reading import UserFile
from tts_bridge.library.folder import DataFolder
from tts_bridge.live import Recorder
from tts_bridge.tts.folders import Folders
from tts_bridge.web.table_view.pictures import CardPictures
from tts_bridge.web.table_view.tables import TableViews
from tts_bridge.web.viewer.replay import replay_page

STEP = """async (index) => {
    const { go } = await import("viewer/view.js");
    const start = performance.now();
    go(index);
    document.body.getBoundingClientRect();
    document.querySelector(".table-view canvas").getContext("2d").getImageData(0, 0, 1, 1);
    return performance.now() - start;
}"""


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
        cache_sheets(folders, next(BigGame().snapshots(1))["sheets"].values(), height=400)
        with (root / "big.jsonl").open("w", encoding="utf-8") as file:
            file.writelines(json.dumps(snapshot) + "\n" for snapshot in BigGame().snapshots(count))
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
