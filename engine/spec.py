"""Everything that the bridge knows of one game."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from engine.art import SYMBOLS, CardDesign
from engine.board import Board
from engine.cards import Place, Seat, colour, kind, owner
from engine.chores import ChoreSpec
from engine.default_layout import SEATS, DefaultLayout
from engine.game import Game
from engine.layout import Layout
from engine.places import HAND, PlaceSpec

if TYPE_CHECKING:
    from engine.playout_kernel import Kernel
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
    layout: type[Layout] = DefaultLayout
    board: Board = field(default_factory=Board)
    kernel: Callable[[], Kernel] | None = None
    """Loads the compiled playouts. It is a function so that the compiler is imported only for a search."""
    judge: type[Judge] | None = None
    chores: ChoreSpec = field(default_factory=ChoreSpec)

    def __post_init__(self) -> None:
        if fault := next(self._faults(), None):
            raise ValueError(fault)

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

    def _faults(self) -> Iterator[str]:
        """What its author has to put right before anything can work."""
        rules, suits = self.rules, self.cards.suits
        if not isinstance(rules, Game):
            yield "`rules` must be an instance of your Game class, such as `MyGame()`."
        if not re.fullmatch("[a-z][a-z0-9_]{0,31}", rules.id) or rules.id == "any":
            yield f"The id {rules.id!r} must be one word of lower-case letters and digits, other than 'any'."
        if not (rules.players and rules.players[0] >= 1 and rules.players[-1] <= len(SEATS)):
            yield f"`players` must be a range within 1 to {len(SEATS)}. range(2, 5) means two to four."
        for card in rules.cards:
            if not re.fullmatch("[a-z][a-z0-9]*-[a-z0-9]+", card):
                yield f"The card {card!r} must be named SUIT-RANK in lower case, such as 'stars-5'."
            if colour(card) not in suits:
                yield f"The CardDesign has no Suit for {colour(card)!r}."
        for name, suit in suits.items():
            if suit.symbol not in SYMBOLS or not re.fullmatch("#[0-9a-fA-F]{6}", suit.fill):
                yield f"The suit {name!r} needs a fill such as '#1f6cbf' and one of {', '.join(SYMBOLS)}."
        yield from filter(None, (place.fault() for place in self.places))
