"""Decides what a table is told, and tells each thing once."""

from collections.abc import Hashable, Iterator, Sequence

from engine.log import Correction, GameLog, Violation
from engine.message import Message, say
from engine.referee import Hint
from engine.secrecy import violation_for
from engine.state import Score
from tts_bridge.library.judging import TableStatus
from tts_bridge.live.notice import Notice
from tts_bridge.live.standings import GAMES_KEPT
from tts_bridge.text.corrections import correction_told
from tts_bridge.text.wording import accusation, override_told
from tts_bridge.tts.wire.snapshot import Settings, asks_for_silence

QUIET = 4.0
"""Seconds for which the table must lie still before a hint, unless the next player has moved."""


class Announcer:
    def __init__(self) -> None:
        self._games: dict[str, _AlreadyTold] = {}
        """The latest game comes last."""

    def news(
        self,
        log: GameLog,
        table_status: TableStatus | None,
        settings: Settings,
        is_score_wanted: bool = False,
    ) -> list[Notice]:
        """What is new in a game. Only the game that is on the table has a `table_status`."""
        told = self._memory(log.id)
        told.forget_after(log.plays)
        is_silent = log.status == "running" and asks_for_silence(settings)
        return [
            *(
                Notice(message)
                for key, turn, message in _progress(log, table_status)
                if told.is_new(key, turn)
            ),
            *told.loss_of_track(log, table_status),
            *told.withdrawals(log),
            *(() if is_silent or log.status == "void" else told.accusations(log)),
            *told.overrides(log),
            *told.ending(log, is_score_wanted),
        ]

    def corrections(self, log: GameLog, made: Sequence[Correction]) -> list[Notice]:
        """Also those that were undone at once, or the host could have a quiet look at the hands."""
        listed = {(each.made, each.type, each.seat, each.at): each for each in log.corrections}
        is_new = self._memory(log.id).is_new
        new = [each for each in made if is_new(("corrected", each.model_dump_json()), 0)]
        told = []
        for correction in new:
            if correction.type in ("finish", "abandon"):
                told.append(say("amend-ended-at-table"))
            elif correction.type in ("void", "restore", "undo"):
                told += correction_told(correction, log.game)
            elif applied := listed.get((correction.made, correction.type, correction.seat, correction.at)):
                told += (say("amend-at-table", what=what) for what in correction_told(applied, log.game))
        return list(map(Notice, told))

    def hints(self, game_id: str, hints: Sequence[Hint], quiet: float, settings: Settings) -> list[Notice]:
        if settings.get("announce") in ("violations", "silent"):
            return []
        return [
            Notice(say("bridge-hint", what=hint.message), "hint", hint.seat, hint.cards)
            for hint in hints
            if (hint.overdue or quiet >= QUIET)
            and self._memory(game_id).is_new(("hint", hint.seat, hint.rule, hint.turn), hint.turn)
        ]

    def _memory(self, game_id: str) -> "_AlreadyTold":
        told = self._games.pop(game_id, _AlreadyTold())
        self._games[game_id] = told
        if len(self._games) > GAMES_KEPT:
            del self._games[next(iter(self._games))]
        return told


class _AlreadyTold:
    """What a table has heard of one game. Each method gives the notices that are due, and remembers them."""

    def __init__(self) -> None:
        self._turns: dict[Hashable, int] = {}
        """What is told only once, with the turn that it rests on."""
        self._accused: dict[Hashable, Violation] = {}
        self._lost_at: int | None = None
        """The latest turn at which the referee was lost."""
        self._result: object = None

    def is_new(self, key: Hashable, turn: int) -> bool:
        is_new = key not in self._turns
        self._turns.setdefault(key, turn)
        return is_new

    def forget_after(self, plays: int) -> None:
        """What rests on a later turn was undone, and is news if it happens again."""
        self._turns = {key: turn for key, turn in self._turns.items() if turn <= plays}

    def loss_of_track(self, log: GameLog, table_status: TableStatus | None) -> Iterator[Notice]:
        """Once, until the referee has followed a whole turn again."""
        if not (table_status and table_status.is_lost and log.status == "running"):
            return
        before, self._lost_at = self._lost_at, log.plays
        if before is None or log.plays > before + 1:
            yield Notice(say("bridge-lost", why=log.doubt or say("bridge-lost-cards")), "warning")

    def withdrawals(self, log: GameLog) -> Iterator[Notice]:
        logged = {_identity(violation): violation for violation in log.violations}
        for key, violation in list(self._accused.items()):
            if key in logged:
                self._accused[key] = logged[key]
            elif not self._accused.pop(key).dismissed:
                yield Notice(say("bridge-withdrawn", what=accusation(violation)))

    def accusations(self, log: GameLog) -> Iterator[Notice]:
        is_running = log.status == "running"
        for violation in log.standing_violations:
            if _identity(violation) not in self._accused:
                self._accused[_identity(violation)] = violation
                yield Notice(accusation(violation), "violation", None, violation.cards if is_running else ())
                if is_running and (secret := violation_for(violation.seat, violation).secret):
                    yield Notice(secret, "violation", violation.seat)

    def overrides(self, log: GameLog) -> Iterator[Notice]:
        for number, override in enumerate(log.overrides):
            if self.is_new((number, override), 0):
                is_again = override.type == "end" and log.has_rules and "result" in self._turns
                yield Notice(say("bridge-override-end-again") if is_again else override_told(override, log))

    def ending(self, log: GameLog, is_score_wanted: bool) -> Iterator[Notice]:
        """A host who asks for the score again gets an answer, also if it has not changed."""
        if log.score:
            before, self._result = self._result, (log.score.totals, log.score.winners, log.doubtful)
            if self.is_new("result", log.plays) or before != self._result:
                yield Notice(_result(log, log.score))
            elif is_score_wanted:
                key = "bridge-result-stands-doubtful" if log.doubtful else "bridge-result-stands"
                yield Notice(say(key, why=log.score.why))
        elif log.status == "unfinished" and self.is_new("unfinished", log.plays):
            yield Notice(say("bridge-unfinished", game=log.game_name))


def _progress(log: GameLog, table_status: TableStatus | None) -> Iterator[tuple[Hashable, int, Message]]:
    """How far a running game has come: what identifies each step, its turn, and the sentence."""
    if log.status != "running":
        return
    key = "bridge-joined" if log.joined_late else "bridge-began"
    key = key if log.has_rules else "any-began"  # Its players are not known yet.
    yield "began", 0, say(key, game=log.game_name, seats=log.seats)
    if table_status and table_status.is_lost:
        return
    if any(move.uncertain and not move.spoken for move in log.moves) and not log.doubtful:
        yield "uncertain", 0, say("bridge-uncertain")
    if table_status and table_status.state and table_status.state.last_turns is not None:
        yield "last round", log.plays, say("bridge-last-round")


def _identity(violation: Violation) -> Hashable:
    return violation.seat, violation.rule, violation.turn


def _result(log: GameLog, score: Score) -> Message:
    if log.doubtful:
        return say("bridge-result-doubtful", game=log.game_name, doubt=log.doubt or "", why=score.why)
    return say("bridge-result", game=log.game_name, why=score.why)
