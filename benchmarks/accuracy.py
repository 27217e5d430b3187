"""The share of simulated evenings that the referee gets wholly right, by game and by kind of play.

Wholly right means every game, move, violation, score and winner. The bots' plot is the answer.
"""

import argparse
import gzip
import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from engine.games import GAMES
from tts_bridge.library.judging import games_in
from tts_bridge.sim.answers import difference, expected
from tts_bridge.sim.snapshots import film
from tts_bridge.sim.simulation import Evening, faults_of, habits_of, write_evening
from tts_bridge.tts.wire.snapshot import Snapshot

MESSY = (
    *("setup", "carry", "park", "draw-first", "late-draw", "overlap", "take-back", "slip", "stacks", "gaps"),
    *(
        "resend",
        "rewind",
        "shuffle",
        "rotated",
        "foreign",
        "names",
        "rematch",
        "guids",
        "loose-end",
        "push-first",
    ),
)
WILD = (
    *MESSY,
    *(
        "via-hand",
        "backwards",
        "spill",
        "draw-early",
        "face-down-play",
        "clump",
        "early-keep",
        "deck-discard",
    ),
    *("hand-start", "spare-rows", "draw-between", "astray"),
)
UNRULY = (
    *WILD,
    "drop-out",
    "hover",
    "helping",
    "abandon",
    "another-ending",
    "in-flight",
    "scaled",
    "ready-table",
)
NEED_AREAS = ("wrong-keep", "moved-card", "late-mend")
"""Faults that cannot always be told from a discard unless areas are drawn."""


class Kind(NamedTuple):
    some: Sequence[str] = ()
    """Each of these habits is had in every other evening."""
    faults: Sequence[int] = (0,)
    """How many are planted."""
    always: Sequence[str] = ()


KINDS = {
    "tidy": Kind(),
    "faults": Kind(faults=(1,)),
    "habits": Kind(),
    "messy": Kind((*MESSY, "coarse")),
    "messy-faults": Kind(MESSY, (1,)),
    "wild": Kind(WILD, (0, 0, 1, 1, 2)),
    "unruly": Kind(UNRULY, (0, 0, 1)),
    "bare": Kind(MESSY, (0, 0, 1), ["bare"]),
    "workshop": Kind(MESSY, (0,), ["workshop", "nameless"]),
}


def kinds_of(game: str) -> list[str]:
    return [name for name, kind in KINDS.items() if set(kind.always) <= set(habits_of(game))]


def evening_of(game: str, name: str, seed: int) -> Evening:
    """In the kind `habits`, each evening has one habit, and they take turns."""
    kind, rng, known = KINDS[name], Random(f"{name} {seed}"), habits_of(game)
    habits = [*kind.always, *(habit for habit in kind.some if habit in known and rng.random() < 0.5)]
    rules = [rule for rule in faults_of(game) if not kind.always or rule not in NEED_AREAS]
    faults = rng.sample(rules, rng.choice(kind.faults))
    faults.sort(key=lambda rule: rule in ("wrong-keep", "wrong-end"))
    if faults[:1] in (["wrong-keep"], ["wrong-end"]):
        del faults[1:]
    return write_evening(game, seed, [known[seed % len(known)]] if name == "habits" else habits, faults)


def keep(folder: Path, evening: Evening, capture: list[Snapshot], problem: str) -> None:
    """Write the capture, and add what was played to the folder's `expected.json`."""
    folder.mkdir(parents=True, exist_ok=True)
    name, index = f"{evening.seed:04}.jsonl.gz", folder / "expected.json"
    with gzip.open(folder / name, "wt", encoding="utf-8") as file:
        file.writelines(json.dumps(snapshot, ensure_ascii=False) + "\n" for snapshot in capture)
    entries = json.loads(index.read_text(encoding="utf-8")) if index.exists() else {}
    entries[name] = {"habits": sorted(evening.habits), "problem": problem, "games": expected(evening)}
    index.write_text(json.dumps(entries), encoding="utf-8")
    for card_map in evening.props.maps:
        (folder / "cards.json").write_text(card_map.model_dump_json(), encoding="utf-8")


def measure(game: str, kind: str, seeds: range, folder: Path | None) -> Counter[str]:
    tally = Counter[str]()
    for seed in seeds:
        evening = evening_of(game, kind, seed)
        capture = list(film(evening))
        logs = list(games_in(capture, evening.props.maps))
        problem = difference(evening, logs)
        planted = Counter(
            (turn.seat, turn.fault, turn.number) for turns in evening.games for turn in turns if turn.fault
        )
        found = Counter((each.seat, each.rule, each.turn) for log in logs for each in log.violations)
        tally.update(right=not problem, planted=planted.total(), caught=(planted & found).total())
        tally.update(false=(found - planted).total())
        if problem and folder:
            print(f"  {game}-{kind} {seed}: {problem}")
            keep(folder / f"{game}-{kind}", evening, capture, problem)
    return tally


def main(arguments: Sequence[str] = ()) -> None:
    sets = [f"{game}-{kind}" for game in GAMES for kind in kinds_of(game)]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET", help=f"any of {', '.join(sets)}; default: all")
    parser.add_argument("--games", type=int, default=100, help="evenings of each set")
    parser.add_argument("--seed", type=int, default=0, help="of the first evening")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="write the failing captures here")
    options = parser.parse_args(arguments)
    if strange := set(options.sets).difference(sets):
        parser.error(f"no such set: {min(strange)}")
    for name in options.sets or sets:
        game, _, kind = name.partition("-")
        tally = measure(game, kind, range(options.seed, options.seed + options.games), options.keep)
        print(
            f"{name}: {tally['right']}/{options.games} wholly right, "
            f"{tally['caught']}/{tally['planted']} violations caught, {tally['false']} false alarms",
            flush=True,
        )


if __name__ == "__main__":
    import sys

    main(sys.argv[1:])
