"""Simulated play, written out in advance: the table, the games and every action."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random

from engine.cards import Card, Seat
from engine.default_layout import SEATS
from engine.game import Game, wrong_player_count
from engine.message import Problem
from engine.spec import GameSpec
from engine.zone import Zone
from tts_bridge.sim.players.actions import ActionGroup
from tts_bridge.sim.players.behaviour import SimulatedPlayers
from tts_bridge.sim.players.layout_placer import LayoutPlacer
from tts_bridge.sim.players.planner import NoRoomForFault, PlannedTurn, Planner
from tts_bridge.tts.build.sheets import card_id, nickname
from tts_bridge.tts.wire.snapshot import CardFace

_NAMES = ("Alice", "토끼", "Dodo", "모자 장수", "Cheshire", "Humpty", "Dinah", "여왕", "Bill", "Gryphon")


@dataclass(frozen=True)
class Simulation:
    game: Game
    options: Sequence[str]
    seed: int
    names: dict[Seat, str]
    """Of those who are connected, the host first."""
    faces: dict[Card, CardFace]
    zones: list[Zone]
    groups: list[ActionGroup]
    """The first sets the table, before the recording begins."""
    games: list[list[PlannedTurn]]
    """What was played: the answer that a referee is held to."""


def simulate(
    spec: GameSpec,
    seed: int,
    habits: Collection[str] = (),
    faults: Sequence[str] = (),
    players: int | None = None,
) -> Simulation:
    """One game on the ready table. The seed and the faults decide its moves, the habits how they are made."""
    layout, manner = spec.table(), Random(f"manner {seed}")
    game, most = spec.rules, spec.rules.players[-1]
    planner = Planner(game, *choose_setting(game, layout.usual_seats, seed, players), Random(seed))
    try:
        turns = planner.plan(faults)
    except NoRoomForFault:
        if players:
            raise
        return simulate(spec, seed, habits, faults, most)  # Some mistakes need more people.
    group = SimulatedPlayers(planner, LayoutPlacer(layout, manner), habits, manner)
    group.groups.append(ActionGroup(tuple(group.placer.unpack(turns[0].after)), vital=True))
    group.deal(turns[0])
    group.play(turns[1:])
    return Simulation(
        game,
        planner.options,
        seed,
        names_of(planner.seats),
        faces_of(game),
        layout.zones(),
        group.groups,
        [turns],
    )


def possible_faults(game: Game) -> list[str]:
    """The mistakes that simulated players can make in this game."""
    return Planner(game, SEATS[: game.players[-1]], (), Random(0)).possible_faults()


def choose_setting(
    game: Game, chairs: Sequence[Seat], seed: int, players: int | None = None
) -> tuple[list[Seat], list[str]]:
    """The seats, clockwise, and the options."""
    rng = Random(f"setting {seed}")
    count = players or rng.choice(game.players)
    if count not in game.players:
        raise Problem(wrong_player_count(game, count))
    seats = sorted(rng.sample(chairs, count), key=chairs.index)
    return seats, [option for option in game.options if rng.random() < 0.4]


def names_of(seats: Sequence[Seat]) -> dict[Seat, str]:
    return dict(zip(seats, _NAMES, strict=False))


def faces_of(game: Game) -> dict[Card, CardFace]:
    """The cards as the ready table numbers and names them."""
    return {card: CardFace(id=card_id(game, card), name=nickname(game, card)) for card in game.cards}
