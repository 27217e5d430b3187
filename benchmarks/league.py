"""Whether the ratings put simulated bots of known strengths in the right order."""

from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.games import GAMES
from tests.club import records
from tests.league import play_league
from tts_bridge.library.folder import DataFolder

CARELESSNESS = {f"{share:.0%} random": share for share in (0, 1 / 3, 2 / 3, 1)}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--leagues", type=int, default=10)
    parser.add_argument("--games", type=int, default=150)
    parser.add_argument("--seed", type=int, default=100)
    asked = parser.parse_args()
    for game in GAMES:
        right = 0
        for seed in range(asked.seed, asked.seed + asked.leagues):
            with TemporaryDirectory() as root:
                play_league(folder := DataFolder(Path(root)), game, CARELESSNESS, asked.games, seed)
                ratings = {record.player.name: record.rating for record in records(folder, simulated=True)}
            right += list(ratings) == list(CARELESSNESS)
            print(f"{game}, seed {seed}: {ratings}", flush=True)
        print(f"{game}: {right} of {asked.leagues} leagues of {asked.games} games are wholly in order")


if __name__ == "__main__":
    main()
