"""Judge a game turn by turn, from the deal on. Hindsight settles what a single frame leaves open."""

from collections.abc import Sequence

from engine.cards import Cards, Places
from engine.log import LoggedMove
from engine.message import IllegalMove, Message, say
from engine.referee.doubt import HAND_RULES, RECOVERY, clustered, crowded, is_near
from engine.referee.draws import Draws
from engine.referee.judge import Finding, Judge, Play, Reading, Turn
from engine.referee.verdict import ScoreSheet, Verdict
from engine.state import State

DEADLINE = 2
"""A mistake is a violation once so many further plays show."""
_SECOND_THOUGHTS = 3
"""How many findings of one game are put to the test, as each test judges the whole game again."""


def judge_game(judge: Judge) -> Verdict | None:
    """Where findings cluster, they are withdrawn, and the game is judged again from the table there."""
    if not (reading := judge.read()) or not reading.seating.seats:
        return None
    unfollowed, doubt = list[int](), None
    verdict = _reconsidered(_judged(judge, reading))
    while misread := clustered(verdict.violations):
        first, last = min(each.turn for each in misread), max(each.turn for each in misread)
        unfollowed += range(first, last + 1) if last - first < 2 * RECOVERY else [v.turn for v in misread]
        if any(violation.rule not in HAND_RULES for violation in misread):
            doubt = doubt or say("referee-doubt-turns", first=max(1, first), last=max(1, last))
        verdict = _judged(judge, reading, unfollowed)
    is_lost = verdict.is_lost or is_near(len(verdict.plays) - DEADLINE, unfollowed)
    return verdict._replace(
        doubt=verdict.doubt or doubt, is_lost=is_lost, hints=() if is_lost else verdict.hints
    )


def _judged(
    judge: Judge, reading: Reading, unfollowed: Sequence[int] = (), trusted: Sequence[int] = ()
) -> Verdict:
    plays, strays = list(reading.plays), []
    while stray := (run := _Run(judge, reading, plays, unfollowed, trusted)).play_all():
        strays.append(stray)
        reading = judge.without(reading, stray) if stray.tentative else reading
        plays = [play for play in reading.plays if play not in strays]
    return run.verdict()


def _reconsidered(verdict: Verdict) -> Verdict:
    """A finding is itself the misreading if later ones vanish with it when the rules are believed instead."""
    trusted: list[int] = []
    while len(verdict.violations) > 1 and len(trusted) < _SECOND_THOUGHTS:
        trusted.append(min(violation.turn for violation in verdict.violations))
        other = _judged(verdict.judge, verdict.reading, trusted=trusted)
        if len(other.violations) > len(verdict.violations) - 2:
            break
        verdict = other
    return verdict


