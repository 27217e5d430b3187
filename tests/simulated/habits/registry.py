"""How a habit is written down."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

HABITS = {}


class Habit(NamedTuple):
    """Something harmless that an attentive person at the table could follow."""

    name: str
    group: str
    """The module that it stands in. Each is a set of the accuracy benchmark."""
    function: Callable
    moment: str
    games: tuple[str, ...]
    chance: float
    times: int | None
    players: dict
    needs: tuple[str, ...]
    never_with: tuple[str, ...]

    def install(self, table):
        if self.moment == "setup":
            self.function(table)
        elif self.moment == "placing":
            table.placer.adjustments.append(partial(self.function, table))
        else:
            table.hooks[self.moment].append(partial(self._sometimes, table))

    def _sometimes(self, table, *arguments):
        if table.shown[self.name] == self.times or table.rng.random() >= self.chance:
            return None
        result = self.function(table, *arguments)
        table.shown[self.name] += result is not False
        return result


def habit(moment, game=None, chance=1.0, times=None, players=None, needs=(), never_with=()):
    """Register a function as the habit of its name.

    `HabitPlayers` lists the moments. At `placing`, it gets each put and the state, and may give another put.
    `players` gives the numbers of players that it suits, by game. `needs` are basic habits that always come
    with it, and `never_with` those habits and faults beside which the right answer would be open.
    """

    def register(function):
        name, group = function.__name__.replace("_", "-"), function.__module__.rpartition(".")[2]
        assert name not in HABITS, name
        games = (game,) if game else ("parade", "pushman")
        HABITS[name] = Habit(
            name, group, function, moment, games, chance, times, players or {}, needs, never_with
        )
        return function

    return register
