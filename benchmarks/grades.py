"""Calibrate the review's grades, and measure how far two seeds agree on them.

Greedy bots play each game with each number of players, and every game is reviewed with two seeds.
An inaccuracy is meant to be the loss that a quarter of their moves exceed. The one argument is how
many games to play for each line.
"""

import sys
from collections import Counter
from statistics import quantiles

from benchmarks.games import bot_log
from engine.games import GAMES
from engine.review.grading import inaccuracy
from engine.review.reviewer import review

SEVERITY = {"inaccuracy": 1, "mistake": 2, "blunder": 3}


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 6
    marked_in_all = agreed_in_all = 0
    for game in GAMES.values():
        for players in game.players:
            pairs = [
                pair
                for log in (bot_log(game, players, seed) for seed in range(count))
                for pair in zip(review(log, seed=1).moves, review(log, seed=2).moves, strict=True)
                if pair[0].grade
            ]
            quartile = quantiles(decision.loss for pair in pairs for decision in pair)[-1]
            grades = Counter(decision.grade for pair in pairs for decision in pair)
            shares = ", ".join(f"{name} {grades[name] / grades.total():.1%}" for name in SEVERITY)
            severities = [[SEVERITY.get(decision.grade, 0) for decision in pair] for pair in pairs]
            gaps = [abs(one - other) for one, other in severities if max(one, other) >= SEVERITY["mistake"]]
            agreed = sum(gap <= 1 for gap in gaps)
            marked_in_all, agreed_in_all = marked_in_all + len(gaps), agreed_in_all + agreed
            print(
                f"{game.id} for {players}: {len(pairs)} moves, upper quartile of loss {quartile:.3f}"
                f" (set: {inaccuracy(game, players)}); {shares}; seeds agree on {agreed} of {len(gaps)}",
                flush=True,
            )
    print(f"Mistakes and blunders within one grade in the other review: {agreed_in_all} of {marked_in_all}")


if __name__ == "__main__":
    main()
