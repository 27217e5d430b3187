"""From snapshots to games. Nothing here touches a file or a clock, so live play and import agree."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from engine.cards import Card, Cards, Seat, kind
from engine.game import Game
from engine.games import spec_of, specs
from engine.log import GameLog, OverrideType, chosen
from engine.message import Message, Problem, say
from engine.referee import Hint, HostEvent, Referee
from engine.referee.default.judge import DefaultJudge
from engine.referee.situation import Situation, chairs, situation
from engine.secrecy import state_for
from engine.state import State
from engine.timeline import face, first_frame, follow
from engine.timeline.geometry import Box
from engine.zone import Zone
from tts_bridge.library.any_game import AnyGameTable
from tts_bridge.tts.game_cards import GameCards
from tts_bridge.tts.wire.cardmap import CardMap
from tts_bridge.tts.wire.snapshot import CardFace, Seen, Sheet, Snapshot

_HOST_EVENTS: tuple[OverrideType, ...] = ("dismiss", "leave", "end", "void", "bookmark")


class TableStatus(NamedTuple):
    """How things stand, for the panel."""

    problem: Message | None
    """Why the table cannot be read as the chosen game."""
    nameless: tuple[Sheet, ...]
    """The pictures whose cards may be the missing ones."""
    state: State | None
    """Of the game whose cards are on the table, as the public may see it."""
    hints: tuple[Hint, ...]
    is_lost: bool = False
    """The referee cannot follow the latest turns."""
    chairs: Mapping[Seat, Seat] = MappingProxyType({})
    """The colour at which each seat's player sits now."""


class _RefereedTable:
    """The table, seen as one of the games."""

    def __init__(self, snapshot: Snapshot, maps: Sequence[CardMap]) -> None:
        self.spec = spec_of(snapshot["game"])
        self.cards = GameCards(self.spec.rules, maps)
        self.referee = Referee(self.spec, snapshot["table"], bool(snapshot.get("simulated")))
        self.log, self.release = self.referee.log, self.referee.release
        self.problem: Message | None = None

    @property
    def is_playing(self) -> bool:
        return self.referee.is_playing

    def see(self, snapshot: Snapshot) -> list[GameLog]:
        try:
            table, self.problem = self.cards.read(snapshot), None
        except Problem as problem:
            self.problem = problem.message
            return []
        return self.referee.see(table, snapshot.get("options") or {})

    def obey(self, snapshot: Snapshot) -> list[GameLog]:
        changed = []
        for event in snapshot.get("events") or ():
            if pressed := next((each for each in _HOST_EVENTS if each == event["type"]), None):
                details = event.get("seat"), event.get("rule"), event.get("turn")
                changed += self.referee.obey(HostEvent(pressed, *details, snapshot["time"]))
        return changed


class TableFollower:
    """Follows one table. Feed it that table's snapshots in order, without resends."""

    def __init__(self, maps: Sequence[CardMap] = ()) -> None:
        self._maps = maps
        self._games: dict[str, _RefereedTable | AnyGameTable] = {}
        self._playing: _RefereedTable | AnyGameTable | None = None
        """The one with the current game. Choosing another game by mistake does not end it."""
        self._latest: Snapshot | None = None

    def see(self, snapshot: Snapshot) -> list[GameLog]:
        """Returns the games that have changed and are no longer on the table. One may come again, resumed."""
        self._latest, name = snapshot, snapshot["game"]
        if name not in self._games:
            self._games[name] = _RefereedTable(snapshot, self._maps) if name in specs() else AnyGameTable()
        left = (game := self._games[name]).see(snapshot)
        if game is not self._playing and (not self._playing or game.is_playing):
            left += self._playing.release() if self._playing else []
            self._playing = game
        return left + (self._playing.obey(snapshot) if isinstance(self._playing, _RefereedTable) else [])

    def log(self) -> GameLog | None:
        """The current game, with its hidden cards. It stays current until the next game's first play."""
        return self._playing.log() if self._playing else None

    def table_status(self) -> TableStatus:
        if not (game := self._chosen()) or not self._latest:
            return TableStatus(None, (), None, ())
        if game.problem:
            return TableStatus(game.problem, game.cards.untaught(self._latest), None, ())
        if not (verdict := game.referee.verdict()) or not verdict.plays:
            return TableStatus(game.referee.problem(), (), None, ())
        state = state_for(game.spec.rules, None, verdict.state)
        return TableStatus(None, (), state, tuple(verdict.hints), verdict.is_lost, chairs(verdict))

    def situation(self) -> Situation | None:
        """From when a whole deal lies on the table until its cards are gathered."""
        game = self._chosen()
        verdict = game.referee.verdict() if game and not game.problem else None
        return situation(verdict, game.referee.frame) if game and verdict else None

    def card_name(self, card: CardFace) -> Card | None:
        return game.cards.namer.card(card) if (game := self._chosen()) else None

    def places(self) -> list[Zone]:
        """The places as they are drawn, or where they are not, as far as their cards reach."""
        if not (game := self._chosen()):
            return []
        frame, now = game.referee.frame, self.situation()
        boxes = {}
        for place, cards in now.cards.items() if now else ():
            points = [frame.point(card) for card in cards if card and frame.is_on_table(card)]
            if points and kind(place) != "hand" and place.count(":") < 2:
                boxes[place] = Box.around(points, margin=1)
        return [
            box.scaled(frame.table.card_width).zone(place)
            for place, box in {**boxes, **frame.table.zones}.items()
        ]

    def guids(self, cards: Cards) -> tuple[str, ...]:
        """Of these cards, where they lie for all to see."""
        stacks = game.referee.frame.stacks.values() if (game := self._chosen()) else ()
        return tuple(s.guid for s in stacks if s.is_open and any(face(card) in cards for card in s.cards))

    def _chosen(self) -> _RefereedTable | None:
        game = self._games.get(self._latest["game"]) if self._latest else None
        return game if isinstance(game, _RefereedTable) else None


def games_in(snapshots: Iterable[Snapshot], maps: Sequence[CardMap] = ()) -> Iterator[GameLog]:
    """The games of a capture. One that the capture stops in the middle of is still `running`."""
    return games_of(filter(Seen().add, snapshots), maps)


def games_of(snapshots: Iterable[Snapshot], maps: Sequence[CardMap] = ()) -> Iterator[GameLog]:
    """The same, for snapshots that are known to hold no resend. A game that was resumed comes once."""
    tables: dict[str, TableFollower] = defaultdict(lambda: TableFollower(maps))
    games = {log.id: log for snapshot in snapshots for log in tables[snapshot["table"]].see(snapshot)}
    games |= {log.id: log for follower in tables.values() if (log := follower.log())}
    yield from games.values()


def table_state(snapshot: Snapshot, maps: Sequence[CardMap] = ()) -> tuple[Game, State, Message | None]:
    """One table with no history, and what is unclear in it."""
    spec = spec_of(snapshot["game"])
    game, options = spec.rules, chosen(snapshot.get("options") or {}, spec.rules.options)
    frames = [first_frame()]
    frames.append(follow(frames[0], GameCards(game, maps).read(snapshot)))
    teams, places, doubt = (spec.judge or DefaultJudge)(spec, frames, options).as_it_lies()
    if not teams:
        raise Problem(say("table-nothing-played", game=game.id))
    return game, game.start(tuple(teams), options, places, teams), doubt
