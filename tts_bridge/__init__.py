"""Records, referees, scores and reviews card games played in Tabletop Simulator.

The names in `__all__` are public: see docs/api.md. They import what they need when they are called, so
that the command line starts at once.
"""

from __future__ import annotations

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine import GameLog, GameSpec, Message

__all__ = ["check_game", "describe", "read_games"]


def read_games(path: str | PathLike[str], *, cards: Iterable[str | PathLike[str]] = ()) -> list[GameLog]:
    """The games in a capture, a game log or a TTS save. `cards` are card maps for nameless cards.

    A game that is still running comes without its hidden cards. Raise Problem if a file cannot be read.
    """
    from engine.secrecy import showable
    from tts_bridge.library.files.reading import UserFile, read_card_map

    maps = [read_card_map(Path(each)) for each in cards]
    return [showable(log) for log in UserFile(Path(path)).games(maps)]


def describe(message: Message, *, language: str | None = None) -> str:
    """A message as a sentence, in `en` or `ko`. The default is the system's language."""
    from tts_bridge.text import LANGUAGES, render

    if language not in (None, *LANGUAGES):
        raise ValueError(f"language must be one of {LANGUAGES}, not {language!r}")
    return render(message, language)


def check_game(spec: GameSpec, *, games: int = 10, seed: int = 0) -> None:
    """Test a game of your own. Raise AssertionError, which says what to fix, if it would not work.

    Its rules are played at random, and must end, keep every card, replay and give no hidden card away. Then
    the referee follows `games` games of sloppy simulated players, half of them with a mistake.
    """
    from tts_bridge.sim import kit

    kit.check_game(spec, games, seed)
