"""One game at a table, from the dealing until its cards are gathered."""

from collections.abc import Sequence
from copy import copy
from functools import cached_property
from typing import NamedTuple

from engine.cards import Seat
from engine.log import GameLog, Status, chosen
from engine.old_referee.frame import Frame, blank_frames
from engine.old_referee.hearing import Verdict, hear
from engine.old_referee.interruptions import before_sweeping, is_swept
from engine.old_referee.judge import Judge
from engine.old_referee.ledger import follow
from engine.old_referee.orders import Given, Order
from engine.old_referee.writeup import Scene, write_up
from engine.position import Position

_RECOVERABLE = 4
"""A deal that no position shows is worked out from the table, if no more plays than this have hidden it."""


class _Branch(NamedTuple):
    """Where and when a finished game was rewound."""

    frame: int
    stamp: str


class Match:
    """Verdicts cost more than frames, so a game is heard only when it may be over or somebody asks."""

    def __init__(self, judge: type[Judge], scene: Scene, late: bool) -> None:
        self._judge, self._scene = judge, scene
        self.frames = blank_frames(2, late)  # The second leaves room for a deal that was not seen.
        self.swept = False
        self.finish: int | None = None
        """The frame in which it was finished, ended or voided."""
        self._orders: tuple[Given, ...] = ()
        self._branch: _Branch | None = None

    @cached_property
    def verdict(self) -> Verdict | None:
        return self._hear()

    @cached_property
    def log(self) -> GameLog | None:
        if not self.verdict or not self.verdict.moves:
            return None
        start = self.frames[self.verdict.plays[0].at].position
        start = start._replace(stamp=self._branch.stamp) if self._branch else start
        status: Status = "finished" if self.verdict.finished else "unfinished" if self.swept else "running"
        status = "void" if any(given.order.type == "void" for given in self._orders) else status
        return write_up(self._judge.game, self.verdict, self._scene, self._orders, start, status)

    @property
    def has_begun(self) -> bool:
        marks = self.frames[-1].marks
        is_replayed = self._branch and self.finish is None and marks and marks[-1].at <= self._branch.frame
        return bool(marks) and not is_replayed

    def see(self, position: Position) -> None:
        before = self.frames[-1]
        if self.swept or position.places == before.position.places:
            return
        now = follow(self._judge.spotter, self.frames, position)
        if is_swept(before, now):
            self.sweep()
            return
        self.frames.append(now)
        if self.finish is None:
            self._forget()
            if self._looks_over():
                self._settle(self._hear())
        elif now.marks != before.marks and self._looks_over():
            self._amend_finish()

    def sweep(self) -> None:
        """The cards are gathered. What the gathering did, hands thrown on the table too, is no play."""
        self.swept = True
        if self.finish is not None or not self.frames[-1].marks:
            return
        del self.frames[before_sweeping(self.frames) + 1 :]
        verdict = self._hear(swept=True)
        if verdict and not verdict.finished:
            last_draw = max(stay.drawn for stay in self.frames[-1].stays.values() if stay.holder)
            accused = (
                verdict.plays[violation.turn - 1].at for violation in verdict.violations if violation.turn
            )
            if thrown := [frame for frame in accused if frame > last_draw]:
                del self.frames[min(thrown) :]
                verdict = self._hear()
        is_guesswork = verdict and not verdict.finished and all(move.uncertain for move in verdict.moves)
        self._settle(None if is_guesswork else verdict)

    def rewound(self, frame: int, stamp: str) -> "Match":
        """The game that goes on from that frame: this one, unless it was finished later."""
        match = self
        if self.finish is not None and frame < self.finish:
            match = copy(self)
            match.finish, match._branch = None, _Branch(frame, stamp)
        match.frames, match.swept = self.frames[: frame + 1], False
        if match.finish is None:
            match._orders = tuple(given for given in self._orders if given.frame <= frame)
            match._forget()
        return match

    def set_scene(self, scene: Scene, time: float) -> None:
        """Names are kept from the first play on, and options follow the host until the game is over."""
        if self.finish is not None or self.swept:
            return
        before, options, is_playing = self._scene, self._judge.game.options, bool(self.frames[-1].marks)
        self._scene = scene._replace(players={**scene.players, **before.players}) if is_playing else scene
        self._forget()
        if is_playing and chosen(scene.options, options) != chosen(before.options, options):
            self.obey(Order("options"), time)

    def obey(self, order: Order, time: float) -> None:
        """An order that no longer makes sense is ignored."""
        log, is_over = self.log, self.finish is not None
        if not log or log.status == "void" or (is_over and order.type in ("leave", "end")):
            return
        meant = order.pinned(log.standing_violations) if order.type == "dismiss" else order
        if not meant or (order.type == "leave" and order.seat not in self._seats()):
            return
        self._orders = (*self._orders, Given(meant, len(self.frames) - 1, time))
        if is_over:
            del self.log
        elif order.type in ("end", "void") or len(self._seats()) < 2:
            self._settle(self._hear(ended=order.type != "void"))
            self.finish = len(self.frames) - 1
        else:
            self._settle(self._hear(swept=self.swept))

    def _leavers(self) -> dict[Seat, int]:
        return {order.seat: frame for order, frame, _ in self._orders if order.type == "leave" and order.seat}

    def _seats(self) -> list[Seat]:
        leavers = self._leavers()
        return [seat for seat in self.frames[-1].teams if seat not in leavers]

    def _looks_over(self) -> bool:
        return bool(self.frames[-1].marks) and self._judge.spotter.looks_over(self.frames[-1], self._seats())

    def _hear(self, ended: bool = False, swept: bool = False) -> Verdict | None:
        if not self.frames[-1].marks:
            return None
        judge = self._judge(self.frames, chosen(self._scene.options, self._judge.game.options))
        is_deal_lost = min(judge.gaps, default=len(self.frames)) <= judge.deal.number
        if is_deal_lost and 0 < judge.plays_missed() <= _RECOVERABLE:
            judge = self._judge(_with_deal(judge), judge.options)
        return hear(judge, self._leavers(), ended=ended, swept=swept)

    def _forget(self) -> None:
        for cached in ("verdict", "log"):
            vars(self).pop(cached, None)

    def _settle(self, verdict: Verdict | None) -> None:
        self._forget()
        self.verdict = verdict
        if verdict and verdict.finished:
            self.finish = len(self.frames) - 1

    def _amend_finish(self) -> None:
        """The last plays may still be completed, mended or made again. Whatever else moves is clearing up."""
        old, new = self.verdict, self._hear()
        if not (old and old.state.over and new and new.finished):
            return
        is_clearing = any(violation not in old.violations for violation in new.violations)
        is_same = [move.seat for move in old.moves] == [move.seat for move in new.moves]
        if is_same and not is_clearing and new.moves[-1].uncertain <= old.moves[-1].uncertain:
            self._settle(new)


def _with_deal(judge: Judge) -> Sequence[Frame]:
    """The frames as they would be had the deal been seen, with the same numbers."""
    frames = blank_frames(judge.deal.number - 1)
    first, *later = (frame.position for frame in judge.frames[judge.deal.number :])
    for position in (judge.guess_deal(), first._replace(gap=True), *later):
        frames.append(follow(judge.spotter, frames, position))
    return frames if frames[-1].marks else judge.frames
