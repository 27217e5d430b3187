"""Runs a command over many files. One that cannot be read does not stop the others."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from engine.message import Problem, say
from tts_bridge.cli.output import complain, progress, tell
from tts_bridge.cli.wildcards import require_match
from tts_bridge.library.files.errors import NotOurs


def each_file(paths: Sequence[Path], work: Callable[[Path], int]) -> int:
    """The worst exit status. A folder means its files, but for those that are not for this command."""
    files = [file for path in paths for file in _files(path)]
    status, unused = 0, {path for path in paths if path.is_dir()}
    with progress(say("files-reading")) as advance:
        for done, (named, file) in enumerate(files):
            if len(files) > 1:  # For one file the bar only pulses.
                advance(done, len(files))
            try:
                require_match(file)
                status = max(status, work(file))
            except Problem as problem:
                if file != named and isinstance(problem.__cause__, NotOurs):
                    tell(say("files-skipped", why=problem.message), "dim", stderr=True)
                    continue
                complain(problem.message)
                status = 2
            unused.discard(named)
    for folder in unused:
        complain(say("file-problem", file=str(folder), why=say("file-empty-folder")))
    return 2 if unused else status


def _files(path: Path) -> Iterator[tuple[Path, Path]]:
    if not path.is_dir():
        yield path, path
    for file in sorted(path.rglob("*")):
        hidden = any(part.startswith(".") for part in file.relative_to(path).parts)
        if file.is_file() and not hidden and file.suffix != ".lock":
            yield path, file
