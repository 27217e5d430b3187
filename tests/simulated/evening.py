"""An evening of Parade or Push Man with chosen habits and mistakes, on a table that the players made."""

from dataclasses import dataclass, field, replace
from itertools import pairwise, takewhile
from random import Random

from engine.games import spec_of
from tests.simulated import appearance
from tests.simulated.habits import HABITS
from tests.simulated.parade.placer import ParadePlacer
from tests.simulated.parade.planner import ParadePlanner
from tests.simulated.parade.players import ParadePlayers
from tests.simulated.pushman.placer import PushManPlacer
from tests.simulated.pushman.planner import PushManPlanner
from tests.simulated.pushman.players import PushManPlayers
from tts_bridge.sim.players import behaviour
from tts_bridge.sim.players.actions import ActionGroup, CardCopy, Put
from tts_bridge.sim.players.placer import ASIDE
from tts_bridge.sim.simulation import Simulation, choose_setting, names_of

GAME_PARTS = {
    "parade": (ParadePlanner, ParadePlacer, ParadePlayers),
    "pushman": (PushManPlanner, PushManPlacer, PushManPlayers),
}
OF_THE_EVENING = ("abandon", "rematch", "another-ending")
OF_THE_RECORDING = ("coarse", "resend")
LOSSY = "lossy"
"""Asked for like a habit: any third of the snapshots is lost, so that some moves cannot be known."""


@dataclass(frozen=True)
class Evening(Simulation):
    habits: frozenset = frozenset()
    scale: float = 1.0
    sheets: dict = field(default_factory=dict)
    maps: list = field(default_factory=list)
    """What the host would teach about nameless cards."""
    lost: frozenset = frozenset()
    """The groups of actions whose snapshots the recording lacks."""


def basic_habits(game):
    """Those that go with each other. One of those in `habits/` goes with the sets' `MESSY` ones."""
    own = GAME_PARTS[game][2].own_habits
    return (*behaviour.HABITS, *own, *appearance.HABITS, *OF_THE_EVENING, *OF_THE_RECORDING)


def faults_of(game):
    return tuple(GAME_PARTS[game][0](spec_of(game).rules, "AB", (), Random(0)).faults())


def play_evening(game, seed, habits=(), faults=(), players=None):
    """The seed and the faults decide the last game's moves. Basic habits only change how they are made."""
    spec, habits, manner = spec_of(game), frozenset(habits), Random(f"manner {seed}")
    planner_type, placer_type, players_type = GAME_PARTS[game]
    further = [HABITS[name] for name in sorted(habits) if name in HABITS]
    if counts := [count for habit in further for count in habit.players.get(game, ())]:
        players = players or manner.choice(counts)
    ready = spec.table() if "ready-table" in habits else None
    chairs = ready.usual_seats if ready else placer_type.chairs(habits)
    planner = planner_type(spec.rules, *choose_setting(spec.rules, chairs, seed, players), Random(seed))
    zones = ready.zones() if ready else placer_type.home_made(planner, habits, manner)
    table = players_type(planner, placer_type(spec.rules, zones, habits, manner), habits, manner)
    for habit in further:
        habit.install(table)
    zones, names = table.placer.shown_zones(), names_of([*planner.seats, *table.guests])
    games = _games(planner, habits, faults, manner)
    groups = _act(games, table)
    evening = Evening(spec.rules, planner.options, seed, names, {}, zones, groups, games, habits)
    for dress in (appearance.with_names, appearance.with_faces, appearance.turned_and_scaled):
        evening = dress(evening, manner)
    return replace(evening, lost=_lost(groups, table, manner))


def _games(planner, habits, faults, rng):
    games = [planner.plan(faults)]
    if "another-ending" in habits and (forks := _opening(games[0])[1:-1]):
        *_, end = planner.play_on(rng.choice(forks))
        games.insert(0, end.history())
    if "rematch" in habits:
        games.insert(0, planner.plan())
    if "abandon" in habits:
        turns = _opening(planner.plan())
        games.insert(0, turns[: rng.randint(len(turns[0].after.seats) + 2, len(turns))])
    return games


def _opening(turns):
    """The turns before the end begins, and before any fault."""
    return list(takewhile(lambda turn: not (turn.fault or turn.after.last_turns or turn.after.over), turns))


def _act(games, table):
    """Games that begin with the same turns are one deal: the host rewinds from the first one's end."""
    setting = [action for group in table.groups for action in group.actions]
    setting += [*table.placer.unpack(games[0][0].after), *_foreign(table)]
    table.groups = []
    for before, turns, after in zip([[], *games], games, [*games[1:], []], strict=False):
        if turns[0] in before:
            table.go_back("fork")
        else:
            if before:
                table.sweep(turns[0])
            table.deal(turns[0])
        table.fork = next((turn for turn in reversed(turns) if turn in after), None)
        table.play([turn for turn in turns[1:] if turn not in before])
    for hook in table.hooks["rewrite"]:
        table.groups = hook(table.groups)
    if table.groups[0].vital and not table.hooks["deal"]:  # The recording begins with the cards dealt.
        setting += table.groups.pop(0).actions
    return [ActionGroup(tuple(setting), vital=True), *table.groups]


def _foreign(table):
    for stack in appearance.FOREIGN if "foreign" in table.habits else ():
        spot = table.placer.aside()
        for card in stack:
            yield table.placer.record(
                Put(table.planner.seats[0], CardCopy(card), ASIDE, spot, len(stack) > 1)
            )


def _lost(groups, table, rng):
    """With `coarse` most snapshots, but never so many that an onlooker could not tell what was played."""
    if LOSSY in table.habits:
        return frozenset(index for index in range(len(groups) - 1) if rng.random() < 1 / 3)
    lost, hidden = set(), []
    for index, (group, following) in enumerate(pairwise(groups) if "coarse" in table.habits else ()):
        hidden += [group.opens] * bool(group.opens)
        coming = [following.opens] * bool(following.opens)
        if not group.vital and table.followable(hidden + coming) and rng.random() < 0.8:
            lost.add(index)
        else:  # A play whose cards are still being laid is as good as unseen.
            is_laying = any(isinstance(put, Put) and put.source == "hand" for put in following.actions)
            hidden = hidden[-1:] if is_laying and not coming else []
    return frozenset(lost)
