"""One game at a table, from the dealing until its cards are gathered."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from functools import cached_property
from typing import TYPE_CHECKING, Any

from engine.log import GameLog, Status
from engine.referee.clearing_up import gathered_at, hands_swept_at, thrown_at
from engine.referee.default.judge import DefaultJudge
from engine.referee.host import HostEvent
from engine.referee.judge import Judge, Stop
from engine.referee.log_builder import build_log
from engine.referee.turns import judge_game
from engine.referee.verdict import Verdict
from engine.timeline import TableState, first_frame, follow
from engine.timeline.interruptions import is_flipped, is_swept

if TYPE_CHECKING:
    from engine.spec import GameSpec


class Match:
    """Verdicts cost more than frames, so a game is judged only when somebody asks."""

    def __init__(self, spec: GameSpec, table: str, simulated: bool) -> None:
        self._spec, self._table, self._simulated = spec, table, simulated
        self.frames = [first_frame()]
        self.swept = False
        self.flipped: TableState | None = None
        """How the cards lie while they are scattered. No frames are made of that."""
        self._events: tuple[HostEvent, ...] = ()
        self._options: tuple[tuple[int, float, frozenset[str]], ...] = ((0, 0, frozenset()),)
        """From which frame and time on which options were chosen."""
        self._branch: tuple[GameLog, str] | None = None
        """The finished game that this one was rewound from, and when."""
        self._memories: dict[object, dict[object, Any]] = {}

    @cached_property
    def verdict(self) -> Verdict | None:
        verdict = self._judged(self._options[-1][2])
        finish = verdict and verdict.reading.finish
        if finish and self._options[-1][0] > finish:
            return self._judged(next(chosen for at, _, chosen in reversed(self._options) if at <= finish))
        return verdict

    @cached_property
    def log(self) -> GameLog | None:
        if not (verdict := self.verdict) or not verdict.moves:
            return None
        original, stamp = self._branch or (None, "")
        moves = [(move.seat, move.move) for move in verdict.moves]
        if original and set(enumerate(moves)) <= set(enumerate((m.seat, m.move) for m in original.moves)):
            return None
        events = sorted([*self._events, *self._option_changes(verdict)], key=lambda event: event.time)
        return build_log(verdict, self._table, events, self._status(verdict), stamp, self._simulated)

    def judge(
        self, options: frozenset[str] = frozenset(), end: int | None = None, stop: Stop = "open"
    ) -> Judge:
        frames = self.frames if end is None else self.frames[: end + 1]
        leavers = {event.seat: event.frame for event in self._events if event.type == "leave" and event.seat}
        judge = (self._spec.judge or DefaultJudge)(self._spec, tuple(frames), options, leavers, stop)
        if end is None and stop == "open":
            judge.memory = self._memories.setdefault((options, *leavers.items()), {})
        return judge

    def see(self, table: TableState, options: frozenset[str]) -> None:
        before = self.frames[-1]
        if self._options[-1][2] != options:
            self._options = (*self._options, (len(self.frames), table.time, options))
            self._forget()
        if (table.stacks, table.people, table.zones) == (
            before.table.stacks,
            before.table.people,
            before.table.zones,
        ):
            self.flipped = None
            return
        now = follow(before, table)
        if is_swept(self.frames, now):
            self.sweep()
        elif is_flipped(before, now) if not self.flipped else not _is_hand_used(self.flipped, table):
            self.flipped = table
        else:
            if self.flipped:  # People have put the cards back by hand.
                self.frames.append(follow(before, self.flipped))
                self.flipped, now = None, follow(self.frames[-1], table)
            self.frames.append(now)
            if (
                now.moved
                or now.turned
                or table.people != before.table.people
                or table.zones != before.table.zones
            ):
                self._forget()  # A card that is only picked up changes nothing.

    def sweep(self) -> None:
        self.swept, self._memories = True, {}
        self._forget()

    def rewound(self, frame: int, stamp: str) -> Match:
        """The game that goes on from that frame: this one, unless it was finished later."""
        match, is_over = self, False
        if (self._events or self.swept or self.judge().may_be_finished()) and (log := self.log):
            is_over = log.status == "finished"
            if is_over and self.verdict and frame < (self.verdict.reading.finish or 0):
                match, is_over = copy(self), False
                match._branch = log, stamp
        match.frames, match.swept, match.flipped = self.frames[: frame + 1], False, None
        kept = (event for event in self._events if is_over or event.frame <= frame)
        match._events = tuple(event._replace(frame=min(event.frame, frame)) for event in kept)
        match._options = tuple(each for each in self._options if each[0] <= frame)
        match._memories = {}
        match._forget()
        return match

    def obey(self, event: HostEvent) -> None:
        """An event that no longer makes sense is ignored."""
        log, verdict = self.log, self.verdict
        if not (log and verdict) or log.status == "void":
            return
        meant = event.pinned(log.standing_violations) if event.type == "dismiss" else event
        may_leave = log.status == "running" and event.seat in verdict.state.seats
        is_cleared = self.swept and log.status == "finished"
        if meant and (may_leave or event.type != "leave") and not (event.type == "end" and is_cleared):
            self._events = (*self._events, meant._replace(frame=len(self.frames) - 1))
            self._forget()

    def _judged(self, options: frozenset[str]) -> Verdict | None:
        """Up to where the host stopped it. Each `end` reads the table again, unless that is in doubt."""
        stops = [event for event in self._events if event.type in ("end", "void")]
        ends = [event.frame for event in stops if event.type == "end"]
        for end in reversed(ends):
            if (verdict := _verdict(self.judge(options, end, "ended"))) and not verdict.doubt:
                return verdict
        if ends:
            verdict = _verdict(self.judge(options, ends[0]))
            is_scored = verdict and verdict.finished
            return verdict if is_scored else _verdict(self.judge(options, ends[0], "ended"))
        if stops:
            return _verdict(self.judge(options, stops[0].frame))
        verdict = _verdict(self.judge(options, stop="swept" if self.swept else "open"))
        return self._without_sweeping(verdict, options) if self.swept and self._spec.judge else verdict

    def _without_sweeping(self, verdict: Verdict | None, options: frozenset[str]) -> Verdict | None:
        """Clearing up an abandoned game makes no plays, and does not finish it."""
        if verdict and (swept_at := hands_swept_at(verdict)):
            verdict = _verdict(self.judge(options, swept_at - 1))
        for began in (gathered_at, thrown_at):
            if verdict and not verdict.finished and verdict.plays and (at := began(verdict)):
                verdict = _verdict(self.judge(options, at - 1))
        return verdict

    def _status(self, verdict: Verdict) -> Status:
        if any(event.type == "void" for event in self._events):
            return "void"
        if verdict.finished:
            return "finished"
        is_deserted = len(verdict.state.seats) == 1 < len(verdict.reading.seating.seats)
        return "unfinished" if self.swept or is_deserted else "running"

    def _option_changes(self, verdict: Verdict) -> list[HostEvent]:
        first, last = verdict.plays[0].at, verdict.reading.finish or len(self.frames)
        return [
            HostEvent("options", time=time, frame=at - 1)
            for at, time, _ in self._options
            if first < at <= last
        ]

    def _forget(self) -> None:
        for cached in ("verdict", "log"):
            vars(self).pop(cached, None)


def _verdict(judge: Judge) -> Verdict | None:
    return judge.verdict() if isinstance(judge, DefaultJudge) else judge_game(judge)


def _is_hand_used(before: TableState, now: TableState) -> bool:
    def held(table: TableState) -> list[tuple[str, Sequence[str]]]:
        return sorted((stack.hand, stack.cards) for stack in table.stacks if stack.hand)

    return held(before) != held(now)
