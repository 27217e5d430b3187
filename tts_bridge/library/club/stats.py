"""The standings and each player's figures, from the games that count and their stored reviews."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean
from typing import NamedTuple

from engine.cards import Seat
from engine.message import Message, say
from tts_bridge.library.club.club import ClubView
from tts_bridge.library.club.outcome import places
from tts_bridge.library.club.ratings import PROVISIONAL_BELOW, Ratings
from tts_bridge.library.club.roster import ClubPlayer, Roster
from tts_bridge.library.club.settings import Season
from tts_bridge.library.index import GameSummary
from tts_bridge.text.escape import one_line

Accuracies = Mapping[str, Mapping[Seat, float | None]]
"""Of the games that have a review, by digest."""


class GameFilter(NamedTuple):
    """Which games count. One without a result never does, nor one in doubt."""

    game: str | None = None
    since: date | None = None
    until: date | None = None
    simulated: bool = False

    def admits(self, entry: GameSummary) -> bool:
        return (
            bool(entry.totals or entry.winners)
            and not entry.doubtful
            and self.game in (None, entry.game, entry.title)
            and (self.simulated or not entry.simulated)
            and (self.since or date.min) <= entry.day <= (self.until or date.max)
        )

    def within(self, season: Season) -> "GameFilter":
        since, until = max(self.since or date.min, season.since), min(self.until or date.max, season.until)
        return self._replace(since=since, until=until)


class Category(NamedTuple):
    """Games that are rated together."""

    game: str
    title: str
    """The mod's name, if the game is `any`."""
    with_bots: bool

    @property
    def name(self) -> Message:
        name = game_name(self.game, self.title)
        return say("stats-with-bots", name=name) if self.with_bots else name


def game_name(game: str, title: str) -> Message:
    return say("stats-mod", name=one_line(title)) if title else say("word-game", game=game)


class PlayerResult(NamedTuple):
    """One player in one finished game."""

    entry: GameSummary
    place: int
    score: int | None
    """None if only the winners were typed."""
    won: bool
    """Alone or shared."""
    accuracy: float | None
    violations: int
    rating: int
    """After this game."""

    def figures(self) -> dict[str, object]:
        return {
            "id": self.entry.id,
            "score": self.score,
            "won": self.won,
            "accuracy": self.accuracy,
            "violations": self.violations,
            "rating": self.rating,
        }


class PlayerRecord:
    """One player in the games of one category."""

    def __init__(self, player: ClubPlayer, history: list[PlayerResult]) -> None:
        self.player, self.history = player, history
        self.games = len(history)
        self.wins = sum(each.won for each in history)
        self.average_score = _mean(each.score for each in history)
        self.accuracy = _mean(each.accuracy for each in history)
        self.violations = sum(each.violations for each in history)
        self.rating = history[-1].rating
        self.provisional = self.games < PROVISIONAL_BELOW

    def figures(self) -> dict[str, object]:
        return {
            "player": one_line(self.player.name),
            "player_id": self.player.id,
            "earlier_names": list(map(one_line, self.player.earlier_names)),
            "games": self.games,
            "wins": self.wins,
            "average_score": self.average_score,
            "accuracy": self.accuracy,
            "violations": self.violations,
            "rating": self.rating,
            "provisional": self.provisional,
        }


class HeadToHead(NamedTuple):
    """How often a player finished ahead of an opponent, level with them, and behind them."""

    opponent: ClubPlayer
    ahead: int
    level: int
    behind: int


@dataclass(frozen=True)
class Leaderboard:
    category: Category
    entries: list[GameSummary]
    """The oldest first, like each record's history."""
    records: list[PlayerRecord]
    """The best rating first, but the provisional ones after all others."""
    places: dict[str, dict[ClubPlayer, int]]
    """By game id."""

    def opponents(self, record: PlayerRecord) -> list[HeadToHead]:
        """The most frequent first."""
        counts: dict[ClubPlayer, Counter[int]] = defaultdict(Counter)
        for result in record.history:
            for player, place in self.places[result.entry.id].items():
                counts[player][(place > result.place) - (place < result.place)] += 1
        del counts[record.player]
        frequent = sorted(counts.items(), key=lambda pair: (-pair[1].total(), pair[0].name))
        return [HeadToHead(player, count[1], count[0], count[-1]) for player, count in frequent]


def leaderboards(view: ClubView, accuracies: Accuracies, chosen: GameFilter) -> list[Leaderboard]:
    """The ratings too rest on the chosen games alone, so everybody starts a season level."""
    categories: dict[Category, list[GameSummary]] = defaultdict(list)
    for entry in filter(chosen.admits, view.entries):
        with_bots = any(player.bot for player in entry.players)
        categories[Category(entry.game, entry.title, with_bots)].append(entry)
    ordered = sorted(categories, key=lambda category: (category.with_bots, category.title, category.game))
    return [_leaderboard(category, categories[category], view.roster, accuracies) for category in ordered]


def unreviewed(boards: Iterable[Leaderboard], accuracies: Accuracies) -> list[GameSummary]:
    """Those games that could have a review and have none."""
    entries = (entry for board in boards for entry in board.entries)
    return [entry for entry in entries if entry.has_rules and entry.digest not in accuracies]


def _leaderboard(
    category: Category, entries: Sequence[GameSummary], roster: Roster, accuracies: Accuracies
) -> Leaderboard:
    ratings, all_places = Ratings(), {}
    histories: dict[ClubPlayer, list[PlayerResult]] = defaultdict(list)
    for entry in entries:
        players, accuracy = roster.seats(entry.id), accuracies.get(entry.digest, {})
        ranked = places(entry.game, _finishers(entry), entry.totals, entry.winners)
        all_places[entry.id] = {players[seat]: place for seat, place in ranked.items()}
        after = ratings.add_game({players[seat].id: place for seat, place in ranked.items()})
        for (seat, place), rating in zip(ranked.items(), after, strict=True):
            score, won, faults = entry.totals.get(seat), seat in entry.winners, entry.violations.count(seat)
            result = PlayerResult(entry, place, score, won, accuracy.get(seat), faults, round(rating.mean))
            histories[players[seat]].append(result)
    records = [PlayerRecord(player, history) for player, history in histories.items()]
    records.sort(key=lambda record: (record.provisional, -record.rating, record.player.name))
    return Leaderboard(category, list(entries), records, all_places)


def _finishers(entry: GameSummary) -> list[Seat]:
    """Where rules have scored a game, a seat without a total had left it."""
    return [each.seat for each in entry.players if each.seat in entry.totals or not entry.has_rules]


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return round(fmean(known), 1) if known else None
