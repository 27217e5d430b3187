"""The games of one table, one after another."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping
from typing import TYPE_CHECKING

from engine.game import wrong_player_count
from engine.log import GameLog, chosen
from engine.message import Message
from engine.referee.host import HostEvent
from engine.referee.match import Match
from engine.referee.verdict import Verdict
from engine.timeline import Frame, TableState
from engine.timeline.interruptions import rewound_to

if TYPE_CHECKING:
    from engine.spec import GameSpec

_GAMES_KEPT = 12
"""How many earlier games a loaded save can go back to. Finished ones are forgotten first."""


class Referee:
    """A game stays the current one until the first play of the next."""

    def __init__(self, spec: GameSpec, table: str, simulated: bool = False) -> None:
        self._spec, self._table, self._simulated = spec, table, simulated
        self._match = Match(spec, table, simulated)
        """What is on the table: the current game, or the dealing of the next."""
        self._earlier: deque[Match] = deque()

    @property
    def frame(self) -> Frame:
        return self._match.frames[-1]

    @property
    def is_playing(self) -> bool:
        return self._match.log is not None

    def see(self, table: TableState, options: Mapping[str, bool]) -> list[GameLog]:
        """Follow the table. Returns the game whose cards have just left it, if any."""
        left = self._rewind(table) if table.restart else []
        switched_on = chosen(options, self._spec.rules.options)
        self._match.see(table, switched_on)
        if self._match.swept:
            left += self._replace(Match(self._spec, self._table, self._simulated))
            self._match.see(table, switched_on)
        return left

    def release(self) -> list[GameLog]:
        """Give up the game on the table as over."""
        return self._replace(Match(self._spec, self._table, self._simulated))

    def obey(self, event: HostEvent) -> list[GameLog]:
        """Returns the game if it was one that has left the table."""
        match = self._current()
        match.obey(event)
        return [match.log] if match is not self._match and match.log else []

    def log(self) -> GameLog | None:
        return self._current().log

    def verdict(self) -> Verdict | None:
        """Of the cards that are on the table. While they are scattered, the referee is lost."""
        verdict = self._match.verdict
        return verdict._replace(hints=(), is_lost=True) if verdict and self._match.flipped else verdict

    def problem(self) -> Message | None:
        """Why no game can begin with the cards as they are dealt."""
        if self._match.log:
            return None
        count, game = len({stack.hand for stack in self.frame.stacks} - {""}), self._spec.rules
        return wrong_player_count(game, count) if count > game.players[-1] else self._match.judge().obstacle()

    def _current(self) -> Match:
        return self._match if self._match.log or not self._earlier else self._earlier[-1]

    def _rewind(self, table: TableState) -> list[GameLog]:
        """Go on with the game that the loaded table is most like."""
        best: tuple[float, int, Match] | None = None
        for match in (self._match, *reversed(self._earlier)):
            if (found := rewound_to(match.frames, table)) and (not best or found[0] > best[0]):
                best = *found, match
            if best and best[0] == 1:
                break
        if not best:
            return []
        resumed = best[2].rewound(best[1], table.stamp)
        if resumed in self._earlier:
            self._earlier.remove(resumed)
        return [] if resumed is self._match else self._replace(resumed)

    def _replace(self, match: Match) -> list[GameLog]:
        old, self._match = self._match, match
        if not old.swept:
            old.sweep()
        if not old.log:
            return []
        self._earlier.append(old)
        if len(self._earlier) > _GAMES_KEPT:
            over = (each for each in self._earlier if each.log and each.log.status != "unfinished")
            self._earlier.remove(next((each for each in over if each is not old), self._earlier[0]))
        return [old.log]
