"""How many simulated evenings the referee gets wholly right, and in how many it misleads, set by set.

Wholly right means every game, move, violation, score and winner, with no doubt. An evening misleads if it
has a false alarm, or a wrong score that is not marked doubtful. The simulated players' plan is the answer.
"""

import argparse
import gzip
import json
import sys
from collections import Counter
from itertools import chain
from pathlib import Path

from tests.plugins import HEARTS, registered
from tests.simulated.evening import GAME_PARTS, LOSSY, basic_habits
from tests.simulated.habits import HABITS
from tests.simulated.sets import SETS, evening_of, further_habits, in_turn
from tests.simulated.snapshots import capture_of
from tts_bridge.library.judging import games_in
from tts_bridge.sim.answers import difference, planted, reported


def answer(game, turns):
    """One game, in the form that `check --json` prints."""
    end = turns[-1].after
    found = {
        "game": game.id,
        "finished": end.over,
        "moves": [{"seat": turn.seat, "move": str(turn.move)} for turn in turns if turn.move],
        "violations": [{"seat": seat, "rule": rule, "turn": turn} for turn, seat, rule in planted(turns)],
    }
    if end.over:
        score = game.score(end)
        found |= {"scores": score.totals, "winners": sorted(score.winners)}
    return found


def label(evening):
    return "-".join([*sorted(evening.habits.intersection(HABITS)), f"{evening.seed:04}"])


def write(folder, evenings):
    """Write the captures, and what was played to `expected.json`."""
    folder.mkdir(parents=True, exist_ok=True)
    entries = {}
    for evening in evenings:
        name = f"{label(evening)}.jsonl.gz"
        lines = "".join(json.dumps(snapshot, ensure_ascii=False) + "\n" for snapshot in capture_of(evening))
        (folder / name).write_bytes(gzip.compress(lines.encode(), 1))
        games = [answer(evening.game, turns) for turns in evening.games]
        entries[name] = {"habits": sorted(evening.habits), "games": games}
        for card_map in evening.maps:
            (folder / "cards.json").write_text(card_map.model_dump_json(), encoding="utf-8")
    (folder / "expected.json").write_text(json.dumps(entries), encoding="utf-8")


def grade(evening, verbose):
    logs = list(games_in(capture_of(evening), evening.maps))
    wanted = Counter((game, *each) for game, turns in enumerate(evening.games) for each in planted(turns))
    found = Counter(
        (game, *each) for game, log in enumerate(logs) for each in reported(log, chain(*evening.games))
    )
    scores = [answer(evening.game, turns).get("scores") for turns in evening.games]
    has_wrong_score = any(log.score and log.score.totals not in scores and not log.doubtful for log in logs)
    problem, false = difference(evening, logs), found - wanted
    if problem and verbose:
        print(f"  {label(evening)} [{' '.join(sorted(evening.habits))}]: {problem}", *false)
    return Counter(
        right=not problem,
        misleading=has_wrong_score or bool(false),
        planted=wanted.total(),
        caught=(wanted & found).total(),
        false=false.total(),
    )


def chosen_sets(parser, options):
    """Each by its name: the game and the recipe."""
    sets = {}
    for name in options.sets or SETS:
        game, _, habit = name.partition("-")
        if name in SETS:
            game, recipe = SETS[name]
        elif game in GAME_PARTS and habit in (*basic_habits(game), *further_habits(game)):
            recipe = in_turn([habit])
        else:
            parser.error(f"no such set or habit: {name}")
        recipe = recipe._replace(faults=(1,)) if options.faults else recipe
        sets[name] = game, recipe._replace(always=(*recipe.always, LOSSY)) if options.lossy else recipe
    return sets


@registered(HEARTS)
def main(arguments=()):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET", help=f"GAME-HABIT, or any of {', '.join(SETS)}")
    parser.add_argument("--games", type=int, default=100, help="evenings of each set")
    parser.add_argument("--seed", type=int, default=0, help="of the first evening")
    parser.add_argument("--faults", action="store_true", help="plant one mistake in every evening")
    parser.add_argument("--lossy", action="store_true", help="lose a third of the snapshots")
    parser.add_argument(
        "--write", type=Path, metavar="DIR", help="judge nothing: write the captures to DIR/SET"
    )
    parser.add_argument("-v", "--verbose", action="store_true", help="say what is wrong with each evening")
    options = parser.parse_args(arguments)
    for name, (game, recipe) in chosen_sets(parser, options).items():
        evenings = (evening_of(game, recipe, options.seed + index) for index in range(options.games))
        if options.write:
            write(options.write / name, evenings)
            continue
        tally = sum((grade(evening, options.verbose) for evening in evenings), Counter())
        print(
            f"{name}: {tally['right']}/{options.games} wholly right, {tally['misleading']} mislead, "
            f"{tally['caught']}/{tally['planted']} violations caught, {tally['false']} false alarms",
            flush=True,
        )


if __name__ == "__main__":
    main(sys.argv[1:])
