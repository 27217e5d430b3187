"""A table of figures in the terminal."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.table import Table

from engine.message import Message
from tts_bridge.cli.output import console
from tts_bridge.text import render, tr
from tts_bridge.text.escape import for_terminal


def show_table(headings: Sequence[str], rows: Iterable[Sequence[Message | str | int]]) -> None:
    """The headings are keys of the catalogue. The first column has names, and the others figures."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for number, key in enumerate(headings):
        table.add_column(tr(key), justify="right" if number else "left", overflow="fold")
    for row in rows:
        table.add_row(
            *(for_terminal(render(cell) if isinstance(cell, Message) else str(cell)) for cell in row)
        )
    console().print(table)