class _Run:
    """A play is settled once the play after next shows, or the game is finished. Until then it gets hints."""

    def __init__(
        self,
        judge: Judge,
        reading: Reading,
        plays: list[Play],
        unfollowed: Sequence[int],
        trusted: Sequence[int],
    ) -> None:
        self.trusted = trusted
        self.judge, self.game, self.reading, self.plays = judge, judge.game, reading, plays
        self.frames = judge.frames[: reading.finish + 1] if reading.finish else judge.frames
        self.finished, self.unfollowed = reading.finish is not None, unfollowed
        self.closings = dict(reading.closings)
        self.confirm = judge.confirmer(reading)
        self.draws = Draws(judge, reading, plays)
        self.deal = self.draws.dealt()
        self.sheet = ScoreSheet(self.game, self.deal, len(plays), reading.deal.late)
        self.excused = {0, 1} if reading.deal.late else set()
        """The turns of which some part was not seen, so that nobody is accused of them."""
        self.end_unsure = False
        """The last round may have begun with an uncertain play."""
        self.past_end = False
        """The players have got the end wrong, so no hand has a right size any more."""
        self.doubts: dict[int, Message] = {}

    def play_all(self) -> Play | None:
        """Stops at a tentative play that turns out to be none, and returns it."""
        for play in self.plays:
            self._let_leave()
            state = self.sheet.state
            if play.seat not in state.seats or (play.tentative and state.has_had_last_turn(play.seat)):
                return play
            if self._awaits_turning(play):
                return None
            while closing := self._closing_instead(play):
                self._close(closing)
            self._play(play)
        self._let_leave()
        if self.finished:
            self._close_all()
        else:
            self._remind()
        return None

    def verdict(self) -> Verdict:
        sheet = self.sheet
        return Verdict(
            self.judge,
            self.reading,
            self.deal.places,
            self.plays,
            sheet.moves[: sheet.sound],
            sheet.violations,
            sheet.hints,
            sheet.state,
            sheet.latest,
            next(
                (doubt for turn, doubt in self.doubts.items() if self._is_settled(turn)), self.reading.doubt
            ),
            any(turn > sheet.turn - RECOVERY for turn in self.doubts),
        )

    def _is_settled(self, number: int) -> bool:
        return self.finished or number + DEADLINE <= len(self.plays)

    def _play(self, play: Play) -> None:
        sheet, seat = self.sheet, play.seat
        before, number = sheet.state, sheet.turn + 1
        play = play._replace(uncertain=play.uncertain or number in self.unfollowed)
        turn, is_settled = self._turn(number, play), self._is_settled(number)
        if self._is_partly_unseen(turn, number):
            self.excused.add(number)
        turn = turn._replace(
            partly_unseen=any(f.table.gap for f in self.frames[play.at : turn.deadline.number + 1])
        )
        reseated = self._is_reseated(number, play)
        findings = [] if reseated else self._order_findings(play, is_turn=True)
        is_plainly_a_turn = not (findings or play.tentative) and sheet.last_turn.get(seat) != number - 1
        self._judge_hand(play, is_settled or is_plainly_a_turn)
        ruled = self.game.act(before, seat, play.move)
        mistakes, lying, doubt = self.confirm(turn, before, ruled)
        findings += [*mistakes, *self.draws.exchanges(turn, lying)]
        if doubt:
            self.doubts[number] = doubt
        uncertain = play.uncertain or (is_settled and bool(doubt or (findings and number in self.excused)))
        if not (uncertain or doubt):
            sheet.report(findings, number, is_settled)
        lying = self.draws.restocked(lying if is_settled or uncertain else ruled, turn)
        lying, drew = self.draws.refill(lying, seat, number)
        table = _difference(self.game.draw(ruled, seat, drew), lying)
        sheet.write(self._logged(play, number, uncertain, drew, table, reseated), is_settled)
        was_guessed = sheet.moves[-1].uncertain
        self.end_unsure = was_guessed or (self.end_unsure and sheet.state.last_turns is not None)

    def _turn(self, number: int, play: Play) -> Turn:
        later = self.plays[number:]
        seen = self.frames[max(play.at, later[0].at - 1)] if later else self.frames[-1]
        deadline = self.frames[max(seen.number, later[1].at)] if len(later) >= DEADLINE else self.frames[-1]
        return Turn(play, later, seen, deadline, trusted=number in self.trusted)

    def _is_partly_unseen(self, turn: Turn, number: int) -> bool:
        play, later = turn.play, turn.later
        is_cut_short = self.judge.stop == "ended" and len(later) < DEADLINE
        is_beside_a_guess = any(other.uncertain and other.at <= play.at + 1 for other in later[:1])
        guessed = [move.turn for move in self.sheet.moves if move.turn and move.uncertain]
        is_misread = is_near(number, [*self.unfollowed, *self.doubts, *crowded(guessed)])
        return self.frames[play.at].table.gap or is_cut_short or is_beside_a_guess or is_misread

    def _is_reseated(self, number: int, play: Play) -> bool:
        state = self.sheet.state
        if state.due in (None, play.seat) or state.has_had_last_turn(play.seat):
            return False
        before = self.plays[number - 2]
        through = [seat for seat in state.seats if state.has_had_last_turn(seat)]
        return self.reading.seating.allows(
            (before.seat, before.at), (play.seat, play.at), state.due or "", through
        )

    def _order_findings(self, play: Play, is_turn: bool) -> list[Finding]:
        state, seat = self.sheet.state, play.seat
        if is_turn == state.has_had_last_turn(seat):
            is_news, self.past_end = not (self.past_end or self.end_unsure), True
            try:
                self.game.verify(state, seat, play.move)
            except IllegalMove as refusal:
                return [Finding(seat, "wrong-end", self._with_last_round(refusal.message))] if is_news else []
        if is_turn and state.due and state.due != seat and not self.sheet.moves[-1].uncertain:
            return [Finding(seat, "out-of-turn", say("rules-not-your-turn", seat=seat, due_seat=state.due))]
        return []

    def _with_last_round(self, what: Message) -> Message:
        if not self.sheet.last_round:
            return say("referee-no-last-round", what=what)
        turn, seat, is_deck_empty = self.sheet.last_round
        return say(
            "referee-last-round", what=what, turn=turn, seat=seat, why="deck" if is_deck_empty else "other"
        )

    def _judge_hand(self, play: Play, is_settled: bool) -> None:
        """A hand of the wrong size is the fault of its owner's previous turn."""
        turn = self.sheet.last_turn.get(play.seat, 0)
        findings = self.draws.size_findings(self.sheet.state, play.seat, is_dealt=not turn)
        is_unseen = self.frames[play.at].table.gap
        if findings and not (self._is_hand_excused(turn) or play.uncertain or is_unseen):
            self.sheet.report(findings, turn, is_settled)

    def _is_hand_excused(self, turn: int) -> bool:
        return self.past_end or self.end_unsure or turn in self.excused or is_near(turn, self.unfollowed)

    def _logged(
        self,
        play: Play,
        turn: int | None,
        uncertain: bool,
        drew: Cards = (),
        table: Places | None = None,
        reseated: bool = False,
    ) -> LoggedMove:
        start, now = (self.frames[each.at].table.time for each in (self.plays[0], play))
        return LoggedMove(
            seat=play.seat,
            move=str(play.move),
            turn=turn,
            time=round(now - start, 1),
            drew=drew,
            face_down=play.face_down and self._is_unseen(play) if turn else not self.finished,
            uncertain=uncertain,
            reseated=reseated,
            table=dict(table or {}),
        )

    def _is_unseen(self, play: Play) -> bool:
        return not all(card in self.frames[-1].shown for card in play.cards)

    def _awaits_turning(self, play: Play) -> bool:
        """A card that lies face down on the open board is still a secret, and so is all that follows."""
        if self.finished or play.face_down or not self._is_unseen(play):
            return False
        hint = Finding(play.seat, "face-down", say("referee-turn-over", seat=play.seat))
        self.sheet.report([hint], self.sheet.turn + 1, is_settled=False)
        return True

    def _closing_instead(self, play: Play) -> Play | None:
        """The closing move of the seat that was due, if it made that and never took its turn."""
        due = self.sheet.state.due
        closing = self.closings.get(due) if due and due != play.seat else None
        if not closing or not closing.cards or closing.at > play.at:
            return None
        return None if any(later.seat == due for later in self.plays[self.sheet.turn :]) else closing

    def _close(self, play: Play) -> None:
        sheet = self.sheet
        is_settled = self._is_settled(sheet.turn)
        early = self._order_findings(play, is_turn=False)
        findings = self.judge.closing_findings(self.reading, play, sheet.state) if self.finished else []
        is_excused = self.judge.stop == "ended" or self.end_unsure or play.uncertain
        uncertain = is_excused and bool(early or findings)
        if not uncertain and not is_near(sheet.turn, self.unfollowed):
            sheet.report(early, sum(each.at <= play.at for each in self.plays[: sheet.turn]), is_settled)
            self._judge_hand(play, is_settled)
            sheet.report(findings, sheet.turn, is_settled)
        sheet.write(self._logged(play, None, uncertain), is_settled)
        del self.closings[play.seat]

    def _close_all(self) -> None:
        closings = [play for seat, play in self.closings.items() if seat in self.sheet.state.seats]
        if any(play.cards for play in closings):
            for play in sorted(closings, key=lambda play: play.at):
                self._close(play)

    def _remind(self) -> None:
        sheet, state = self.sheet, self.sheet.state
        for seat in state.seats if self.plays else ():
            if not self._is_hand_excused(turn := sheet.last_turn.get(seat, 0)):
                sheet.report(self.draws.reminders(state, seat, is_dealt=not turn), turn, is_settled=False)
            if state.has_had_last_turn(seat) and (closing := self.closings.get(seat)):
                sheet.report(self.judge.closing_findings(self.reading, closing, state), sheet.turn, False)

    def _let_leave(self) -> None:
        for seat, frame in self.reading.seating.leavers.items():
            if sum(play.at <= frame for play in self.plays) == self.sheet.turn:
                self.sheet.let_leave(seat)


def _difference(ruled: State, lying: State) -> Places:
    if ruled.places == lying.places:
        return {}
    places = {**ruled.places, **lying.places}
    return {place: lying.at(place) for place in places if lying.at(place) != ruled.at(place)}
