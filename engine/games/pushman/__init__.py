"""Push Man."""

from pathlib import Path
from typing import TYPE_CHECKING

from engine.chores import ChoreSpec
from engine.games.pushman.art import DESIGN
from engine.games.pushman.board import PushManBoard
from engine.games.pushman.judge import PushManJudge
from engine.games.pushman.layout import PushManLayout
from engine.games.pushman.rules import PushMan
from engine.places import PlaceSpec
from engine.spec import GameSpec

if TYPE_CHECKING:
    from engine.playout_kernel import Kernel


def _load_kernel() -> "Kernel":
    from engine.games.pushman.review import KERNEL

    return KERNEL


GAME = GameSpec(
    rules=PushMan(),
    places=(
        PlaceSpec("row", "line", visible_to="all", count=8),
        PlaceSpec("under", "pile", visible_to="all"),
        PlaceSpec("used", "pile", visible_to="all"),
        PlaceSpec("discard", "pile"),
        PlaceSpec("deck", "pile", per_seat=True),
    ),
    cards=DESIGN,
    messages=Path(__file__).with_name("messages"),
    layout=PushManLayout,
    board=PushManBoard(),
    kernel=_load_kernel,
    judge=PushManJudge,
    chores=ChoreSpec(wait=3.0),  # A pair or a run may follow the first card.
)
