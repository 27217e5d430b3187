"""The test kit for the author of a game: its rules at random, and then sloppy players before the referee."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count, cycle, product
from random import Random

from engine.games import REGISTRY, specs
from engine.log import GameLog
from engine.secrecy import showable
from engine.spec import GameSpec
from tts_bridge.library.judging import TableFollower, games_in
from tts_bridge.sim.answers import difference
from tts_bridge.sim.players.behaviour import HABITS
from tts_bridge.sim.rule_checks import GameCheckError, RandomGame, explained, named_in, require_text
from tts_bridge.sim.simulation import Simulation, possible_faults, simulate
from tts_bridge.sim.snapshots import SnapshotTaker
from tts_bridge.text import render
from tts_bridge.tts.wire.snapshot import Snapshot

_CALLS = count(1)
"""The registry tries each source once, so every call needs a name of its own."""
_MISREAD_SHARE = 0.1
"""Of the sloppy games. Up to this, the fault is more likely the referee's than the author's."""


def check_game(spec: GameSpec, games: int, seed: int) -> None:
    if not isinstance(spec, GameSpec):
        raise GameCheckError(f"Pass the game's GameSpec, not a {type(spec).__name__}.")
    if games < 1:
        raise ValueError(f"games must be at least 1, not {games}")
    with _installed(spec):
        _check_rules(spec, range(seed, seed + games))
        _check_refereeing(spec, range(seed, seed + games))


def sloppy_game(spec: GameSpec, seed: int, fault: str = "") -> Simulation:
    """Players with about half of all habits."""
    rng = Random(f"habits {seed}")
    return simulate(spec, seed, [habit for habit in HABITS if rng.random() < 0.5], [fault] * bool(fault))


def leaked_cards(simulation: Simulation, capture: Sequence[Snapshot]) -> list[str]:
    """The cards that the public log of an unfinished capture names, though they never lay open."""
    shown = {
        face["id"]
        for snapshot in capture
        for seen in snapshot["objects"]
        if not (seen["face_down"] or seen.get("hand"))
        for face in seen["cards"]
    }
    hidden = [card for card, face in simulation.faces.items() if face["id"] not in shown]
    running = [showable(log) for log in games_in(capture) if log.status == "running"]
    return named_in(" ".join(log.model_dump_json() for log in running), hidden)


@contextmanager
def _installed(spec: GameSpec) -> Iterator[None]:
    """The spec takes the place of any installed game with its id, for the time being."""
    before = specs().get(spec.id)
    if before is spec:
        yield
        return
    REGISTRY.remove(spec.id)
    REGISTRY.add(f"check_game, call {next(_CALLS)}", lambda: spec)
    try:
        if spec.id not in specs():
            raise GameCheckError(render(REGISTRY.warnings.pop(), "en"))
        yield
    finally:
        REGISTRY.remove(spec.id)
        if before:
            REGISTRY.add(spec.id, lambda: before)


def _check_rules(spec: GameSpec, seeds: range) -> None:
    """Every number of players meets no option, each option alone, and all of them."""
    options = spec.rules.options
    setups = list(product(spec.rules.players, dict.fromkeys([(), *((each,) for each in options), options])))
    for index, (players, chosen) in zip(range(max(len(seeds), len(setups))), cycle(setups)):
        game = RandomGame(spec, players, chosen, seeds.start + index)
        try:
            game.check()
        except GameCheckError as error:
            raise GameCheckError(f"{error}\n{game}") from error.__cause__


def _check_refereeing(spec: GameSpec, seeds: range) -> None:
    advice = "The rules failed at a sloppy table. `act` and `end_turn` must go on after an illegal move too."
    with explained(advice):
        faults = [each for fault in possible_faults(spec.rules) for each in (fault, "")] or [""]
        misread = []
        for seed, fault in zip(seeds, cycle(faults)):
            simulation = sloppy_game(spec, seed, fault)
            capture = list(SnapshotTaker(simulation))
            logs = list(games_in(capture))
            _check_words(simulation, capture, logs)
            if problem := difference(simulation, logs):
                planted, reason = fault or "no mistake", _reason(capture, logs)
                misread.append(f"\nSeed {seed}, {planted} planted. The referee has {problem}.{reason}")
    if len(misread) > _MISREAD_SHARE * len(seeds):
        raise GameCheckError(
            f"The referee misread {len(misread)} of {len(seeds)} simulated games. Where it gives no reason, "
            "see 'What the referee can see' in docs/new-game.md." + "".join(misread[:3])
        )


def _reason(capture: Sequence[Snapshot], logs: Sequence[GameLog]) -> str:
    """What the referee itself says is wrong, such as an error in the rules."""
    referee = TableFollower()
    for snapshot in capture:
        referee.see(snapshot)
    reasons = (*(log.doubt for log in logs), referee.table_status().problem)
    return "".join(f" {render(reason, 'en')}" for reason in reasons if reason)


def _check_words(simulation: Simulation, capture: Sequence[Snapshot], logs: Sequence[GameLog]) -> None:
    """The violations have their sentences, and name no hidden card while the game is running."""
    for log in logs:
        for violation in log.violations:
            require_text(violation.message)
    if leaked := leaked_cards(simulation, capture[: len(capture) * 4 // 5]):
        raise GameCheckError(
            f"The public log of a running game names the hidden {', '.join(leaked)}. "
            "Check `visible_to` of the places, and that a move names no card that stays in a hand."
        )
