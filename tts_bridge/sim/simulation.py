"""An evening of simulated play, written out in advance: the table, the games and every gesture."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile
from random import Random

from engine.cards import Seat
from engine.game import Game, wrong_player_count
from engine.games import find_game, spec_of
from engine.layout import Spot
from engine.message import Problem
from tts_bridge.games import part
from tts_bridge.sim.players.placer import Felt, centre
from tts_bridge.sim.players.actions import Beat, Gesture, Put
from tts_bridge.sim.players.behaviour import Players
from tts_bridge.sim.players.planner import LATE_MEND, Plot, Turn
from tts_bridge.sim.props import Props, props
from tts_bridge.tts.wire.snapshot import Zone

_OF_THE_TABLE = ("rotated", "scaled", "names", "foreign", "nameless", "guids", "ready-table")
_OF_THE_EVENING = ("abandon", "rematch", "another-ending")
OF_THE_RECORDING = ("coarse", "resend")


@dataclass(frozen=True)
class Evening:
    game: Game
    options: tuple[str, ...]
    habits: frozenset[str]
    seed: int
    props: Props
    zones: list[Zone]
    scale: float
    beats: list[Beat]
    """The first sets the table, before the recording begins."""
    lost: frozenset[int]
    """The beats whose snapshots a `coarse` recording lacks."""
    games: list[list[Turn]]


def habits_of(game: str) -> tuple[str, ...]:
    """Everything harmless that bots can do in this game."""
    players: type[Players] = part(game, "acting.players").GamePlayers
    return (*players.habits, *_OF_THE_TABLE, *_OF_THE_EVENING, *OF_THE_RECORDING)


def faults_of(game: str) -> tuple[str, ...]:
    """The rules that bots can break in this game."""
    plot: Plot = part(game, "acting.plot").GamePlot("AB", (), Random(0))
    return (*plot.faults(), LATE_MEND)


def write_evening(
    name: str, seed: int, habits: Collection[str] = (), faults: Sequence[str] = (), players: int | None = None
) -> Evening:
    """The seed and the faults alone decide the last game's moves. Habits only change how they are made."""
    game, rules, manner = find_game(name), Random(seed), Random(f"manner {seed}")
    count, options = rules.choice(game.players), tuple(each for each in game.options if rules.random() < 0.4)
    felt_type: type[Felt] = part(name, "acting.felt").GameFelt
    ready = spec_of(name).table() if "ready-table" in habits else None
    seats = _seated(
        game, ready.usual_seats if ready else felt_type.seats(habits), players or count, Random(seed)
    )
    plot: Plot = part(name, "acting.plot").GamePlot(seats, options, rules)
    games = _games(plot, habits, faults, manner)

    deal = games[0][0].after
    felt = felt_type(ready.zones() if ready else felt_type.home_made(deal, habits, manner), habits, manner)
    bots: Players = part(name, "acting.players").GamePlayers(plot, felt, habits, manner)
    things = props(game, seats, habits, manner)
    unpacked = tuple(felt.unpack(felt.boxed(deal), things.foreign))
    _act(games, bots)
    beats = [Beat(unpacked, vital=True), *bots.beats]
    if bots.beats[0].vital:  # The recording begins with the cards dealt.
        beats[:2] = [Beat(unpacked + bots.beats[0].gestures, vital=True)]

    world = _World(habits, manner)
    beats = [beat._replace(gestures=tuple(map(world.gesture, beat.gestures))) for beat in beats]
    lost = _lost(beats, bots, manner) if "coarse" in habits else frozenset()
    zones = list(map(world.zone, felt.drawn()))
    return Evening(game, options, frozenset(habits), seed, things, zones, world.scale, beats, lost, games)


def _seated(game: Game, chairs: Sequence[Seat], count: int, rng: Random) -> list[Seat]:
    if count not in game.players:
        raise Problem(wrong_player_count(game, count))
    return sorted(rng.sample(chairs, count), key=chairs.index)


def _games(plot: Plot, habits: Collection[str], faults: Sequence[str], rng: Random) -> list[list[Turn]]:
    games = [plot.write(faults)]
    if "another-ending" in habits and (forks := _opening(games[0])[1:-1]):
        *_, end = plot.play_on(rng.choice(forks))
        games.insert(0, end.history())
    if "rematch" in habits:
        games.insert(0, plot.write())
    if "abandon" in habits:
        turns = _opening(plot.write())
        games.insert(0, turns[: rng.randint(2, len(turns))])
    return games


def _opening(turns: list[Turn]) -> list[Turn]:
    """The turns before the end begins, and before any fault."""
    return list(takewhile(lambda turn: not (turn.fault or turn.after.last_turns or turn.after.over), turns))


def _act(games: list[list[Turn]], bots: Players) -> None:
    """Games that begin with the same turns are one deal: the host rewinds from the first one's end."""
    for before, turns, after in zip([[], *games], games, [*games[1:], []], strict=False):
        if turns[0] in before:
            bots.go_back("fork")
        else:
            if before:
                bots.sweep(turns[0])
            bots.deal(turns[0])
        fork = next((turn for turn in reversed(turns) if turn in after), None)
        bots.play([turn for turn in turns[1:] if turn not in before], fork)


def _lost(beats: list[Beat], bots: Players, rng: Random) -> frozenset[int]:
    """Most snapshots, but never so many that an onlooker could not tell what was played."""
    lost, hidden = set(), list[str]()
    for index, (beat, following) in enumerate(pairwise(beats)):
        hidden += [beat.opens] * bool(beat.opens)
        coming = [following.opens] * bool(following.opens)
        if not beat.vital and bots.followable(hidden + coming) and rng.random() < 0.8:
            lost.add(index)
        else:  # A play whose cards are still being laid is as good as unseen.
            is_laying = any(isinstance(put, Put) and put.source == "hand" for put in following.gestures)
            hidden = hidden[-1:] if is_laying and not coming else []
    return frozenset(lost)


class _World:
    """How the whole table is turned, moved and scaled."""

    def __init__(self, habits: Collection[str], rng: Random) -> None:
        turned = Spot(rng.uniform(-8, 8), rng.uniform(-8, 8), rng.uniform(0, 360))
        self.origin = turned if "rotated" in habits else Spot(0, 0)
        self.scale = rng.choice((0.3, 0.6, 1.4, 2.5, 8)) if "scaled" in habits else 1.0

    def spot(self, spot: Spot) -> Spot:
        moved = self.origin.moved(spot.x * self.scale, spot.z * self.scale)
        return moved._replace(angle=round((spot.angle + moved.angle) % 360, 2))

    def zone(self, zone: Zone) -> Zone:
        return self.spot(centre(zone)).zone(
            zone["name"], zone["width"] * self.scale, zone["depth"] * self.scale
        )

    def gesture(self, gesture: Gesture) -> Gesture:
        return gesture._replace(spot=self.spot(gesture.spot)) if isinstance(gesture, Put) else gesture
