"""Parade."""

from pathlib import Path
from typing import TYPE_CHECKING

from engine.chores import ChoreSpec
from engine.games.parade.art import DESIGN
from engine.games.parade.board import ParadeBoard
from engine.games.parade.judge import ParadeJudge
from engine.games.parade.layout import ParadeLayout
from engine.games.parade.rules import Parade
from engine.games.parade.scoring import majorities
from engine.places import PlaceSpec
from engine.spec import GameSpec

if TYPE_CHECKING:
    from engine.playout_kernel import Kernel


def _load_kernel() -> "Kernel":
    from engine.games.parade.review import KERNEL

    return KERNEL


GAME = GameSpec(
    rules=Parade(),
    places=(
        PlaceSpec("parade", "line", visible_to="all"),
        PlaceSpec("deck", "pile"),
        PlaceSpec("discard", "pile"),
        PlaceSpec("area", "set", per_seat=True, visible_to="all"),
        PlaceSpec("kept", "set", per_seat=True, visible_to="owner"),
    ),
    cards=DESIGN,
    messages=Path(__file__).with_name("messages"),
    layout=ParadeLayout,
    board=ParadeBoard(),
    kernel=_load_kernel,
    judge=ParadeJudge,
    chores=ChoreSpec(turned_at_end=majorities),
)
