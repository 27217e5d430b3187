"""Puts the snapshots of one table id in the order in which they were taken, however they arrived.

Within a run, `seq` is the order, so the clock may go back. Runs follow each other by the clock. Runs that
overlap in time are different tables, which got their id from the same save.
"""

import marshal
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar, cast

from tts_bridge.library.anonymous import is_anonymous
from tts_bridge.tts.wire.snapshot import Seated, Snapshot

T = TypeVar("T")


class _Arrival(NamedTuple):
    seq: int
    time: float
    position: int
    """Among all the snapshots that have arrived."""
    people: int | None
    """A hash of what an anonymised copy lacks. None in such a copy."""


class _ScriptRun:
    """One load of the script."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.arrivals: dict[int, _Arrival] = {}
        """By a hash of their content."""
        self.first = self.last = _Arrival(0, 0.0, -1, None)
        self.start = float("inf")
        self.first_hands: int | None = None
        self.hands: dict[int, float] = {}
        """When the hands first held these cards."""
        self.players: dict[frozenset[str], tuple[int, list[Seated]]] = {}
        """For each set of seats, who sat there first under their own names, and from which `seq`."""
        self.has_anonymous = False
        self._times: dict[int, float] = {}
        self._is_reused = False
        """The run counts from 1 twice, so only the clock orders it."""

    def key(self, arrival: _Arrival) -> tuple[float, float]:
        return (arrival.time, arrival.seq) if self._is_reused else (arrival.seq, arrival.time)

    def add(self, content: int, arrival: _Arrival, snapshot: Snapshot) -> bool:
        """Says whether it comes after all that were known, and changes nothing about them."""
        is_first, is_new, had_names = not self.arrivals, content not in self.arrivals, len(self.players)
        self.arrivals[content] = arrival
        self._is_reused |= self._times.setdefault(arrival.seq, arrival.time) != arrival.time
        self.start = min(self.start, arrival.time)
        if (hands := _hands(snapshot)) is not None:
            self.hands[hands] = min(arrival.time, self.hands.get(hands, arrival.time))
        if is_first or self.key(arrival) < self.key(self.first):
            self.first, self.first_hands = arrival, hands
        if is_last := is_first or self.key(arrival) >= self.key(self.last):
            self.last = arrival
        if arrival.people is None:
            self.has_anonymous = True
        elif (seats := _seats(snapshot)) not in self.players or arrival.seq < self.players[seats][0]:
            self.players[seats] = arrival.seq, snapshot["players"]
        names_earlier_ones = self.has_anonymous and len(self.players) > had_names
        return is_new and is_last and not names_earlier_ones


class SnapshotOrder:
    """Remembers a few numbers of each snapshot, and none of its cards."""

    def __init__(self) -> None:
        self.is_sorted = True
        """Each run's snapshots have arrived in their order."""
        self.count = 0
        self._runs: dict[str, _ScriptRun] = {}
        self._seconds: set[int] = set()

    def add(self, snapshot: Snapshot) -> bool:
        """Give the snapshot the next position, unless it is a resend or an anonymised copy of a known one."""
        name = snapshot["run"]
        run = self._runs.get(name) or self._runs.setdefault(name, _ScriptRun(name))
        content, people = _hashes(snapshot)
        known = run.arrivals.get(content)
        if known and None not in (known.people, people) and known.people != people:
            content = hash((content, people))
            known = run.arrivals.get(content)
        if known and people in (None, known.people):
            return False
        arrival = _Arrival(snapshot["seq"], snapshot["time"], self.count, people)
        self.is_sorted &= run.add(content, arrival, snapshot)
        self.count += 1
        self._seconds.add(int(snapshot["time"]))
        return True

    def skip(self) -> int:
        """Pass over a position that holds no new snapshot, and return it."""
        self.count += 1
        return self.count - 1

    def has_snapshot_at(self, time: float) -> bool:
        """For a time from a log, which is up to a second early."""
        return not self._seconds.isdisjoint(range(int(time - 0.1), int(time + 1.1) + 1))

    def with_names(self, snapshot: Snapshot) -> Snapshot:
        """An anonymised snapshot gets its players from one that has their names, if its run has any."""
        run = self._runs[snapshot["run"]]
        if run.has_anonymous and is_anonymous(snapshot) and (named := run.players.get(_seats(snapshot))):
            return snapshot | {"players": named[1]}
        return snapshot

    def tables(self) -> list[list[str]]:
        """The runs of each table that has this id, in order. Nearly always there is one table."""
        return [[run.name for run in runs] for runs in _tables(list(self._runs.values()))]

    def positions(self, tables: list[list[str]]) -> list[int]:
        """Those of the snapshots of these tables, in their true order."""
        runs = [self._runs[name] for names in tables for name in names]
        return [each.position for run in runs for each in sorted(run.arrivals.values(), key=run.key)]

    def renumber(self, positions: Sequence[int]) -> None:
        """The snapshots have been stored anew in this order."""
        new = {old: position for position, old in enumerate(positions)}
        for run in self._runs.values():
            run.arrivals = {key: it._replace(position=new[it.position]) for key, it in run.arrivals.items()}
        self.count, self.is_sorted = len(positions), True


