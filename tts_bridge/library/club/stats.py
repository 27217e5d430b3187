"""The group's statistics, from the finished games of the library and their stored reviews."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from statistics import fmean
from typing import NamedTuple

from engine.cards import Seat
from engine.log import Player
from tts_bridge.library.anonymous import is_placeholder
from tts_bridge.library.index import GameSummary, Index
from tts_bridge.library.reviews import Reviews
from tts_bridge.text import tr
from tts_bridge.text.escape import one_line


class Choice(NamedTuple):
    """Which games count."""

    game: str | None = None
    since: date | None = None
    bots: bool = False

    def admits(self, entry: GameSummary) -> bool:
        return (
            bool(entry.totals)
            and not entry.doubtful
            and self.game in (None, entry.game)
            and (self.bots or not entry.simulated)
            and (not self.since or entry.started.astimezone().date() >= self.since)
        )


@dataclass(frozen=True)
class Result:
    """One player in one finished game."""

    id: str
    started: datetime
    players: int
    score: int
    won: bool
    """Alone or shared."""
    accuracy: float | None
    violations: int


@dataclass(frozen=True)
class Record:
    """One player in all games of one kind."""

    game: str
    player: str
    """The latest name."""
    earlier_names: list[str]
    games: int
    wins: int
    average_score: float
    accuracy: float | None
    """The mean over the games that have a review."""
    violations: int
    history: list[Result]
    """The oldest first."""


class Statistics:
    def __init__(self, index: Index, reviews: Reviews) -> None:
        self._index, self._reviews = index, reviews
        self._known: dict[str, dict[Seat, float | None]] = {}
        """The accuracies by digest, so that no review is read twice."""

    def records(self, choice: Choice) -> list[Record]:
        """By game, and then the most wins first."""
        histories: dict[tuple[str, tuple[str, ...]], list[Result]] = defaultdict(list)
        names: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for entry, player, person in _people(self._index.entries()[::-1]):
            if name := one_line(player.name):
                names[person].append(name)
            if choice.admits(entry) and player.seat in entry.totals:
                histories[entry.game, person].append(self._result(entry, player.seat))
                names[person] = names[person] or [tr("word-seat", seat=player.seat)]
        records = [_record(game, names[person], history) for (game, person), history in histories.items()]
        return sorted(records, key=lambda each: (each.game, -each.wins, each.games, each.player))

    def unreviewed(self, choice: Choice) -> list[GameSummary]:
        entries = filter(choice.admits, self._index.entries())
        return [entry for entry in entries if not self._accuracies(entry)]

    def _accuracies(self, entry: GameSummary) -> dict[Seat, float | None]:
        if entry.digest not in self._known and (review := self._reviews.stored(entry.digest)):
            self._known[entry.digest] = {each.seat: each.accuracy for each in review.players}
        return self._known.get(entry.digest, {})

    def _result(self, entry: GameSummary, seat: Seat) -> Result:
        return Result(
            id=entry.id,
            started=entry.started,
            players=len(entry.players),
            score=entry.totals[seat],
            won=seat in entry.winners,
            accuracy=self._accuracies(entry).get(seat),
            violations=entry.violations.count(seat),
        )


def _people(entries: Sequence[GameSummary]) -> Iterator[tuple[GameSummary, Player, tuple[str, ...]]]:
    """Every player of every game, with a key for the person.

    That is the id. Without one it is the only id that ever bore the name, else the name. The seat
    tells apart those who are nameless or would be twice in a game. A bot is never a person.
    """
    ids: dict[tuple[bool, str], set[str]] = defaultdict(set)
    for entry in entries:
        for player in entry.players:
            if player.id and player.name:
                ids[entry.simulated, player.name].add(player.id)

    def key(entry: GameSummary, player: Player) -> tuple[str, ...]:
        if is_placeholder(player.name, player.id):
            return "anonymous", entry.id, player.seat
        its = {player.id} if player.id else ids[entry.simulated, player.name]
        return ("id", *its) if len(its) == 1 else ("name", player.name)

    for entry in entries:
        keys = [key(entry, player) for player in entry.players]
        for player, its in zip(entry.players, keys, strict=True):
            unclear = not (player.name or player.id) or (keys.count(its) > 1 and not player.id)
            yield entry, player, (*its, player.seat * unclear, "bot" * entry.simulated)


def _record(game: str, names: list[str], history: list[Result]) -> Record:
    latest, *earlier = dict.fromkeys(reversed(names))
    accuracies = [each.accuracy for each in history if each.accuracy is not None]
    return Record(
        game=game,
        player=latest,
        earlier_names=earlier,
        games=len(history),
        wins=sum(each.won for each in history),
        average_score=round(fmean(each.score for each in history), 1),
        accuracy=round(fmean(accuracies), 1) if accuracies else None,
        violations=sum(each.violations for each in history),
        history=history,
    )
