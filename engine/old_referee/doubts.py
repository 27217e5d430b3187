"""What the recording did not see, and so what nobody may be accused of."""

from collections.abc import Sequence

from engine.log import LoggedMove
from engine.old_referee.judge import Judge, Turn
from engine.old_referee.reading import Play
from engine.state import State


class Doubts:
    """Told of each play in turn, before and after it is judged."""

    def __init__(self, judge: Judge, plays: Sequence[Play], joined_late: bool, ended: bool) -> None:
        self._judge, self._plays, self._ended = judge, plays, ended
        self.unseen = {0, 1} if joined_late else set()
        """The turns of which some part is hidden."""
        self.about_the_end = False
        """The last round may have begun with an uncertain play."""
        self._gap: int | None = None
        """The frame of the latest play, if that is uncertain and follows a gap."""

    def begin(self, number: int, turn: Turn) -> bool:
        """Returns whether the play itself is a guess, as it is if an earlier one of its gap is."""
        play, later, _, deadline = turn
        if (
            play.uncertain
            or play.at in self._judge.gaps
            or self._gap is not None
            or (later and later[0].uncertain and later[0].at == play.marks[-1].at + 1)
            or any(other.marks[0].at < other.at in self._judge.gaps for other in later[:3])  # Made again.
            or (self._ended and len(later) < 2)
            or any(play.at <= frame <= deadline.number for frame in self._judge.redrawn)
        ):
            self.unseen.add(number)
        return play.uncertain or play.at == self._gap

    def end(self, play: Play, logged: LoggedMove, state: State) -> None:
        self._gap = play.at if logged.uncertain and play.at in self._judge.gaps else None
        self.about_the_end = logged.uncertain or (self.about_the_end and state.last_turns is not None)

    def may_hide_draws(self, play: Play, done: int, has_closing: bool) -> bool:
        """Whether the play shows after a gap in which its seat may have done more than that."""
        later = [other for other in self._plays[done + 1 :] if other.seat == play.seat]
        return play.at in self._judge.gaps and (later[0].at == play.at if later else has_closing)

    def spread(self, moves: Sequence[LoggedMove]) -> list[LoggedMove]:
        """Where one play of a gap is uncertain, so are the earlier ones."""
        frame = {turn: play.at for turn, play in enumerate(self._plays, 1)}
        doubted = {frame[move.turn] for move in moves if move.uncertain and move.turn} & self._judge.gaps
        return [
            move.model_copy(update={"uncertain": True})
            if move.turn and frame[move.turn] in doubted and not move.table
            else move
            for move in moves
        ]
