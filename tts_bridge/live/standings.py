"""The evening's totals. People start a rematch by loading the table anew, so they span tables."""

from collections import Counter
from datetime import datetime, timedelta
from typing import NamedTuple

from engine.log import GameLog, Player

LENGTH = timedelta(hours=12)
GAMES_KEPT = 200


class Standing(NamedTuple):
    player: Player
    games: int
    wins: int
    points: int


class _Result(NamedTuple):
    game: str
    table: str
    started: datetime
    points: dict[str, int]
    winners: list[str]


class RecentResults:
    def __init__(self) -> None:
        self._results: dict[str, _Result] = {}

    def note(self, log: GameLog) -> None:
        self._results.pop(log.id, None)
        if log.status == "finished" and log.score:
            who = {player.seat: person for person, player in _people(log).items()}
            points = {who.get(seat, seat): total for seat, total in log.score.totals.items()}
            winners = [who.get(seat, seat) for seat in log.score.winners]
            self._results[log.id] = _Result(log.game_name, log.table, log.started, points, winners)
            if len(self._results) > GAMES_KEPT:
                del self._results[next(iter(self._results))]

    def standings(self, log: GameLog) -> list[Standing]:
        """For this game's players, over it and those before it at its table or among the same people."""
        people = _people(log)
        games, wins, points = Counter[str](), Counter[str](), Counter[str]()
        for result in self._results.values():
            earlier = timedelta(0) <= log.started - result.started <= LENGTH
            ours = result.table == log.table or result.points.keys() == people.keys()
            if result.game == log.game_name and earlier and ours:
                games.update(result.points.keys())
                wins.update(result.winners)
                points.update(result.points)
        rows = [Standing(player, games[who], wins[who], points[who]) for who, player in people.items()]
        return sorted(rows, key=lambda row: -row.wins)


def _people(log: GameLog) -> dict[str, Player]:
    """Each player under the first of id, name and seat that is theirs alone. Hotseat players share an id."""
    labels = [(player.id, player.name) for player in log.players]
    uses = Counter(label for its in labels for label in set(its))
    return {
        next((label for label in its if label and uses[label] == 1), player.seat): player
        for player, its in zip(log.players, labels, strict=True)
    }
