"""Reads a game by its rules alone, and writes the verdict."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from math import inf
from typing import NamedTuple

from engine.cards import Seat
from engine.log import LoggedMove
from engine.message import Message, say
from engine.referee.default.deal import DealFinder, FoundDeal
from engine.referee.default.explanations import Explanations
from engine.referee.default.search import cheapest
from engine.referee.default.steps import GUESSED, MISTAKE, MadeMove, SearchStep
from engine.referee.doubt import RECOVERY, crowded
from engine.referee.judge import Confirm, Deal, Finding, Judge, Outcome, Reading, StillTable
from engine.referee.seating import Seating
from engine.referee.turns import DEADLINE
from engine.referee.verdict import ScoreSheet, Verdict
from engine.timeline import faces

_OTHER_OPTIONS = 1.5 * MISTAKE
_GIVEN_UP = 4 * MISTAKE
"""A way of playing that costs this much is followed further only if every other does too."""


class _Way(NamedTuple):
    """How the group may be playing, and what it costs to believe that."""

    cost: float
    seats: tuple[Seat, ...]
    options: frozenset[str]


class KnownSeating(Seating):
    """Where the rules own the turn order, a seat that is passed over has not left."""

    def __init__(self, seats: tuple[Seat, ...], leavers: Mapping[Seat, int]) -> None:
        self.seats, self.leavers = seats, dict(leavers)


class DefaultJudge(Judge):
    def read(self) -> Reading | None:
        if not (opening := self._opening):
            return None
        first, last = self._steps[0], self._steps[-1]
        made = [step.made for step in self._steps if step.made]
        plays = [each.play for each in made if each.logged.turn]
        finish = max((each.play.at for each in made), default=0) if last.state.over else None
        if self.stop == "ended" and not finish:
            finish = self.last.number
        decks = {self.game.deck(seat) for seat in opening.seats}
        board = {place: cards for place, cards in opening.places.items() if self.spec.may_see(None, place)}
        hidden = {
            place: cards for place, cards in opening.places.items() if place in decks or place not in board
        }
        left = {step.leaver: self.leavers[step.leaver] for step in self._steps if step.leaver}
        deal = Deal(opening.frame, board, hidden, first.state.teams, opening.late)
        return Reading(
            deal, opening.hands, KnownSeating(first.state.seats, left), plays, finish if plays else None
        )

    def confirmer(self, reading: Reading) -> Confirm:
        """The search has asked the table already."""
        return lambda turn, before, ruled: Outcome((), ruled)

    def obstacle(self) -> Message | None:
        return self._steps[-1].failure if self._opening else None

    def as_it_lies(self) -> StillTable:
        frame = self.last
        held = {card: stack.hand for card, stack in frame.rest.items() if stack.hand}
        finder = DealFinder(self.spec, self.frames, self.options)
        places = finder.places(frame, tuple(frame.table.chairs), (), held) if frame.table.chairs else {}
        used = {place.partition(":")[2] for place in places}
        seats = [
            seat
            for seat in frame.table.chairs
            if seat in used or len(frame.table.chairs) in self.game.players[:1]
        ]
        teams = self.game.teams(seats)
        doubt = None if frame.table.zones else say("referee-doubt-no-zones")
        return StillTable(
            {seat: teams.get(seat, "") for seat in seats}, {p: faces(c) for p, c in places.items()}, doubt
        )

    def verdict(self) -> Verdict | None:
        if not (reading := self.read()):
            return None
        deal = self._steps[0].state
        self.options = deal.options
        sheet = ScoreSheet(self.game, deal, len(reading.plays), reading.deal.late)
        misread = [*crowded(self._odd_turns()), *self._unordered_turns(reading)]
        for step in self._steps:
            if step.leaver:
                sheet.let_leave(step.leaver)
            if step.made:
                self._write(step.made, sheet, reading, misread)
        failure = self._steps[-1].failure
        is_lost = bool(failure) or any(turn > len(reading.plays) - RECOVERY for turn in misread)
        return Verdict(
            self,
            reading,
            deal.places,
            reading.plays,
            sheet.moves[: sheet.sound] if reading.plays else (),
            sheet.violations,
            () if is_lost or reading.finish else sheet.hints,
            sheet.state,
            sheet.latest,
            failure or _doubt(misread),
            is_lost,
        )

    @cached_property
    def _opening(self) -> FoundDeal | None:
        return DealFinder(self.spec, self.frames, self.options).opening()

    @cached_property
    def _steps(self) -> list[SearchStep]:
        """From the deal on, up to a move that would show a card which nobody has seen yet."""
        assert self._opening
        last = self._best_reading(self._opening)
        steps = list(last.backwards())[::-1]
        secret = next((n for n, step in enumerate(steps) if step.made and step.made.is_secret), None)
        if secret is None or (last.state.over and self.stop != "swept") or self.stop == "ended":
            return steps
        return steps[:secret]

    def _best_reading(self, opening: FoundDeal) -> SearchStep:
        """The group may play anticlockwise, or by an option that the host has not set.

        That is believed if it spares more mistakes than it costs. Wrong ways are given up early.
        """
        seats, options = opening.seats, self.options
        ways = [_Way(0, seats, options)]
        if len(seats) > 2:
            ways.append(_Way(MISTAKE, seats[::-1], options))
        others = [frozenset(), *(each for name in self.game.options for each in (options ^ {name}, {name}))]
        ways += [
            _Way(_OTHER_OPTIONS, seats, each)
            for each in dict.fromkeys(map(frozenset, others))
            if each != options
        ]
        best = None
        for way in ways:
            limit = best.cost if best else _GIVEN_UP
            best = (self._played(opening, way, limit) if way.cost < limit else None) or best
        last = best or self._played(opening, ways[0], inf)
        assert last
        return last

    def _played(self, opening: FoundDeal, way: _Way, limit: float) -> SearchStep | None:
        cost, seats, options = way
        places = {place: faces(cards) for place, cards in opening.places.items()}
        teams = self.game.teams(seats)
        deal = self.game.start(seats, options, places, {seat: teams.get(seat, "") for seat in seats})
        explanations = Explanations(self.spec, self.frames, opening.events, options)
        return cheapest(
            self.game, explanations, opening.events, SearchStep(deal, cost=cost), self.leavers, limit
        )

    def _odd_turns(self) -> list[int]:
        turns, turn = [], 0
        for step in self._steps:
            turn += bool(step.made and step.made.logged.turn)
            if step.previous and step.cost - step.previous.cost > GUESSED - 0.01:
                turns.append(turn)
        return turns

    def _unordered_turns(self, reading: Reading) -> list[int]:
        """The plays of a gap that hides two of one seat, whose order the table does not tell."""
        unseen = Counter(
            (play.seat, play.at) for play in reading.plays if play.cards and self.frames[play.at].table.gap
        )
        gaps = {at for (_, at), count in unseen.items() if count > 1}
        return [turn for turn, play in enumerate(reading.plays, 1) if play.at in gaps]

    def _write(self, made: MadeMove, sheet: ScoreSheet, reading: Reading, misread: Sequence[int]) -> None:
        number = sheet.turn + bool(made.logged.turn)
        is_settled = reading.finish is not None or number + DEADLINE <= len(reading.plays)
        is_unseen = reading.deal.late and number <= 1 and bool(made.findings)
        is_believed = number not in misread and not is_unseen
        if is_believed:
            sheet.report(made.findings if is_settled else map(_as_hint, made.findings), number, is_settled)
            for finding, is_late in made.hand_findings:
                sheet.report([finding], number, is_late)
        sheet.write(self._logged(made, number, reading, is_believed), is_settled)

    def _logged(self, made: MadeMove, number: int, reading: Reading, is_believed: bool) -> LoggedMove:
        start, now = (
            (self.frames[play.at].table.time for play in (*reading.plays[:1], made.play))
            if reading.plays
            else (0, 0)
        )
        update = {
            "turn": made.logged.turn and number,
            "time": max(0, round(now - start, 1)),
            "uncertain": made.logged.uncertain or not is_believed,
        }
        return made.logged.model_copy(update=update)


def _as_hint(finding: Finding) -> Finding:
    if finding.rule == "moved-card":
        return finding
    return finding._replace(secret=say("referee-take-back", what=finding.secret or finding.message))


def _doubt(misread: Sequence[int]) -> Message | None:
    return say("referee-doubt-turns", first=max(1, min(misread)), last=max(1, *misread)) if misread else None
