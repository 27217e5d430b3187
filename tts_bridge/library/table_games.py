"""The games of one table id. Whatever arrives is sorted into them here, so that one game has one record."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import blake2b

from engine.corrections import as_recorded, corrected, require_fit, standing
from engine.games import GAMES
from engine.log import Correction, GameLog
from engine.message import Problem
from engine.secrecy import showable
from tts_bridge.library.files.reading import read_log
from tts_bridge.library.folder import DataFolder
from tts_bridge.library.game_copy import GameCopy, best_first, grouped_by_game
from tts_bridge.library.merging import merged
from tts_bridge.library.records import GameRecord, RecordFiles, new_record
from tts_bridge.library.reviews import Reviews
from tts_bridge.library.snapshot_order import SnapshotOrder


@dataclass(eq=False)
class KnownGame:
    record: GameRecord
    """As it is on disk."""
    copies: list[GameCopy]
    """The best first."""
    corrections: tuple[Correction, ...]
    log: GameLog = field(init=False)
    """What its copies and its corrections come to. Anybody may see it."""

    def __post_init__(self) -> None:
        recorded = self._recorded(self.corrections)
        self.log = showable(corrected(recorded, self.corrections))
        is_silent = recorded.status == "running" and any(copy.log.silent for copy in self.copies)
        if is_silent and self.log.status in ("running", "void"):
            self.log = self.log.model_copy(update={"violations": (), "silent": True})

    def with_corrections(self, new: Iterable[Correction]) -> "KnownGame":
        """Raise Problem if one of them does not fit."""
        corrections = self.corrections
        for correction in new:
            require_fit(self._recorded((*corrections, correction)), corrections, correction)
            corrections += (correction,)
        return KnownGame(self.record, self.copies, corrections)

    def _recorded(self, corrections: Sequence[Correction]) -> GameLog:
        """The hidden cards come out once the host has ended the game."""
        is_ended = any(each.type in ("finish", "abandon") for each in standing(corrections))
        copies = [GameCopy(it.whole, it.is_judged) for it in self.copies] if is_ended else self.copies
        log = merged(copies)
        return log.model_copy(update={"id": self.record.id, "silent": log.silent and not copies[0].is_judged})


class TableGames:
    def __init__(
        self,
        table: str,
        folder: DataFolder,
        files: RecordFiles,
        order: SnapshotOrder,
        judged: Sequence[GameCopy],
    ) -> None:
        self._table, self._folder, self._files = table, folder, files
        self._games: dict[str, KnownGame] = {}
        self._changed: dict[str, GameLog] = {}
        for record in files.of_table(table):
            copies = [GameCopy(log, is_judged=False) for log in record.received]
            copies += [_as_left(log, order, judged) for log in record.judged]
            self._games[record.id] = KnownGame(record, best_first(copies), record.corrections)
        self._unchecked = [game for game in self._games.values() if files.is_saved(table, game.record.id)]
        """Those whose log a crash may have left behind their record."""

    def __iter__(self) -> Iterator[KnownGame]:
        return iter(self._games.values())

    def get(self, game_id: str) -> KnownGame | None:
        return self._games.get(game_id)

    def has_missed(self, game_id: str) -> bool:
        return game_id not in self._games and self._files.is_taken(game_id)

    def holding(self, copy: GameCopy | None) -> KnownGame | None:
        return next((game for game in self._games.values() if copy in game.copies), None)

    def take_changes(self) -> list[GameLog]:
        """The logs that were written since the last call, in the order in which they were played."""
        changed, self._changed = self._changed, {}
        return sorted(changed.values(), key=lambda log: log.started)

    def update(self, judged: Sequence[GameCopy], is_complete: bool) -> None:
        """Take today's judging in place of the last. It `is_complete` unless the referee met a bug."""
        uninstalled = [copy for game in self for copy in game.copies if not _can_be_judged(copy.log)]
        judged = [copy for copy in judged if not _overlap(uninstalled, [copy])]  # Those logs tell more.
        current = set(judged)
        known = {copy for game in self for copy in game.copies if copy.is_judged}
        outdated = [game for game in self if not (known - current).isdisjoint(game.copies)]
        lost = self._regroup([copy for copy in judged if copy not in known], outdated, known - current)
        for game in lost:
            if is_complete and _was_taken_back(game):
                self._remove(game)
        while self._unchecked:
            if (game := self._unchecked.pop()) is self.get(game.record.id) and _can_be_judged(game.log):
                self._write_log(game)

    def receive(self, log: GameLog) -> KnownGame:
        """Add a log from elsewhere, with the corrections that it lists."""
        recorded = showable(as_recorded(log))
        same = (copy for game in self for copy in game.copies if not copy.is_judged and copy.log == recorded)
        if not (copy := next(same, None)):
            self._regroup([copy := GameCopy(recorded, is_judged=False)], [], set())
        game = self.holding(copy)
        assert game
        if game.record.id != log.id and not self._files.is_taken(log.id):
            self._folder.save_alias(log.id, game.record.id)
        return self.store(KnownGame(game.record, game.copies, _joined(game.corrections, log.corrections)))

    def store(self, game: KnownGame) -> KnownGame:
        copies = {
            "judged": tuple(copy.log for copy in game.copies if copy.is_judged),
            "received": tuple(copy.log for copy in game.copies if not copy.is_judged),
        }
        record = game.record.model_copy(update=copies | {"corrections": game.corrections})
        if record != game.record or not self._files.is_saved(self._table, record.id):
            self._files.save(self._table, record)
        game.record, self._games[record.id] = record, game
        self._write_log(game)
        return game

    def _regroup(
        self, new: Sequence[GameCopy], outdated: Sequence[KnownGame], gone: set[GameCopy]
    ) -> list[KnownGame]:
        """Sort the new copies into the games. Returns the games of which nothing is left."""
        touched = [game for game in self if game in outdated or _overlap(game.copies, new)]
        groups = grouped_by_game([*new, *(copy for it in touched for copy in it.copies if copy not in gone)])
        successors = {game: _successor(game, groups) for game in touched}
        for group in sorted(groups, key=lambda group: group[0].start):
            self._store_group(group, [game for game in touched if successors[game] is group])
        return [game for game in touched if not successors[game]]

    def _store_group(self, copies: list[GameCopy], earlier: list[KnownGame]) -> None:
        """`earlier` are the games that these copies were known as."""
        earlier.sort(key=lambda game: (game.record.since, game.log.started))
        record = earlier[0].record if earlier else new_record(self._free_id(copies[0].log.id))
        self.store(KnownGame(record, copies, _joined(*(game.corrections for game in earlier))))
        for game in earlier[1:]:
            self._folder.save_alias(game.record.id, record.id)
            self._remove(game)

    def _free_id(self, proposed: str) -> str:
        while self._files.is_taken(proposed):
            proposed = blake2b(proposed.encode(), digest_size=6).hexdigest()
        return proposed

    def _write_log(self, game: KnownGame) -> None:
        """A damaged file that nothing mends is left as it is, for its owner to repair."""
        log = game.log
        if not game.copies[0].is_judged and game.copies[0].flaw and game.corrections == ():
            return
        if log.status == "finished":
            with suppress(Problem):
                Reviews(self._folder).carry_over(read_log(self._folder.log_path(log.id)), log)
        if self._folder.save_log(log):
            self._changed[log.id] = log

    def _remove(self, game: KnownGame) -> None:
        self._files.remove(self._table, game.record.id)
        del self._games[game.record.id]
        self._changed.pop(game.record.id, None)


