"""Each game's table: how it is read. Its folder has the game's id as its name."""

from importlib import import_module
from typing import Any

from engine.games import find_game


def part(game: str, name: str) -> Any:
    """A module of the game's table, such as `reader`. It is loaded on first use, as some are heavy."""
    return import_module(f"{__name__}.{find_game(game).id}.{name}")
