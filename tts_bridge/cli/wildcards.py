"""Expands `*` and `?` in file names, which cmd and PowerShell leave to the program."""

import glob
import os
from pathlib import Path

from engine.message import Problem, say


def expand(path: Path) -> list[Path]:
    """The files that match, in order. A name that exists or matches nothing stays, as in a POSIX shell."""
    if not _is_pattern(path):
        return [path]
    pattern = str(path).replace("[", "[[]")  # Brackets are common in names, and no wildcard on Windows.
    matches = glob.glob(pattern, recursive=True)  # noqa: PTH207 (Path.glob takes no absolute pattern.)
    return sorted(map(Path, matches)) or [path]


def require_match(path: Path) -> None:
    """Raise Problem for a pattern that `expand` has left. Windows would only call it an invalid argument."""
    if _is_pattern(path):
        raise Problem(say("file-problem", file=str(path), why=say("cli-no-match")))


def _is_pattern(path: Path) -> bool:
    return bool({"*", "?"}.intersection(str(path))) and not os.path.lexists(path)
