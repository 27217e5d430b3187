"""Who the players are: the aliases of the logs, grouped by account, by name, and as the host has said."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from engine.cards import Seat
from engine.log import GameLog
from engine.message import Problem, say
from tts_bridge.library.club.aliases import Alias, aliases_in
from tts_bridge.library.club.settings import Merge, PlayerChange, Rename, Split
from tts_bridge.library.index import GameSummary
from tts_bridge.text import tr


@dataclass(frozen=True, eq=False)
class ClubPlayer:
    id: str
    name: str
    aliases: dict[Alias, int]
    """Each with its number of games, the latest used first."""
    games: list[GameSummary]
    """Whether they count or not, the oldest first."""

    @property
    def simulated(self) -> bool:
        return next(iter(self.aliases)).simulated

    @property
    def main_alias(self) -> Alias:
        """The one by which a change names this player."""
        return min(self.aliases, key=lambda alias: (not alias.account, alias.name != self.name))

    @cached_property
    def earlier_names(self) -> list[str]:
        names = dict.fromkeys(alias.name for alias in self.aliases)
        return [name for name in names if name and name != self.name]


class Roster:
    """Nobody sits twice in one game: a merge that would have that effect is not made."""

    def __init__(self, entries: Sequence[GameSummary], changes: Sequence[PlayerChange] = ()) -> None:
        """The entries come the oldest first."""
        seated = [aliases_in(entry) for entry in entries]
        grouping = _Grouping(entries, seated, changes)
        self.blocked = grouping.blocked
        """The host's merges that a game contradicts."""
        self.players = sorted(grouping.players(), key=lambda player: (player.name.casefold(), player.id))
        self._by_alias = {alias: player for player in self.players for alias in player.aliases}
        self._by_game = {
            entry.id: {
                player.seat: self._by_alias[alias] for player, alias in zip(entry.players, its, strict=True)
            }
            for entry, its in zip(entries, seated, strict=True)
        }

    def seats(self, game_id: str) -> dict[Seat, ClubPlayer]:
        return self._by_game.get(game_id, {})

    def alias(self, alias_id: str) -> Alias:
        if alias := next((alias for alias in self._by_alias if alias.id == alias_id), None):
            return alias
        raise Problem(say("club-no-such-player"))

    def player(self, alias_id: str) -> ClubPlayer:
        """A player's id is that of an alias, and any of their aliases leads to them."""
        return self._by_alias[self.alias(alias_id)]

    def named(self, log: GameLog) -> GameLog:
        """The game with the names that its players go by now. Whoever has none stays without."""
        seats = {seat: it for seat, it in self.seats(log.id).items() if it.name != tr("word-seat", seat=seat)}
        players = tuple(
            each.model_copy(update={"name": seats[each.seat].name}) if each.seat in seats else each
            for each in log.players
        )
        return log.model_copy(update={"players": players})

    def candidates(self, player: ClubPlayer) -> list[ClubPlayer]:
        """Those who could be the same person."""
        games = (entry for entry in player.games if entry.status != "void")
        met = {player, *(other for entry in games for other in self.seats(entry.id).values())}
        return [other for other in self.players if other not in met and other.simulated == player.simulated]

    def check(self, change: PlayerChange) -> None:
        """Raise Problem unless the change makes sense now."""
        player = self._by_alias[change.alias]
        match change:
            case Merge():
                _check_merge(player, self._by_alias[change.into])
            case Split() if len(player.aliases) == 1:
                raise Problem(say("club-nothing-to-split", name=player.name))
            case Rename(name=""):
                raise Problem(say("club-no-name"))
            case Rename(name=name) if any(
                each.name == name and each.simulated == player.simulated for each in self.players
            ):
                raise Problem(
                    say("club-name-is-own" if name == player.name else "club-name-taken", name=name)
                )


def _check_merge(player: ClubPlayer, other: ClubPlayer) -> None:
    if player is other:
        raise Problem(say("club-merged-already"))
    if player.simulated != other.simulated:
        raise Problem(say("club-merge-simulated"))
    others = {entry.id for entry in other.games}
    if met := [entry for entry in player.games if entry.id in others and entry.status != "void"]:
        day = met[-1].day.isoformat()
        raise Problem(say("club-merge-met", first=player.name, second=other.name, day=day))


@dataclass(eq=False)
class _Group:
    aliases: list[Alias]
    name: str = ""
    """The name that the host gave."""
    merged_in: set[Alias] = field(default_factory=set)
    """These do not give the player their name."""


