"""Judge a game from its frames, from the deal on. Hindsight settles what a single frame leaves open."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.cards import Cards, Places, Seat
from engine.log import LoggedMove, Violation
from engine.message import IllegalMove, Message, say
from engine.referee.hands import Hands
from engine.referee.judge import Finding, Judge, Turn
from engine.referee.reading import Play, read
from engine.replay import advance, require_legal
from engine.state import State


class Hint(NamedTuple):
    """A mistake that can still be mended."""

    seat: Seat
    rule: str
    turn: int
    message: Message
    """For that seat alone."""
    cards: Cards
    """The public cards that it concerns."""
    overdue: bool
    """The next player has moved already."""


class Verdict(NamedTuple):
    deal: Places
    joined_late: bool
    plays: Sequence[Play]
    moves: Sequence[LoggedMove]
    violations: Sequence[Violation]
    hints: Sequence[Hint]
    state: State
    finished: bool


def hear(
    judge: Judge, leavers: Mapping[Seat, int], *, ended: bool = False, swept: bool = False
) -> Verdict | None:
    """`leavers` says in which frame a seat left. A game that the host has `ended` is scored as it lies."""

    def next_seat(play: Play) -> Seat:
        start = judge.seats.index(play.seat) + 1
        order = judge.seats[start:] + judge.seats[:start]
        return next((seat for seat in order if leavers.get(seat, play.at + 1) > play.at), play.seat)

    plays = read(judge.marks(), judge.next_plays, next_seat, judge.gaps)
    plays = [play for play in plays if play.at <= leavers.get(play.seat, play.at)]
    if not plays:
        return None
    seats = [seat for seat in judge.seats if seat not in leavers]
    if ended or swept or judge.spotter.looks_over(judge.last, seats):
        verdict = _Hearing(judge, plays, leavers, finished=True, ended=ended).verdict()
        if ended or judge.is_finished(verdict.state, plays, swept):
            return verdict
        judge = type(judge)(judge.frames, judge.options)
    return _Hearing(judge, plays, leavers, finished=False, ended=False).verdict()


class _Hearing:
    def __init__(
        self, judge: Judge, plays: list[Play], leavers: Mapping[Seat, int], finished: bool, ended: bool
    ) -> None:
        self.judge, self.game, self.plays, self.leavers = judge, judge.game, plays, leavers
        self.finished, self.ended = finished, ended
        self.closings = {seat: play for seat in judge.seats if (play := judge.closing(seat))}
        self.hands = Hands(judge, plays, self.closings)
        self.joined_late = judge.plays_missed() > 0
        self.state = self._dealt()
        self.done = 0
        """How many plays have been made."""
        self.moves: list[LoggedMove] = []
        self.violations: list[Violation] = []
        self.hints: list[Hint] = []
        self.unsettled: int | None = None
        """The first move that is illegal but may yet be mended. The log stops before it."""
        self.latest: dict[Seat, int] = {}
        """Each seat's latest turn."""
        self.excused: set[int] = {0} if self.joined_late else set()
        self.surplus: dict[Seat, int] = {}
        """How wrong each hand is known to be."""
        self.end_in_doubt = self.past_end = False

    def verdict(self) -> Verdict:
        deal = self.state.places
        self._let_leave()
        for play in self.plays:
            if self._awaits_turning(play):
                break
            while (closing := self._closing_instead(play)) is not None:
                self._close(closing)
            self._play(play)
            self._let_leave()
        else:
            self._conclude()
        moves = self._spread_doubt()[: self.unsettled]
        return Verdict(
            deal, self.joined_late, self.plays, moves, self.violations, self.hints, self.state, self.finished
        )

    def _dealt(self) -> State:
        seats, teams = self.judge.seats, self.judge.last.teams
        state = State(seats, frozenset(), {**self.judge.board(), **self.hands.undealt(seats)}, teams)
        for seat in seats:
            state, _ = self.hands.refill(state, seat, 0)
        return self.game.start(seats, self.judge.options, state.places, teams)

    def _play(self, play: Play) -> None:
        before, seat = self.state, play.seat
        self.done += 1
        turn = self._turn(play)
        is_settled = self.finished or len(turn.later) >= 2
        findings = self._audit_order(play, is_turn=True)
        self._audit_hand(
            seat, play, is_settled or (not findings and self.done - self.latest.get(seat, -2) >= 2)
        )
        ruled = self.game.act(before, seat, play.move)
        mistakes, lying = self.judge.audit(turn, before, ruled)
        findings += mistakes
        if play.uncertain or self._is_unseen(turn):
            self.excused.add(self.done)
        uncertain = play.uncertain or (is_settled and bool(findings) and self.done in self.excused)
        if not uncertain:
            self._report(findings, self.done, is_settled)
        lying, drew = self.hands.refill(lying if is_settled or uncertain else ruled, seat, self.done)
        expected = self.game.draw(ruled, seat, drew)
        places = {**expected.places, **lying.places}
        table = {place: lying.at(place) for place in places if lying.at(place) != expected.at(place)}
        self._log(play, self.done, drew, table, uncertain, is_settled)
        self.latest[seat] = self.done
        self.end_in_doubt = self.moves[-1].uncertain or (
            self.end_in_doubt and self.state.last_turns is not None
        )

    def _turn(self, play: Play) -> Turn:
        frames, later = self.judge.frames, self.plays[self.done :]
        seen = frames[max(play.at, later[0].at - 1)] if later else frames[-1]
        return Turn(play, later, seen, frames[later[1].at] if len(later) > 1 else frames[-1])

    def _is_unseen(self, turn: Turn) -> bool:
        """Whether the recording missed some of the play, or the host cut it short."""
        play, later, gaps = turn.play, turn.later, self.judge.gaps
        return (
            play.at in gaps
            or (self.done == 1 and self.joined_late)
            or (self.ended and len(later) < 2)
            or bool(later and later[0].uncertain and later[0].at == max(m.at for m in play.marks) + 1)
        )

    def _audit_order(self, play: Play, is_turn: bool) -> list[Finding]:
        state, seat = self.state, play.seat
        if is_turn == state.has_had_last_turn(seat):
            is_news, self.past_end = not (self.past_end or self.end_in_doubt), True
            try:
                self.game.verify(state, seat, play.move)
            except IllegalMove as refusal:
                return [Finding(seat, "wrong-end", refusal.message)] if is_news else []
        if is_turn and state.due not in (None, seat) and not self.moves[-1].uncertain:
            return [
                Finding(seat, "out-of-turn", say("rules-not-your-turn", seat=seat, due_seat=state.due or ""))
            ]
        return []

    def _audit_hand(self, seat: Seat, play: Play | None, is_settled: bool) -> None:
        """Judge the size of the hand that the seat makes this play from, or is going to."""
        turn, known = self.latest.get(seat, 0), self.surplus.get(seat, 0)
        surplus = self.game.surplus(self.state, seat)
        if not turn and not self.game.surplus(self.state._replace(options=frozenset()), seat):
            surplus = 0  # No option bears on the deal.
        self.surplus[seat] = surplus
        is_mending = min(known, 0) <= surplus <= max(known, 0)
        if (
            is_mending
            or self.past_end
            or self.end_in_doubt
            or turn in self.excused
            or (play and play.uncertain)
        ):
            return
        rule = "missed-draw" if surplus < 0 else "extra-draw"
        key = f"referee-{rule}" if play else f"referee-{rule}-hint"
        message = say(key, seat=seat, count=len(self.state.hand(seat)), off=abs(surplus))
        self._report([Finding(seat, rule, message)], turn, is_settled)

    def _report(self, findings: list[Finding], turn: int, is_settled: bool) -> None:
        for seat, rule, message, cards, secret in findings:
            if is_settled:
                violation = Violation(
                    seat=seat, rule=rule, turn=turn, message=message, cards=cards, secret=secret
                )
                self.violations.append(violation)
            else:
                self.hints.append(Hint(seat, rule, turn, secret or message, cards, turn < len(self.plays)))

    def _log(
        self, play: Play, turn: int | None, drew: Cards, table: Places, uncertain: bool, is_settled: bool
    ) -> None:
        """Whatever the rules refuse and no violation accounts for is uncertain, so that a log always replays."""
        frames = self.judge.frames
        time = max(0.0, frames[play.at].position.time - frames[self.plays[0].at].position.time)
        logged = LoggedMove(
            seat=play.seat,
            move=str(play.move),
            turn=turn,
            time=round(time, 1),
            drew=drew,
            face_down=self.judge.is_secret(play) if turn else not self.finished,
            uncertain=uncertain,
            table=dict(table),
        )
        if not uncertain and not self._replays(logged):
            if is_settled:
                logged = logged.model_copy(update={"uncertain": True})
            elif self.unsettled is None:
                self.unsettled = len(self.moves)
        self.moves.append(logged)
        self.state = advance(self.game, self.state, logged).after

    def _replays(self, logged: LoggedMove) -> bool:
        irregular = self.joined_late or bool(self.violations) or any(move.uncertain for move in self.moves)
        accused = any((v.seat, v.turn) == (logged.seat, self.done) for v in self.violations)
        if accused or (irregular and (logged.turn is None or self.state.has_had_last_turn(logged.seat))):
            return True
        try:
            require_legal(self.game, self.state, logged, fresh=irregular or logged.seat not in self.latest)
        except IllegalMove:
            return False
        return irregular or not logged.table

    def _awaits_turning(self, play: Play) -> bool:
        """A card that lies face down on the open board is still a secret, and so is all that follows from it."""
        waits = not self.finished and self.judge.is_secret(play) and play.move.verb == "play"
        if waits:
            self._report(
                [Finding(play.seat, "face-down", say("referee-turn-over", seat=play.seat))],
                self.done + 1,
                False,
            )
        return waits

    def _closing_instead(self, play: Play) -> Play | None:
        """The closing move of the seat that was due, if it made that and never took its turn."""
        due = self.state.due
        closing = self.closings.get(due) if due and due != play.seat else None
        plays_on = closing and any(later.seat == due for later in self.plays[self.done :])
        return closing if closing and closing.at <= play.at and not plays_on and closing.tokens else None

    def _close(self, play: Play) -> None:
        del self.closings[play.seat]
        is_settled = self.finished or len(self.plays) - self.done >= 2
        made = sum(earlier.at <= play.at for earlier in self.plays[: self.done])
        early = self._audit_order(play, is_turn=False)
        findings = self.judge.audit_closing(play, self.state) if self.finished else []
        uncertain = bool(early or findings) and (self.ended or self.end_in_doubt)
        if not uncertain:
            self._report(early, made, is_settled)
            self._audit_hand(play.seat, play, is_settled)
            self._report(findings, self.done, is_settled)
        self._log(play, None, (), {}, uncertain, is_settled)

    def _conclude(self) -> None:
        closings = [play for seat, play in self.closings.items() if seat in self.state.seats]
        if self.finished and any(play.tokens for play in closings):
            for play in sorted(closings, key=lambda play: play.at):
                self._close(play)
        elif not self.finished:
            for seat in self.state.seats:
                self._audit_hand(seat, None, is_settled=False)
            for play in closings:
                if len(play.tokens) > 2 and self.state.has_had_last_turn(play.seat):
                    self._report(self.judge.audit_closing(play, self.state), self.done, is_settled=False)

    def _let_leave(self) -> None:
        for seat, frame in self.leavers.items():
            if sum(play.at <= frame for play in self.plays) == self.done:
                self.state = self.game.leave(self.state, seat)

    def _spread_doubt(self) -> list[LoggedMove]:
        """Where one play of a gap is in doubt, so are the others."""
        frame = {turn: play.at for turn, play in enumerate(self.plays, 1)}
        doubted = {frame[move.turn] for move in self.moves if move.uncertain and move.turn} & self.judge.gaps
        return [
            move.model_copy(update={"uncertain": True})
            if frame.get(move.turn or 0) in doubted and not move.table
            else move
            for move in self.moves
        ]
