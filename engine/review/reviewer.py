"""Review a game: what each move lost against the best, by what its player could know."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from engine.cards import UNKNOWN, Cards, Seat
from engine.games import find_game
from engine.log import GameLog
from engine.message import IllegalMove, Message, Problem, say
from engine.replay import opening, steps
from engine.review import grading
from engine.review.parallel import Progress, run_all, workers_for
from engine.review.plain_playouts import deal_unseen, playout_length
from engine.review.report import PLAYOUTS, Candidate, Decision, Grade, Review, Ungraded
from engine.review.search import MOST_CANDIDATES, kernel_of, known_to, shortlist, try_moves
from engine.review.trial import Trial
from engine.secrecy import log_for
from engine.state import Move, State

_PLAIN_MOVES, _FEWEST_PLAYOUTS = 600_000, 5
_ASIDE = ("missed-draw", "extra-draw", "moved-card")
"""Violations that are counted to a turn, but leave its move legal."""


def review(
    log: GameLog,
    playouts: int | None = None,
    seed: int = 0,
    *,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Review:
    """Review every move, on every core unless `workers` says how many. The result does not depend on that.

    Raise Problem if the game is still running or the log does not replay.
    """
    log.require_rules()
    if log.status == "running":
        raise Problem(say("review-running"))
    if playouts is not None and playouts < 1:
        raise ValueError("A review needs at least one playout.")
    reviewer = _Reviewer(log, playouts, seed)
    jobs: list[Callable[[], Any]] = [partial(reviewer.chances, 0)]
    for index in range(len(log.moves)):
        jobs += partial(reviewer.decision, index), partial(reviewer.chances, index + 1)
    results = run_all(jobs, workers_for(reviewer.game, workers), progress)
    decisions = tuple(results[1::2])
    return Review(
        id=log.id,
        game=log.game,
        playouts=reviewer.playouts,
        seed=seed,
        moves=decisions,
        chances=tuple(results[::2]),
        players=tuple(grading.summary(seat, decisions, reviewer.unit) for seat in log.seats),
    )


class _Reviewer:
    """Answers about one log. An `index` means the position before that move, or the move itself."""

    def __init__(self, log: GameLog, playouts: int | None, seed: int) -> None:
        self.log, self.seed = log, seed
        self.game = find_game(log.game)
        self.states = [opening(self.game, log), *(step.after for step in steps(self.game, log))]
        self.kernel = kernel_of(self.game)
        self.is_regular = not (log.violations or log.joined_late or any(m.uncertain for m in log.moves))
        self.unit = grading.inaccuracy(self.game, len(log.players))
        self.seen = {viewer: log_for(viewer, log).moves for viewer in (None, *log.seats)}
        self.playouts = playouts or (PLAYOUTS if self.kernel else self._affordable_playouts())

    def _affordable_playouts(self) -> int:
        """As many as the plain rules make in half a minute. It counts moves, so that it repeats."""
        effort = 1
        for state, logged in zip(self.states, self.log.moves, strict=False):
            with suppress(Exception):  # The review itself tells of rules that fail.
                known = deal_unseen(self.game, state, Random(0))
                candidates = min(len(self.game.choices(known, logged.seat)), MOST_CANDIDATES)
                effort += (candidates + 1) * playout_length(self.game, known)
        return max(_FEWEST_PLAYOUTS, min(PLAYOUTS, _PLAIN_MOVES // effort))

    def chances(self, index: int) -> dict[Seat, float]:
        state = self.states[index]
        if self.log.score and index == len(self.log.moves):
            winners = self.log.score.winners
            return {seat: (seat in winners) / max(1, len(winners)) for seat in state.seats}
        likely = (*(logged.seat for logged in self.log.moves[index:]), *state.seats)
        due = state.due or next((seat for seat in likely if self.game.may_move(state, seat)), None)
        trial = self._try(index, self._view(index, None), due, []) if due else None
        return dict(zip(state.seats, trial.wins[0].round(4).tolist(), strict=True)) if trial else {}

    def decision(self, index: int) -> Decision:
        logged = self.log.moves[index]
        seat, view = logged.seat, self._view(index, logged.seat)
        decision = partial(Decision, index=index, turn=logged.turn, seat=seat, move=logged.move)
        if excuse := self._excuse(index, view):
            return decision(ungraded=excuse[0], explanation=excuse[1])
        moves = sorted(self.game.legal_moves(view, seat))
        if len(moves) == 1:
            return decision(ungraded="forced", explanation=say("review-forced"))
        move = Move.parse(logged.move)
        listed = []
        with suppress(Problem):  # The full trial meets it again.
            listed = shortlist(self.game, view, seat, moves, self.playouts, self._seed(index))
        made = [move] if move in moves else [each for each in moves if self._is_same(view, each, move)][:1]
        moves = sorted({*listed, *made})
        if not (made and (trial := self._try(index, view, seat, moves))):
            return decision(ungraded="irregular", explanation=say("review-irregular"))
        texts = [logged.move if each in made else str(each) for each in moves]
        candidates = self._candidates(view, seat, texts, trial)
        played = next(candidate for candidate in candidates if candidate.move == logged.move)
        return decision(
            explanation=_explanation(played, candidates),
            grade=played.grade,
            best=candidates[0].move,
            loss=played.loss,
            error=played.error,
            candidates=candidates,
        )

    def _view(self, index: int, viewer: Seat | None) -> State:
        moves = [Move.parse(logged.move) for logged in self.seen[viewer][:index]]
        discards: Cards = tuple(move.cards[0] for move in moves if move.verb == "discard")
        return known_to(self.game, viewer, self.states[index], discards)

    def _try(self, index: int, view: State, seat: Seat, moves: list[Move]) -> Trial | None:
        try:
            return try_moves(self.game, view, seat, moves, self.playouts, self._seed(index))
        except Problem:
            if self.is_regular:
                raise
            return None  # After violations, a table can be what its rules never expected.

    def _seed(self, index: int) -> int:
        return Random(f"{self.seed}/{index}").getrandbits(63)

    def _is_same(self, view: State, move: Move, other: Move) -> bool:
        if self.kernel:
            return self.kernel.code(view, move) == self.kernel.code(view, other)
        return move.is_like(other)

    def _fact(self, view: State, seat: Seat, move: Move) -> Message:
        """What the move does at once."""
        if self.kernel:
            return self.kernel.fact(view, seat, move)
        dealt = deal_unseen(self.game, view, Random(0))
        before, after = (self.game.score(each).totals for each in (dealt, self.game.play(dealt, seat, move)))
        own = after[seat] - before[seat]
        others = sum(after.values()) - sum(before.values()) - own
        if not (own or others):
            return say("review-fact-nothing")
        return say("review-fact-points", own=f"{own:+}", others=f"{others:+}")

    def _excuse(self, index: int, view: State) -> tuple[Ungraded, Message] | None:
        """Why the move cannot be weighed against the others. Only the referee calls a move illegal."""
        logged = self.log.moves[index]
        if logged.uncertain:
            return "uncertain", say("review-spoken" if logged.spoken else "review-uncertain")
        try:
            self.game.check(view, logged.seat, Move.parse(logged.move))
            refused = False
        except IllegalMove:
            refused = True
        turn = sum(each.turn is not None for each in self.log.moves[: index + 1])
        if refused or logged.table:
            for violation in self.log.standing_violations:
                if (violation.seat, violation.turn) == (logged.seat, turn) and violation.rule not in _ASIDE:
                    return "illegal", say("review-illegal", why=violation.message)
        if UNKNOWN in view.hand(logged.seat):
            return "hidden", say("review-hidden")
        return ("irregular", say("review-irregular")) if refused else None

    def _candidates(self, view: State, seat: Seat, texts: list[str], trial: Trial) -> tuple[Candidate, ...]:
        wins, (best, *others) = trial.wins[:, trial.mover], trial.ranking(self.game)
        costs = {move: (wins[best] - wins[move], trial.error(best, move)) for move in others}
        grades: dict[int, Grade] = {move: grading.grade(*costs[move], self.unit) for move in others}
        hard = "good" not in grades.values() and trial.gains[best] < trial.gains.max()
        costs[best], grades[best] = (0, 0), "great" if hard else "best"
        return tuple(
            Candidate(
                move=texts[move],
                win=round(wins[move], 4),
                score=round(trial.points[move, trial.mover], 2),
                loss=round(costs[move][0], 4),
                error=round(costs[move][1], 4),
                grade=grades[move],
                fact=self._fact(view, seat, Move.parse(texts[move])),
            )
            for move in (best, *others)
        )


def _explanation(played: Candidate, candidates: tuple[Candidate, ...]) -> Message:
    """The played move beside the best, or if it is the best beside the next."""
    other, verdict = candidates[0], "worse" if played.loss > played.error else "close"
    if played is other:
        other, verdict = candidates[1], played.grade
    return say(
        f"review-why-{verdict}",
        fact=played.fact,
        win=f"{played.win:.0%}",
        score=f"{played.score:.1f}",
        other_score=f"{other.score:.1f}",
        other_move=other.move,
        other_fact=other.fact,
        other_win=f"{other.win:.0%}",
    )
