"""The simulated captures in `captures/`, as plain JSON."""

import gzip
import json
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "captures"
EXPECTED = json.loads((FOLDER / "expected.json").read_bytes())
CARDS = FOLDER / "cards.json"

TIDY = FOLDER / "parade-tidy-000-tidy.jsonl.gz"
FAULTY = FOLDER / "parade-faults-001-missed-card.jsonl.gz"
NAMELESS = FOLDER / "parade-workshop-000-workshop.jsonl.gz"
MUST_PLAY = FOLDER / "pushman-faults-002-must-play.jsonl.gz"


@cache
def lines(capture):
    return tuple(gzip.decompress(capture.read_bytes()).splitlines())


def snapshots(capture, **changed):
    return [json.loads(line) | changed for line in lines(capture)]


def write_capture(path, documents):
    path.write_text("".join(json.dumps(each, ensure_ascii=False) + "\n" for each in documents), "utf-8")
    return path
