"""What Hearts gets from its rules alone: agreement with OpenSpiel, the referee, the bot and the review."""

import argparse
import time

from engine import review_game
from engine.review.arena import arena
from tests.examples.test_hearts_rules import SEATS, play_beside_open_spiel
from tests.games import random_log
from tests.plugins import HEARTS, registered
from tts_bridge.library.judging import games_in
from tts_bridge.sim.answers import difference, planted, reported
from tts_bridge.sim.kit import leaked_cards, sloppy_game
from tts_bridge.sim.snapshots import SnapshotTaker


def rules(deals: int) -> None:
    import pyspiel

    game, agreed = pyspiel.load_game("hearts"), 0
    for seed in range(deals):
        totals = play_beside_open_spiel(theirs := game.new_initial_state(), seed)
        agreed += [26 - totals[seat] for seat in SEATS] == theirs.returns()
    print(f"OpenSpiel agrees on {agreed} of {deals} deals", flush=True)


def referee(seeds: range, fault: str) -> None:
    right = caught = leaks = 0
    for seed in seeds:
        simulation = sloppy_game(HEARTS, seed, fault)
        capture = list(SnapshotTaker(simulation))
        logs = list(games_in(capture))
        if problem := difference(simulation, logs):
            print(f"  seed {seed}: {problem}")
        right += not problem
        caught += any(set(planted(simulation.games[0])) <= set(reported(log)) for log in logs)
        leaks += bool(leaked_cards(simulation, capture[: len(capture) * (seed % 9 + 1) // 10]))
    found = f", {caught} caught" if fault else ""
    print(f"{fault or 'no fault'}: {right} of {len(seeds)} wholly right{found}, {leaks} leaks", flush=True)


def bot(games: int) -> None:
    result = arena(HEARTS.rules, ["search", "random", "random", "random"], games, playouts=20)
    (low, high), (own, *others) = result.intervals[0], result.scores
    print(
        f"search wins {result.wins[0]:.0%} ({low:.0%} to {high:.0%}) of {games} games,"
        f" with {own:.1f} points against {sum(others) / 3:.1f}",
        flush=True,
    )


def review() -> None:
    log, start = random_log("hearts", 4), time.process_time()
    playouts = review_game(log).playouts
    print(f"a review with {playouts} playouts takes {time.process_time() - start:.0f} s of CPU")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["rules", "referee", "bot", "review"])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=9000)
    asked = parser.parse_args()
    with registered(HEARTS):
        if "rules" in asked.parts:
            rules(5 * asked.games)
        for fault in ("", "revoke") if "referee" in asked.parts else ():
            referee(range(asked.seed, asked.seed + asked.games), fault)
        if "bot" in asked.parts:
            bot(asked.games // 4)
        if "review" in asked.parts:
            review()


if __name__ == "__main__":
    main()
