"""Everything that the bridge knows of one game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from engine.art import CardDesign
from engine.board import Board
from engine.cards import Place, Seat, kind, owner
from engine.chores import ChoreSpec
from engine.game import Game
from engine.layout import Layout
from engine.places import HAND, PlaceSpec

if TYPE_CHECKING:
    from engine.kernel import Kernel
    from engine.referee.judge import Judge


@dataclass(frozen=True, eq=False)
class GameSpec:
    """A game as it is registered. A game gives its own layout, board, kernel or judge only to do better."""

    rules: Game
    places: Sequence[PlaceSpec]
    """Where cards can be, beside the hands."""
    cards: CardDesign
    messages: Path | Mapping[str, str]
    """Fluent text by language, or a folder that has `LANGUAGE/*.ftl`."""
    layout: type[Layout]
    board: Board = field(default_factory=Board)
    kernel: Callable[[], Kernel] | None = None
    """Loads the compiled playouts. It is a function so that the compiler is imported only for a search."""
    judge: type[Judge] | None = None
    chores: ChoreSpec = field(default_factory=ChoreSpec)

    @property
    def id(self) -> str:
        return self.rules.id

    @cached_property
    def kinds(self) -> dict[str, PlaceSpec]:
        """The places by their kind, the hands included."""
        return {place.kind: place for place in (HAND, *self.places)}

    def may_see(self, viewer: Seat | None, place: Place) -> bool:
        """Whether a seat, or with None the public, may see a place's cards. An undeclared place is secret."""
        declared = self.kinds.get(kind(place))
        visible_to = declared.visible_to if declared else "nobody"
        return visible_to == "all" or (visible_to == "owner" and owner(place) == viewer)

    def table(self, seats: Sequence[Seat] = ()) -> Layout:
        """The ready table, or one with these seats alone."""
        return self.layout(self.rules, self.places, seats)