def _as_left(log: GameLog, order: SnapshotOrder, judged: Sequence[GameCopy]) -> GameCopy:
    """An earlier judging gives way to today's, unless its snapshots are gone or its score would be lost."""
    copy = GameCopy(log, is_judged=True)
    is_scored_again = any(other.has_result and other.overlaps(copy) for other in judged)
    loses_score = log.status == "finished" and not is_scored_again and not copy.flaw
    if loses_score or not _can_be_judged(log) or not all(map(order.has_snapshot_at, copy.times)):
        return GameCopy(log, is_judged=False)
    return copy


def _successor(game: KnownGame, groups: Sequence[list[GameCopy]]) -> list[GameCopy] | None:
    """The group that the game goes on as. Today's referee may share none of its moves with the last."""
    best = game.copies[0]

    def fit(group: list[GameCopy]) -> tuple[bool, int, bool, float]:
        return (
            best in group,
            max(map(best.likeness, group)),
            any(copy.log.id == best.log.id for copy in group),
            -abs(group[0].end - best.end),
        )

    at_the_time = [group for group in groups if _overlap(game.copies, group)]
    candidates = at_the_time or [group for group in groups if any(map(best.has_moves_of, group))]
    return candidates[0] if len(candidates) == 1 else max(candidates, key=fit, default=None)


def _overlap(copies: Iterable[GameCopy], others: Sequence[GameCopy]) -> bool:
    return any(copy.overlaps(other) for copy in copies for other in others)


def _was_taken_back(game: KnownGame) -> bool:
    """A deal with no play is no game. Any other game stays, though nothing here can judge it any more."""
    return game.log.status == "running" and _can_be_judged(game.log)


def _can_be_judged(log: GameLog) -> bool:
    return not log.has_rules or log.game in GAMES


def _joined(*lists: Iterable[Correction]) -> tuple[Correction, ...]:
    unique = {
        (each.made, each.type, each.seat, each.at, each.rule): each
        for corrections in lists[::-1]
        for each in corrections
    }
    return tuple(sorted(unique.values(), key=lambda correction: correction.made))
