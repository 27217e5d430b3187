"""Printing. Text is never read as markup, so a name stays a name. rich is loaded only when it is needed."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

from engine.message import Message
from tts_bridge.text import render
from tts_bridge.text.escape import for_terminal

if TYPE_CHECKING:
    from rich.console import Console


def console(stderr: bool = False) -> "Console":
    """Where both streams go to one screen they share a console, or lines would run into a progress bar."""
    return _console(stderr and not (sys.stderr.isatty() and sys.stdout.isatty()))


@cache
def _console(stderr: bool) -> "Console":
    from rich.console import Console

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def tell(text: Message | str, style: str = "", stderr: bool = False) -> None:
    plain = for_terminal(render(text) if isinstance(text, Message) else text)
    console(stderr).print(plain, style=style, soft_wrap=True)


def warn(text: Message | str) -> None:
    tell(text, "yellow", stderr=True)


def complain(text: Message | str) -> None:
    tell(text, "red", stderr=True)


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False), flush=True)


@contextmanager
def progress(label: Message) -> Iterator[Callable[[float, float], None]]:
    """A bar on a terminal, moved by calling what this yields with how much is done of how much."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.progress import Progress

    with Progress(console=console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task(render(label), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
