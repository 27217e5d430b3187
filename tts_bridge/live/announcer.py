"""Decides what a table is told, and tells each thing once."""

from collections.abc import Hashable, Iterator, Sequence

from engine.log import Correction, GameLog
from engine.message import say
from engine.referee import Hint
from engine.secrecy import violation_for
from tts_bridge.live.notice import Notice
from tts_bridge.live.standings import GAMES_KEPT
from tts_bridge.text.corrections import correction_told
from tts_bridge.text.wording import accusation, override_told
from tts_bridge.tts.wire.snapshot import Settings

QUIET = 4.0
"""Seconds for which the table must lie still before a hint, unless the next player has moved."""


class Announcer:
    def __init__(self) -> None:
        self._told: dict[str, dict[Hashable, int]] = {}
        """For the latest games, what was told, with the turn that it rests on."""

    def news(self, log: GameLog, last_round: bool, settings: Settings, behind: bool) -> list[Notice]:
        """What is new in a game. Of a backlog only results are told, until it has caught up."""
        if behind and log.status == "running":
            return []
        plays = sum(move.turn is not None for move in log.moves)
        told = self._told.pop(log.id, {})
        self._told[log.id] = {
            key: turn for key, turn in told.items() if turn <= plays
        }  # The rest was undone.
        if len(self._told) > GAMES_KEPT:
            del self._told[next(iter(self._told))]
        news = _news(log, plays, last_round, silent=settings.get("announce") == "silent")
        return [notice for key, turn, notice in news if self._first(log.id, key, turn)]

    def corrections(self, log: GameLog, made: Sequence[Correction]) -> list[Notice]:
        """Also those that were undone at once, or the host could have a quiet look at the hands."""
        listed = {(each.made, each.type, each.seat, each.at): each for each in log.corrections}
        new = [each for each in made if self._first(log.id, ("corrected", each.model_dump_json()), 0)]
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
            and self._first(game_id, ("hint", hint.seat, hint.rule, hint.turn), hint.turn)
        ]

    def _first(self, game_id: str, key: Hashable, turn: int) -> bool:
        told = self._told.setdefault(game_id, {})
        new = key not in told
        told.setdefault(key, turn)
        return new


def _news(log: GameLog, plays: int, last_round: bool, silent: bool) -> Iterator[tuple[Hashable, int, Notice]]:
    """All that there is to tell of a game: what identifies it, its turn, and the notice."""
    running = log.status == "running"
    if running:
        key = "bridge-joined" if log.joined_late else "bridge-began"
        key = key if log.has_rules else "any-began"  # Its players are not known yet.
        yield "began", 0, Notice(say(key, game=log.game_name, seats=log.seats))
        if any(move.uncertain for move in log.moves):
            yield "uncertain", 0, Notice(say("bridge-uncertain"))
        if last_round:
            yield "last round", plays, Notice(say("bridge-last-round"))
    for violation in () if log.status == "void" or (silent and running) else log.standing_violations:
        which = (violation.seat, violation.rule, violation.turn)
        lit = violation.cards if running else ()
        yield which, violation.turn, Notice(accusation(violation), "violation", None, lit)
        if running and (secret := violation_for(violation.seat, violation).secret):
            yield (*which, "secret"), violation.turn, Notice(secret, "violation", violation.seat)
    for number, override in enumerate(log.overrides):
        yield (number, override), 0, Notice(override_told(override, log))
    if log.score:
        result = say("bridge-result", game=log.game_name, why=log.score.why)
        yield ("result", *log.score.totals.items()), plays, Notice(result)
    elif log.status == "unfinished":
        yield "unfinished", plays, Notice(say("bridge-unfinished", game=log.game_name))
