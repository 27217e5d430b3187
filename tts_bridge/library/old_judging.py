"""From snapshots to games. Nothing here touches a file or a clock, so live play and import agree."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from engine.cards import Cards
from engine.game import Game
from engine.games import find_game, spec_of
from engine.log import GameLog, OverrideType, Player
from engine.message import Message, Problem
from engine.old_referee import Hint, Order, Referee, Scene
from engine.old_referee.judge import Judge
from engine.old_referee.still import still_state
from engine.secrecy import state_for
from engine.state import State
from tts_bridge.games import part
from tts_bridge.table.reader import Reader
from tts_bridge.tts.wire.cardmap import CardMap
from tts_bridge.tts.wire.snapshot import Seen, Sheet, Snapshot, Zone

_ORDERS: tuple[OverrideType, ...] = ("dismiss", "leave", "end", "void", "bookmark")


class Outlook(NamedTuple):
    """How things stand, for the panel."""

    problem: Message | None
    """Why the table cannot be read as the chosen game."""
    nameless: tuple[Sheet, ...]
    """The pictures whose cards may be the missing ones."""
    state: State | None
    """As the public may see it."""
    hints: tuple[Hint, ...]


class _Watch:
    """The table, seen as one of the games."""

    def __init__(self, snapshot: Snapshot, maps: Sequence[CardMap]) -> None:
        self.reader = _reader(snapshot, maps)
        self.game = find_game(snapshot["game"])
        self.referee = Referee(_judge(snapshot), _scene(snapshot))
        self.latest: Snapshot | None = None
        """The last snapshot that could be read."""
        self._cast: object = None

    def see(self, snapshot: Snapshot) -> list[GameLog]:
        run, seq, time = snapshot["run"], snapshot["seq"], snapshot["time"]
        if (cast := (snapshot["players"], snapshot.get("options"), snapshot.get("simulated"))) != self._cast:
            self._cast = cast
            self.referee.set_scene(_scene(snapshot), time)
        position = self.reader.read(snapshot)
        before, self.latest = self.latest, snapshot
        restart = before is not None and before["run"] != run
        gap = restart or seq != (before["seq"] + 1 if before else 1)
        return self.referee.see(
            position._replace(gap=gap, restart=restart, time=time, stamp=f"{run} {seq} {time}")
        )


class Onlooker:
    """Follows one table. Feed it that table's snapshots in order, without resends."""

    def __init__(self, maps: Sequence[CardMap] = ()) -> None:
        self._maps = maps
        self._watches: dict[str, _Watch] = {}
        self._playing: _Watch | None = None
        """The watch with the current game. Choosing another game by mistake does not end it."""
        self._latest: Snapshot | None = None
        self._problem: Message | None = None

    def see(self, snapshot: Snapshot) -> list[GameLog]:
        """Returns the games that this snapshot has displaced for good."""
        self._latest, self._problem, displaced = snapshot, None, []
        try:
            if not (watch := self._watches.get(snapshot["game"])):
                watch = self._watches[snapshot["game"]] = _Watch(snapshot, self._maps)
            displaced = watch.see(snapshot)
            if watch is not self._playing and watch.referee.has_game:
                displaced += self._playing.referee.release() if self._playing else []
                self._playing = watch
        except Problem as problem:
            self._problem = problem.message
        for event in snapshot.get("events") or ():
            if self._playing and (pressed := next((each for each in _ORDERS if each == event["type"]), None)):
                order = Order(pressed, event.get("seat"), event.get("rule"), event.get("turn"))
                self._playing.referee.obey(order, snapshot["time"])
        return displaced

    def log(self) -> GameLog | None:
        """The current game, with its hidden cards. It stays current until the next game's first play."""
        return self._playing.referee.log() if self._playing else None

    def outlook(self) -> Outlook:
        watch = self._watch()
        if not watch or not self._latest:
            return Outlook(self._problem, (), None, ())
        if self._problem:
            return Outlook(self._problem, watch.reader.pieces.untaught(self._latest), None, ())
        state = watch.referee.state()
        return Outlook(
            watch.referee.problem(), (), state and state_for(watch.game, None, state), watch.referee.hints()
        )

    def places(self) -> list[Zone]:
        """The places as they are understood."""
        return watch.reader.understood() if (watch := self._watch()) else []

    def guids(self, cards: Cards) -> tuple[str, ...]:
        """Of these cards, where they lie for all to see."""
        watch = self._watch()
        return watch.reader.pieces.guids(self._latest, cards) if watch and self._latest else ()

    def _watch(self) -> _Watch | None:
        return self._watches.get(self._latest["game"]) if self._latest else None


def games_in(snapshots: Iterable[Snapshot], maps: Sequence[CardMap] = ()) -> Iterator[GameLog]:
    """The games of a capture. One that the capture stops in the middle of is still `running`."""
    return games_of(filter(Seen().add, snapshots), maps)


def games_of(snapshots: Iterable[Snapshot], maps: Sequence[CardMap] = ()) -> Iterator[GameLog]:
    """The same, for snapshots that are known to hold no resend."""
    tables: dict[str, Onlooker] = defaultdict(lambda: Onlooker(maps))
    for snapshot in snapshots:
        yield from tables[snapshot["table"]].see(snapshot)
    yield from filter(None, (onlooker.log() for onlooker in tables.values()))


def table_state(snapshot: Snapshot, maps: Sequence[CardMap] = ()) -> tuple[Game, State]:
    """One table with no history. Collected cards count though they lie face down."""
    position = _reader(snapshot, maps).read(snapshot)
    judge = _judge(snapshot)
    return judge.game, still_state(judge, position, snapshot.get("options") or {})


def _reader(snapshot: Snapshot, maps: Sequence[CardMap]) -> Reader:
    reader: Reader = part(find_game(snapshot["game"]).id, "reader").TableReader(maps)
    return reader


def _scene(snapshot: Snapshot) -> Scene:
    players = {
        seated["seat"]: Player.model_construct(
            seat=seated["seat"], name=seated["name"], id=_alias(seated.get("id")), bot=seated.get("bot")
        )
        for seated in snapshot["players"]
    }
    return Scene(snapshot["table"], snapshot.get("options") or {}, players, bool(snapshot.get("simulated")))


@lru_cache(maxsize=256)
def _alias(person: str | None) -> str | None:
    """Long enough to tell friends apart, and so short that hundreds of Steam ids share each value."""
    return blake2b(person.encode(errors="replace"), digest_size=3).hexdigest() if person else None


def _judge(snapshot: Snapshot) -> type[Judge]:
    judge = spec_of(snapshot["game"]).judge
    assert judge
    return judge
