"""One game at a table, from the dealing until its cards are gathered."""

from collections.abc import Mapping, Sequence
from copy import copy
from datetime import UTC, datetime
from hashlib import blake2b
from typing import NamedTuple

from engine.cards import Seat
from engine.log import GameLog, Override, Player, Status, Violation, chosen
from engine.position import Position
from engine.referee.frame import Frame
from engine.referee.hearing import Verdict, hear
from engine.referee.judge import Judge
from engine.referee.ledger import astray, follow, is_swept

_RECOVERABLE = 4
"""A deal that no position shows is worked out from the table, if no more plays than this have hidden it."""


class Order(NamedTuple):
    """Something that the host pressed."""

    type: str
    """As in `Override`."""
    seat: Seat | None = None
    rule: str | None = None
    turn: int | None = None


class Scene(NamedTuple):
    """What there is to a table beside its cards."""

    table: str
    options: Mapping[str, bool]
    players: Mapping[Seat, Player]
    simulated: bool = False


class _Given(NamedTuple):
    order: Order
    frame: int
    time: float


class Match:
    def __init__(self, judge: type[Judge], scene: Scene, late: bool) -> None:
        self._judge, self._scene = judge, scene
        self.frames = [Frame(number, Position({}, ()), late=late) for number in range(2)]
        """The first two are empty. The second leaves room for a deal that was not seen."""
        self.swept = False
        self.finish: int | None = None
        """The frame in which it was finished, ended or voided."""
        self._orders: list[_Given] = []
        self._branch: tuple[int, str] | None = None
        """Where and when it was rewound out of a finished game."""
        self._verdict: Verdict | None = None
        self._is_stale = False

    @property
    def has_begun(self) -> bool:
        marks = self.frames[-1].marks
        return bool(marks) and (not self._branch or marks[-1].at > self._branch[0] or self.finish is not None)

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
            self._is_stale = True
            self._check_finish()
        elif now.marks != before.marks:
            self._amend_finish()

    def sweep(self) -> None:
        """The cards are gathered. The frames that show the gathering are no part of the game."""
        self.swept = True
        if self.finish is None and self.frames[-1].marks:
            played = self.frames[self.frames[-1].marks[-1].at]
            while astray(self.frames[-1], played) > astray(played, played):
                self.frames.pop()
            self._settle(self._hear(swept=True))

    def rewound(self, frame: int, stamp: str) -> "Match":
        """The game that goes on from that frame: this one, unless it was finished later."""
        match = self
        if self.finish is not None and frame < self.finish:
            match = copy(self)
            match.finish, match._branch = None, (frame, stamp)
        elif self._branch and frame < self._branch[0] and not self.has_begun:
            self._branch = (frame, stamp)
        match.frames, match.swept = self.frames[: frame + 1], False
        if match.finish is None:
            match._orders = [given for given in self._orders if given.frame <= frame]
            match._is_stale = True
        return match

    def set_scene(self, scene: Scene, time: float) -> None:
        """Names are kept from the first play on, and options follow the host until the game is over."""
        if self.finish is not None or self.swept:
            return
        known, options = self._scene, self._judge.game.options
        if self.frames[-1].marks:
            scene = scene._replace(players={**scene.players, **known.players})
        self._scene = scene
        if self.frames[-1].marks and chosen(scene.options, options) != chosen(known.options, options):
            self.obey(Order("options"), time)

    def obey(self, order: Order, time: float) -> None:
        log = self.log()
        if not log or log.status == "void" or (self.finish is not None and order.type in ("leave", "end")):
            return
        if order.type == "dismiss":
            meant = [v for v in log.standing_violations if order.rule is None or _dismisses(order, v)]
            if not meant:
                return
            order = Order("dismiss", meant[-1].seat, meant[-1].rule, meant[-1].turn)
        if order.type == "leave" and order.seat not in self._seats():
            return
        self._orders = [*self._orders, _Given(order, len(self.frames) - 1, time)]
        if self.finish is None:
            self._is_stale = True
            if order.type in ("end", "void") or len(self._seats()) < 2:
                self._settle(self._hear(ended=order.type != "void"))
                self.finish = len(self.frames) - 1
            else:
                self._check_finish()

    def verdict(self) -> Verdict | None:
        if self._is_stale:
            self._verdict, self._is_stale = self._hear(), False
        return self._verdict

    def log(self) -> GameLog | None:
        verdict, game, scene = self.verdict(), self._judge.game, self._scene
        if not verdict or not verdict.moves:
            return None
        first = self.frames[verdict.plays[0].at].position
        status = self._status(verdict)
        teams = self.frames[verdict.plays[0].at].teams or verdict.state.teams
        return GameLog(
            format="tts-game-log",
            version=1,
            id=_identify(scene.table, game.id, self._branch[1] if self._branch else first.stamp),
            game=game.id,
            table=scene.table,
            started=datetime.fromtimestamp(int(first.time), UTC),
            status=status,
            simulated=scene.simulated,
            joined_late=verdict.joined_late,
            options=dict.fromkeys(sorted(chosen(scene.options, game.options)), True),
            players=tuple(
                scene.players.get(seat, Player(seat=seat)).model_copy(update={"team": team or None})
                for seat, team in teams.items()
            ),
            deal={place: cards for place, cards in verdict.deal.items() if cards},
            moves=tuple(verdict.moves),
            violations=tuple(map(self._dismissed, sorted(verdict.violations, key=lambda each: each.turn))),
            overrides=tuple(
                Override(
                    type=order.type,
                    turn=sum(play.at <= frame for play in verdict.plays),
                    time=round(max(0.0, time - first.time), 1),
                    seat=order.seat,
                )
                for order, frame, time in self._orders
            ),
            score=game.score(verdict.state) if status == "finished" else None,
        )

    def _status(self, verdict: Verdict) -> Status:
        if any(given.order.type == "void" for given in self._orders):
            return "void"
        return "finished" if verdict.finished else "unfinished" if self.swept else "running"

    def _dismissed(self, violation: Violation) -> Violation:
        is_dismissed = any(_dismisses(given.order, violation) for given in self._orders)
        return violation.model_copy(update={"dismissed": True}) if is_dismissed else violation

    def _leavers(self) -> dict[Seat, int]:
        return {order.seat: frame for order, frame, _ in self._orders if order.type == "leave" and order.seat}

    def _seats(self) -> list[Seat]:
        leavers = self._leavers()
        return [seat for seat in self.frames[-1].teams if seat not in leavers]

    def _hear(self, ended: bool = False, swept: bool = False) -> Verdict | None:
        if not self.frames[-1].marks:
            return None
        options = chosen(self._scene.options, self._judge.game.options)
        judge = self._judge(self.frames, options)
        if judge.deal.late and 0 < judge.plays_missed() <= _RECOVERABLE and self._has_lost_deal(judge):
            judge = self._judge(self._with_deal(judge), options)
        return hear(judge, self._leavers(), ended=ended, swept=swept)

    def _has_lost_deal(self, judge: Judge) -> bool:
        return any(frame.position.gap for frame in self.frames[: judge.deal.number + 1])

    def _with_deal(self, judge: Judge) -> Sequence[Frame]:
        """The frames as they would be had the deal been seen, with the same numbers."""
        number = judge.deal.number
        frames = [Frame(index, Position({}, ())) for index in range(number - 1)]
        later = [frame.position for frame in self.frames[number:]]
        for position in (judge.guess_deal(), later[0]._replace(gap=True), *later[1:]):
            frames.append(follow(judge.spotter, frames, position))
        return frames if frames[-1].marks else self.frames

    def _check_finish(self) -> None:
        if self.frames[-1].marks and self._judge.spotter.looks_over(self.frames[-1], self._seats()):
            self._settle(self._hear())

    def _settle(self, verdict: Verdict | None) -> None:
        self._verdict, self._is_stale = verdict, False
        if verdict and verdict.finished:
            self.finish = len(self.frames) - 1

    def _amend_finish(self) -> None:
        """The last action may still be mended or made again. Whatever else moves is clearing up."""
        old = self._verdict
        if (
            not old
            or not old.state.over
            or not self._judge.spotter.looks_over(self.frames[-1], self._seats())
        ):
            return
        new = self._hear()
        if (
            new
            and new.finished
            and list(new.moves[:-1]) == list(old.moves[:-1])
            and not new.moves[-1].uncertain
        ):
            is_clearing = any(v.rule == "moved-card" and v not in old.violations for v in new.violations)
            if not is_clearing:
                self._settle(new)


def _dismisses(order: Order, violation: Violation) -> bool:
    return order == ("dismiss", violation.seat, violation.rule, violation.turn)


def _identify(table: str, game: str, stamp: str) -> str:
    return blake2b(f"{table}\n{game}\n{stamp}".encode(errors="replace"), digest_size=6).hexdigest()
