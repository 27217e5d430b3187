"""Getting a host to the first game: setting up, checking, and teaching cards."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"