class OrderWatcher:
    """Tells at almost no cost which tables of a file need no sorting, as is nearly always so."""

    def __init__(self) -> None:
        self.unsorted: set[str] = set()
        self._latest: dict[str, tuple[str, int, float]] = {}
        self._ended: set[tuple[str, str]] = set()

    def see(self, snapshot: Snapshot) -> Snapshot:
        table, run, seq, time = snapshot["table"], snapshot["run"], snapshot["seq"], snapshot["time"]
        last_run, last_seq, last_time = self._latest.get(table, (run, seq - 1, time))
        if run != last_run:
            self._ended.add((table, last_run))
        if time < last_time or (table, run) in self._ended or (run == last_run and seq <= last_seq):
            self.unsorted.add(table)
        self._latest[table] = run, seq, time
        return snapshot


def reordered(items: Iterable[T], positions: Sequence[int]) -> Iterator[T]:
    """The items at these positions, read once through. Only those that come too early are held."""
    source, early = enumerate(items), dict[int, T]()
    wanted = set(positions)
    for position in positions:
        while position not in early and (found := next(source, None)):
            if found[0] in wanted:
                early[found[0]] = found[1]
        if position in early:
            yield early.pop(position)


def _tables(runs: list[_ScriptRun]) -> list[list[_ScriptRun]]:
    if len(runs) < 2:
        return [runs] if runs else []
    runs.sort(key=lambda run: (run.start, run.name))
    sources = _sources(runs)
    set_back: list[_ScriptRun] = []
    tables: list[list[_ScriptRun]] = []
    for run in runs:
        source = sources.get(run)
        if source and (source in set_back or source.hands[run.first_hands or 0] > run.start):
            set_back.append(run)  # No save is loaded before it is made, so the clock went back.
        else:
            _append(tables, run, source)
    for run in set_back:
        if table := next((table for table in tables if sources[run] in table), None):
            place = table.index(sources[run]) + 1
            while place < len(table) and table[place] in set_back:
                place += 1
            table.insert(place, run)
        else:
            _append(tables, run, None)
    return tables


def _append(tables: list[list[_ScriptRun]], run: _ScriptRun, source: _ScriptRun | None) -> None:
    """To a table that has fallen silent: the one where its save was made, or else one with its players."""

    def fit(table: list[_ScriptRun]) -> tuple[bool, bool, float]:
        return source in table, not _names(run).isdisjoint(_names(table[-1])), table[-1].last.time

    if silent := [table for table in tables if table[-1].last.time <= run.start]:
        (silent[0] if len(silent) == 1 else max(silent, key=fit)).append(run)
    else:
        tables.append([run])


def _sources(runs: Sequence[_ScriptRun]) -> dict[_ScriptRun, _ScriptRun]:
    """For a run that was loaded in mid-game, the run that had shown the same hands."""
    loaded: dict[int, list[_ScriptRun]] = {}
    for run in runs:
        if run.first.seq == 1 and run.first_hands is not None:
            loaded.setdefault(run.first_hands, []).append(run)
    sources: dict[_ScriptRun, _ScriptRun] = {}
    for source in runs:
        for hands in source.hands.keys() & loaded.keys():
            for run in loaded[hands]:
                is_earlier = source.hands[hands] < run.start
                is_only_clue = run not in sources and source.first_hands not in run.hands
                if is_earlier or is_only_clue:
                    sources[run] = source
    return sources


def _hashes(snapshot: Snapshot) -> tuple[int, int | None]:
    """marshal is the fastest way to all of the content, and its version 2 ignores which parts are shared."""
    rest = cast(dict[str, Any], snapshot.copy())
    people = rest.pop("players"), rest.pop("sheets", None)
    return hash(marshal.dumps(rest, 2)), None if is_anonymous(snapshot) else hash(marshal.dumps(people, 2))


def _hands(snapshot: Snapshot) -> int | None:
    held = [
        (thing["hand"], *card.values())
        for thing in snapshot["objects"]
        if thing.get("hand")
        for card in thing["cards"]
    ]
    return hash(frozenset(held)) if held else None


def _seats(snapshot: Snapshot) -> frozenset[str]:
    return frozenset(seated["seat"] for seated in snapshot["players"])


def _names(run: _ScriptRun) -> set[str]:
    return {seated["name"] for _, players in run.players.values() for seated in players}
