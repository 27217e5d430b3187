"""The games of one table, one after another."""

from engine.game import wrong_player_count
from engine.log import GameLog
from engine.message import Message
from engine.old_referee.interruptions import rewound_to
from engine.old_referee.judge import Judge
from engine.old_referee.match import Match
from engine.old_referee.minutes import Hint
from engine.old_referee.orders import Order
from engine.old_referee.writeup import Scene
from engine.position import Position
from engine.state import State


class Referee:
    """A game stays the current one until the first play of the next."""

    def __init__(self, judge: type[Judge], scene: Scene) -> None:
        self._judge, self._scene = judge, scene
        self._current: Match | None = None
        self._watched = Match(judge, scene, late=True)
        """What is on the table: the current game, or the dealing of the next."""

    @property
    def has_game(self) -> bool:
        return self._current is not None

    def see(self, position: Position) -> list[GameLog]:
        """Follow the table. Returns the game that this position has displaced for good, if any."""
        if position.restart:
            self._rewind(position)
        self._watched.see(position)
        if self._watched.swept:
            self._watched = Match(self._judge, self._scene, late=position.gap)
            self._watched.see(position)
        if self._watched is self._current or not self._watched.has_begun:
            return []
        displaced = self.release()
        self._current = self._watched
        return displaced

    def release(self) -> list[GameLog]:
        """Give up the current game as over."""
        match, self._current = self._current, None
        if match is self._watched:
            self._watched = Match(self._judge, self._scene, late=True)
        if match and not match.swept:
            match.sweep()
        return [match.log] if match and match.log else []

    def set_scene(self, scene: Scene, time: float) -> None:
        self._scene = scene
        self._watched.set_scene(scene, time)

    def obey(self, order: Order, time: float) -> None:
        if self._current:
            self._current.obey(order, time)

    def log(self) -> GameLog | None:
        return self._current.log if self._current else None

    def state(self) -> State | None:
        """The game on the table, with its hidden cards."""
        verdict = self._watched.verdict if self._watched is self._current else None
        return verdict.state if verdict else None

    def hints(self) -> tuple[Hint, ...]:
        verdict = self._watched.verdict if self._watched.finish is None else None
        return tuple(verdict.hints) if verdict else ()

    def problem(self) -> Message | None:
        """Why no game can begin with the cards as they are dealt."""
        frame, game, spotter = self._watched.frames[-1], self._judge.game, self._judge.spotter
        if frame.marks:
            return None
        if (count := len(spotter.teams(frame))) <= game.players[-1]:
            return spotter.obstacle(frame)
        return wrong_player_count(game, count)

    def _rewind(self, position: Position) -> None:
        match = self._current
        if match and match.frames[-1].marks and (frame := rewound_to(match.frames, position)) is not None:
            self._watched = match.rewound(frame, position.stamp)
            self._watched.set_scene(self._scene, position.time)
