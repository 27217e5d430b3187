"""One game's cards in a table's snapshots, with everything else left out."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from engine.cards import Card
from engine.game import Game
from engine.message import Problem, say
from engine.timeline import Stack, TableState
from tts_bridge.tts.card_naming import CardNamer
from tts_bridge.tts.table_states import TableStates
from tts_bridge.tts.wire.cardmap import CardMap
from tts_bridge.tts.wire.snapshot import CardFace, Sheet, Snapshot

_ENOUGH = 1 / 3
"""The share of a game's cards without which a table is none of that game."""
_MOST = 3 / 4
"""The share that it needs where some are there too often, and lie among another game's cards."""


class GameCards:
    """Feed it one table's snapshots in order."""

    def __init__(self, game: Game, maps: Sequence[CardMap]) -> None:
        self._game, self._maps, self._box = game, maps, Counter(game.cards)
        self._sheets: dict[str, Sheet] = {}
        self.namer = CardNamer(game, maps, {})
        self._states = TableStates(self.namer.card)
        self._understood = 0
        """How many cards the table had when none of the game's was last found to go by a strange name."""
        self._missed: TableState | None = None
        """The first of the latest states that could not be used."""

    def read(self, snapshot: Snapshot) -> TableState:
        """Raise Problem, saying what is missing, if this cannot be a table of the game."""
        if (sheets := snapshot.get("sheets") or self._sheets) != self._sheets:
            self._sheets, self.namer = sheets, CardNamer(self._game, self._maps, sheets)
            self._states.rename(self.namer.card)
        table = self._states.read(snapshot)
        if missed := self._missed:
            table = table._replace(gap=table.gap or missed.gap, restart=table.restart or missed.restart)
        self._missed = table
        table = table._replace(stacks=self._own(table.stacks)) if self._states.mixed else table
        self._require_game(table, snapshot)
        self._missed = None
        return table

    def untaught(self, snapshot: Snapshot) -> tuple[Sheet, ...]:
        return self.namer.untaught(_faces(snapshot))

    def _own(self, stacks: tuple[Stack, ...]) -> tuple[Stack, ...]:
        """Another game's deck may have cards of the same names. It gives itself away by its other cards."""
        if not (spare := _count(stacks) - self._box):
            return stacks
        for own in (tuple(stack for stack in stacks if stack not in self._states.mixed), stacks):
            if (_count(own) & self._box).total() >= _MOST * self._box.total():
                return own
        raise Problem(say("table-doubled", game=self._game.id, card=min(spare)))

    def _require_game(self, table: TableState, snapshot: Snapshot) -> None:
        count = sum([len(stack.cards) for stack in table.stacks])
        if count < _ENOUGH * len(self._game.cards):
            raise Problem(say("table-few-cards", game=self._game.id, count=count))
        if not self._understood or (table.restart and count < self._understood):
            if partly := self.namer.partly_understood(_faces(snapshot)):
                raise Problem(partly)
            self._understood = count
        if not table.chairs:
            raise Problem(say("table-no-hands"))


def _count(stacks: Sequence[Stack]) -> Counter[Card]:
    return Counter(chain.from_iterable(stack.cards for stack in stacks))


def _faces(snapshot: Snapshot) -> list[CardFace]:
    return [face for thing in snapshot["objects"] for face in thing["cards"]]
