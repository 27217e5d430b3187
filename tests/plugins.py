"""Games from outside the project, registered for the time of a test."""

import runpy
from contextlib import contextmanager
from pathlib import Path

from engine.games import REGISTRY

HEARTS_FILE = Path(__file__).parents[1] / "examples" / "hearts" / "hearts.py"
HEARTS = runpy.run_path(str(HEARTS_FILE))["GAME"]


@contextmanager
def registered(spec):
    REGISTRY.add(f"a test of {spec.id}", lambda: spec)
    try:
        yield spec.rules
    finally:
        REGISTRY.remove(spec.id)
