"""The installed games. Each is a `GameSpec`, registered in the entry point group `tts_bridge.games`."""

from collections.abc import Callable, Iterator, Mapping
from importlib.metadata import EntryPoint, entry_points
from random import Random
from threading import RLock
from traceback import extract_tb

from engine.default_layout import SEATS
from engine.game import Game
from engine.message import Message, Problem, say
from engine.spec import GameSpec

GROUP = "tts_bridge.games"


class Registry:
    """A game that cannot be loaded is left out, with a warning, and stops nothing else."""

    def __init__(self) -> None:
        self.warnings: list[Message] = []
        self._specs: dict[str, GameSpec] = {}
        self._sources: dict[str, str] = {}
        self._tried: set[str] = set()
        self._has_searched = False
        self._lock = RLock()

    def specs(self) -> Mapping[str, GameSpec]:
        """The built-in games come first."""
        with self._lock:
            if not self._has_searched:
                self._has_searched = True
                for entry in sorted(entry_points(group=GROUP), key=_precedence):
                    self.add(entry.value, entry.load)
            return self._specs

    def add(self, source: str, load: Callable[[], object]) -> None:
        """Register what `load` returns. Of two games with one id, the first stays."""
        with self._lock:
            known = self.specs()
            if source in self._tried:
                return
            self._tried.add(source)
            try:
                spec = _checked(load())
            except (Exception, SystemExit) as error:
                self.warnings.append(
                    say("rules-plugin-broken", source=source, error=_described(error, source))
                )
                return
            if spec.id in known:
                first = self._sources[spec.id]
                self.warnings.append(say("rules-plugin-twice", source=source, name=spec.id, first=first))
                return
            self._specs, self._sources[spec.id] = {**known, spec.id: spec}, source

    def remove(self, name: str) -> None:
        with self._lock:
            self._specs = {other: spec for other, spec in self.specs().items() if other != name}
            self._tried.discard(self._sources.pop(name, ""))


def _described(error: BaseException, source: str) -> str:
    """With the line of the game's own file at which it happened."""
    lines = [frame.lineno for frame in extract_tb(error.__traceback__) if frame.filename == source]
    return "".join(f"line {number}: " for number in lines[-1:]) + f"{type(error).__name__}: {error}"


def _precedence(entry: EntryPoint) -> tuple[bool, str, str]:
    return not entry.module.startswith(f"{__name__}."), entry.name, entry.value


def _checked(spec: object) -> GameSpec:
    """Rules that cannot even deal would fail later, in the middle of other games' set-up."""
    if not isinstance(spec, GameSpec):
        raise TypeError(f"expected a GameSpec, not {type(spec).__name__}")
    for count in spec.rules.players:
        spec.rules.deal(SEATS[:count], rng=Random(0))
    return spec


REGISTRY = Registry()


def specs() -> Mapping[str, GameSpec]:
    return REGISTRY.specs()


def spec_of(name: str) -> GameSpec:
    known = specs()
    if name not in known:
        raise Problem(say("rules-no-such-game", name=name, known=tuple(known)))
    return known[name]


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