class _Grouping:
    """Works out which aliases are one player."""

    def __init__(
        self,
        entries: Sequence[GameSummary],
        seated: Sequence[Sequence[Alias]],
        changes: Sequence[PlayerChange],
    ) -> None:
        self._entries = entries
        self._void = {number for number, entry in enumerate(entries) if entry.status == "void"}
        self._games: dict[Alias, list[int]] = defaultdict(list)
        for number, aliases in enumerate(seated):
            for alias in aliases:
                self._games[alias].append(number)
        changed = [alias for change in changes for alias in change.aliases]
        self._group_of = {alias: _Group([alias]) for alias in (*self._games, *changed)}
        self._split_off: set[Alias] = set()
        self.blocked: list[PlayerChange] = []

        self._join_accounts(_hotseat_guests(seated))
        self._join_typed_names()
        for change in changes:
            self._apply(change)
            self._join_typed_names()  # The host may have given a name, or merged two who bore it.

    def players(self) -> Iterable[ClubPlayer]:
        for group in self._groups():
            used = [alias for alias in group.aliases if self._games[alias]]
            if not used:
                continue
            first = min(used, key=lambda alias: (not alias.account, self._games[alias][0]))
            used.sort(key=lambda alias: self._games[alias][-1], reverse=True)
            games = sorted({number for alias in used for number in self._games[alias]})
            yield ClubPlayer(
                id=first.id,
                name=group.name or self._name(sorted(used, key=group.merged_in.__contains__)),
                aliases={alias: len(self._games[alias]) for alias in used},
                games=[self._entries[number] for number in games],
            )

    def _name(self, aliases: Sequence[Alias]) -> str:
        """The first name among them. Somebody who never had one is called after their seat."""
        if name := next((alias.name for alias in aliases if alias.name), None):
            return name
        entry = self._entries[self._games[aliases[0]][-1]]
        return tr("word-seat", seat=entry.players[aliases_in(entry).index(aliases[0])].seat)

    def _groups(self) -> list[_Group]:
        return list(dict.fromkeys(self._group_of.values()))

    def _join_accounts(self, guests: set[Alias]) -> None:
        accounts: dict[tuple[str, bool], list[Alias]] = defaultdict(list)
        for alias in self._group_of:
            if alias.account and alias not in guests:
                accounts[alias.account, alias.simulated].append(alias)
        for aliases in accounts.values():
            for earlier, later in pairwise(aliases):
                self._join(later, earlier)

    def _join_typed_names(self) -> None:
        """A name without an account is the only other player who has borne it."""
        bearers: dict[tuple[str, bool], set[_Group]] = defaultdict(set)
        for alias, group in self._group_of.items():
            bearers[group.name, alias.simulated].add(group)
            if alias.account:
                bearers[alias.name, alias.simulated].add(group)
        for alias, group in list(self._group_of.items()):
            is_typed = alias == Alias(alias.name, simulated=alias.simulated)
            if is_typed and group.aliases == [alias] and not group.name and alias not in self._split_off:
                match list(bearers[alias.name, alias.simulated]):
                    case [only]:
                        self._join(alias, only.aliases[0])

    def _apply(self, change: PlayerChange) -> None:
        group = self._group_of[change.alias]
        match change:
            case Merge() if group is not self._group_of[change.into]:
                if self._join(change.alias, change.into):
                    self._group_of[change.into].merged_in.update(group.aliases)
                else:
                    self.blocked.append(change)
            case Split():
                self._split_off.add(change.alias)
                if group.aliases == [change.alias]:
                    return
                group.aliases.remove(change.alias)
                self._group_of[change.alias] = _Group([change.alias])
            case Rename():
                group.name = change.name

    def _join(self, alias: Alias, into: Alias) -> bool:
        """Make one group of theirs, unless the two have sat in one game."""
        leaving, staying = self._group_of[alias], self._group_of[into]
        if (self._played(leaving) & self._played(staying)) - self._void:
            return False
        staying.aliases += leaving.aliases
        self._group_of |= dict.fromkeys(leaving.aliases, staying)
        return True

    def _played(self, group: _Group) -> set[int]:
        return set().union(*(self._games[alias] for alias in group.aliases))


def _hotseat_guests(seated: Iterable[Sequence[Alias]]) -> set[Alias]:
    """Those who have only ever shared their account with another seat of the game."""
    sharing, alone = set[Alias](), set[Alias]()
    for aliases in seated:
        accounts = [alias.account for alias in aliases]
        for alias in aliases:
            (sharing if accounts.count(alias.account) > 1 else alone).add(alias)
    return sharing - alone
