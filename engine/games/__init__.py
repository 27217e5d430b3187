"""The installed games. Each is a `GameSpec`, registered in the entry point group `tts_bridge.games`."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib.metadata import entry_points

from engine.game import Game
from engine.message import Problem, say
from engine.spec import GameSpec


@cache
def specs() -> dict[str, GameSpec]:
    return {entry.name: entry.load() for entry in entry_points(group="tts_bridge.games")}


def spec_of(name: str) -> GameSpec:
    if name not in specs():
        raise Problem(say("rules-no-such-game", name=name, known=tuple(specs())))
    return specs()[name]


def find_game(name: str) -> Game:
    return spec_of(name).rules


class _Rules(Mapping[str, Game]):
    def __getitem__(self, name: str) -> Game:
        return specs()[name].rules

    def __iter__(self) -> Iterator[str]:
        return iter(specs())

    def __len__(self) -> int:
        return len(specs())


GAMES: Mapping[str, Game] = _Rules()
"""Each game's rules, by its id."""
