"""Judge a game from its frames, from the deal on. Hindsight settles what a single frame leaves open."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.cards import Cards, Places, Seat
from engine.game import Game
from engine.log import LoggedMove, Violation
from engine.message import IllegalMove, say
from engine.old_referee.doubts import Doubts
from engine.old_referee.hands import Hands
from engine.old_referee.judge import Finding, Judge, Turn
from engine.old_referee.minutes import Hint, Minutes
from engine.old_referee.reading import Play, read
from engine.secrecy import may_see
from engine.state import State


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
    if ended or swept or judge.spotter.looks_over(judge.last, [s for s in judge.seats if s not in leavers]):
        verdict = _Hearing(judge, plays, leavers, finished=True, ended=ended).verdict()
        if ended or judge.is_finished(verdict.state, plays, swept):
            return verdict
        judge = type(judge)(judge.frames, judge.options)  # A judge audits only once.
    return _Hearing(judge, plays, leavers, finished=False, ended=False).verdict()


class _Hearing:
    """A play is settled once the play after next shows, or the game is finished. Until then it gets hints."""

    def __init__(
        self, judge: Judge, plays: list[Play], leavers: Mapping[Seat, int], finished: bool, ended: bool
    ) -> None:
        self.judge, self.game, self.plays, self.leavers = judge, judge.game, plays, leavers
        self.finished, self.ended = finished, ended
        self.closings = {seat: play for seat in judge.seats if (play := judge.closing(seat))}
        self.hands = Hands(judge, plays, self.closings)
        self.joined_late = judge.plays_missed() > 0
        self.deal = self.hands.dealt()
        self.minutes = Minutes(self.game, self.deal, len(plays), self.joined_late)
        self.doubts = Doubts(judge, plays, self.joined_late, ended)
        self.past_end = False
        """The players have got the end wrong, so no hand has a right size any more."""

    def verdict(self) -> Verdict:
        minutes = self.minutes
        for play in self.plays:
            self._let_leave()
            if self._awaits_turning(play):
                break
            while closing := self._closing_instead(play):
                self._close(closing)
            self._play(play)
        else:
            self._let_leave()
            self._conclude()
        moves = self.doubts.spread(minutes.moves)[: minutes.sound]
        return Verdict(
            self.deal.places,
            self.joined_late,
            self.plays,
            moves,
            minutes.violations,
            minutes.hints,
            minutes.state,
            self.finished,
        )

    def _play(self, play: Play) -> None:
        minutes, seat = self.minutes, play.seat
        before, number = minutes.state, minutes.turn + 1
        turn = self._turn(number)
        play = play._replace(uncertain=self.doubts.begin(number, turn))
        is_settled = self.finished or len(turn.later) >= 2
        findings = self._audit_order(play, is_turn=True)
        is_plainly_a_turn = not findings and play.marks[0].skip is None
        self._audit_hand(play, is_settled or (is_plainly_a_turn and minutes.latest.get(seat) != number - 1))
        ruled = self.game.act(before, seat, play.move)
        mistakes, lying = self.judge.audit(turn._replace(play=play), before, ruled)
        findings += mistakes
        uncertain = play.uncertain or (is_settled and bool(findings) and number in self.doubts.unseen)
        if not uncertain:
            minutes.report(findings, number, is_settled)
        lying, drew = self.hands.refill(lying if is_settled or uncertain else ruled, seat, number)
        table = _difference(self.game.draw(ruled, seat, drew), lying)
        minutes.write(self._logged(play, number, uncertain, drew, table), is_settled)
        self.doubts.end(play, minutes.moves[-1], minutes.state)

    def _turn(self, number: int) -> Turn:
        frames, play, later = self.judge.frames, self.plays[number - 1], self.plays[number:]
        seen = frames[max(play.at, later[0].at - 1)] if later else frames[-1]
        return Turn(play, later, seen, frames[later[1].at] if len(later) > 1 else frames[-1])

    def _audit_order(self, play: Play, is_turn: bool) -> list[Finding]:
        state, seat = self.minutes.state, play.seat
        if is_turn == state.has_had_last_turn(seat):
            is_news, self.past_end = not (self.past_end or self.doubts.about_the_end), True
            try:
                self.game.verify(state, seat, play.move)
            except IllegalMove as refusal:
                return [Finding(seat, "wrong-end", refusal.message)] if is_news else []
        if is_turn and state.due and state.due != seat and not self.minutes.moves[-1].uncertain:
            return [Finding(seat, "out-of-turn", say("rules-not-your-turn", seat=seat, due_seat=state.due))]
        return []

    def _audit_hand(self, play: Play, is_settled: bool) -> None:
        """A hand of the wrong size is the fault of its owner's previous turn."""
        turn = self.minutes.latest.get(play.seat, 0)
        findings = self.hands.audit(self.minutes.state, play.seat, is_dealt=not turn)
        if findings and not (self._is_hand_excused(turn) or play.uncertain):
            is_hidden = self.doubts.may_hide_draws(play, self.minutes.turn, play.seat in self.closings)
            self.minutes.report([] if is_hidden else findings, turn, is_settled)

    def _is_hand_excused(self, turn: int) -> bool:
        return self.past_end or self.doubts.about_the_end or turn in self.doubts.unseen

    def _logged(
        self, play: Play, turn: int | None, uncertain: bool, drew: Cards = (), table: Places | None = None
    ) -> LoggedMove:
        start, now = (self.judge.frames[each.at].position.time for each in (self.plays[0], play))
        is_secret = (
            self.judge.is_secret(play) and not _is_on_board(self.game, play) if turn else not self.finished
        )
        return LoggedMove(
            seat=play.seat,
            move=str(play.move),
            turn=turn,
            time=round(max(0.0, now - start), 1),
            drew=drew,
            face_down=is_secret,
            uncertain=uncertain,
            table=dict(table or {}),
        )

    def _awaits_turning(self, play: Play) -> bool:
        """A card that lies face down on the open board is still a secret, and so is all that follows."""
        if self.finished or not (self.judge.is_secret(play) and _is_on_board(self.game, play)):
            return False
        hint = Finding(play.seat, "face-down", say("referee-turn-over", seat=play.seat))
        self.minutes.report([hint], self.minutes.turn + 1, is_settled=False)
        return True

    def _closing_instead(self, play: Play) -> Play | None:
        """The closing move of the seat that was due, if it made that and never took its turn."""
        due = self.minutes.state.due
        closing = self.closings.get(due) if due and due != play.seat else None
        if not closing or not closing.tokens or closing.at > play.at:
            return None
        return None if any(later.seat == due for later in self.plays[self.minutes.turn :]) else closing

    def _close(self, play: Play) -> None:
        minutes = self.minutes
        is_settled = self.finished or len(self.plays) - minutes.turn >= 2
        early = self._audit_order(play, is_turn=False)
        findings = self.judge.audit_closing(play, minutes.state) if self.finished else []
        uncertain = bool(early or findings) and (self.ended or self.doubts.about_the_end)
        if not uncertain:
            plays_before = sum(earlier.at <= play.at for earlier in self.plays[: minutes.turn])
            minutes.report(early, plays_before, is_settled)
            self._audit_hand(play, is_settled)
            minutes.report(findings, minutes.turn, is_settled)
        minutes.write(self._logged(play, None, uncertain), is_settled)
        del self.closings[play.seat]

    def _conclude(self) -> None:
        minutes, state = self.minutes, self.minutes.state
        closings = [play for seat, play in self.closings.items() if seat in state.seats]
        if self.finished:
            for play in sorted(closings, key=lambda play: play.at) if any(p.tokens for p in closings) else ():
                self._close(play)
            return
        for seat in state.seats:
            if not self._is_hand_excused(turn := minutes.latest.get(seat, 0)):
                minutes.report(self.hands.reminders(state, seat, is_dealt=not turn), turn, is_settled=False)
        for play in closings:
            if state.has_had_last_turn(play.seat):
                minutes.report(self.judge.closing_hints(play), minutes.turn, is_settled=False)

    def _let_leave(self) -> None:
        for seat, frame in self.leavers.items():
            if sum(play.at <= frame for play in self.plays) == self.minutes.turn:
                self.minutes.state = self.game.leave(self.minutes.state, seat)


def _is_on_board(game: Game, play: Play) -> bool:
    return may_see(game, None, play.marks[0].place)


def _difference(ruled: State, lying: State) -> Places:
    if ruled.places == lying.places:
        return {}
    return {
        place: lying.at(place)
        for place in {**ruled.places, **lying.places}
        if lying.at(place) != ruled.at(place)
    }
