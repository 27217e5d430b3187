"""Chores and bots: how many troubled games end right, how soon chores are done, and each level's strength.

Times are by the fake TTS's clock, on which a request takes 0.05 s whatever the bridge computes.
"""

import gc
import json
import shutil
import time
from argparse import ArgumentParser
from collections import Counter
from itertools import pairwise, takewhile
from math import inf
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.script import FRAME_LIMIT, HOOK
from engine.games import GAMES
from engine.review.arena import arena
from tests.sim.chores.games import ChoresGame
from tests.sim.chores.meddling import TroubledGame
from tts_bridge.live.chores.bots import LEVELS, PLAYOUTS
from tts_bridge.sim.chores.people import People
from tts_bridge.sim.fake_tts.clock import FRAMES_A_SECOND
from tts_bridge.sim.fake_tts.lua52 import Lua52
from tts_bridge.sim.fake_tts.table import FALL

TABLES = {"parade": ("ready", "rectangle", "rpg", "hexagon"), "pushman": ("ready", "rectangle", "rpg")}


def troubled_game(seed: int, keep: Path | None = None) -> tuple[str, str]:
    """What was played, and how it ended. One that goes wrong leaves its data folder and story in `keep`."""
    rng, game = Random(seed), list(TABLES)[seed % 2]
    table, players = rng.choice(TABLES[game]), rng.choice(GAMES[game].players)
    bots, options = rng.randrange(players), [each for each in GAMES[game].options if rng.random() < 0.3]
    with TemporaryDirectory() as root, patch("os.fsync"):  # Only the bridge is killed, never its machine.
        played = TroubledGame(Path(root), game, seed, table, players, bots, options)
        if (ending := played.play()) and keep:
            Path(root, "story.txt").write_text("\n".join(played.people.story), encoding="utf-8")
            shutil.rmtree(keep / str(seed), ignore_errors=True)
            shutil.copytree(root, keep / str(seed))
    return f"{game} {table} {players} players {bots} bots {options}", ending or "right"


class TimedPeople(People):
    """After a person's play they note when the table first moves a card, and when it last does."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.starts, self.ends, self._changes, note = [], [], [], self.tts.on_change

        def on_change(obj):
            note(obj)
            self._changes += [self.tts.clock.now] * bool(obj.cards)

        self.tts.on_change = on_change

    def take_turn(self, seat):
        made = len(self.game.moves)
        super().take_turn(seat)
        if len(self.game.moves) == made or self.game.moves[-1][1].verb == "super":
            return
        self.wait(FALL + 2 / FRAMES_A_SECOND)
        rested, self._changes, wait = self.tts.clock.now - 2 / FRAMES_A_SECOND, [], self.spec.chores.wait
        self.wait(3.5 + wait)
        times = [time - rested for time in self._changes]
        self.starts += [time - wait * (time >= wait) for time in times[:1]]
        self.ends += [time - wait * (time >= wait) for time in times[-1:]]


def timing(game: str, table: str) -> None:
    """People alone play, so that every card that moves is a chore. The script's instructions are counted."""
    counters, frames, answers = [], [], []

    def counting_lua(api):
        counters.append((lua := Lua52(api)).execute(HOOK))
        return lua

    class CountedPeople(TimedPeople):
        def deal(self, *arguments):
            counters[-1]()
            self.count()
            return super().deal(*arguments)

        def count(self):
            frames.append(counters[-1]()[0])
            self.tts.clock.later(0, self.count)

    class TimedGame(ChoresGame):
        def send(self, url, body):
            start = time.process_time()
            response = super().send(url, body)
            if json.loads(body).get("steps"):
                answers.append(time.process_time() - start)
            return response

    with TemporaryDirectory() as root:
        played = TimedGame(Path(root), game, 0, table, 4, people=CountedPeople, interpreter=counting_lua)
        ending, people = played.play() or "right", played.people
    print(
        f"{game}, {table}, {len(people.ends)} turns ({ending}): first step {median(people.starts):.2f} s "
        f"(at most {max(people.starts):.2f}), done after {median(people.ends):.2f} s "
        f"(at most {max(people.ends):.2f}), worst frame {max(frames):,}, "
        f"{1000 * mean(answers):.1f} ms of CPU a snapshot",
        flush=True,
    )


def troubled_games(seeds: range, keep: Path | None, minutes: float) -> None:
    endings, start = Counter(), time.monotonic()
    gc.set_threshold(50_000)
    for seed in takewhile(lambda _: time.monotonic() - start < 60 * minutes, seeds):
        played, ending = troubled_game(seed, keep)
        endings[played.split()[0], ending] += 1
        if ending != "right":
            print(f"seed {seed}, {played}: {ending}", flush=True)
    counts = ", ".join(f"{count} {game} {ending}" for (game, ending), count in sorted(endings.items()))
    print(f"Of {endings.total()} simulated games, in {time.process_time():.0f} s of one core: {counts}.")
    print("Target: 99.5% right, and none lost or leaked.")


def timings() -> None:
    for game in TABLES:
        for table in ("ready", "rectangle"):
            timing(game, table)
    print(f"Targets: 0.5 s, 2.5 s beyond a game's own wait, and {FRAME_LIMIT:,} instructions.")


def levels() -> None:
    for game in TABLES:
        for (weaker, low), (stronger, high) in pairwise(LEVELS.items()):
            result = arena(GAMES[game], [high, low], 200, PLAYOUTS)
            least, most = result.intervals[0]
            print(
                f"{game}: {stronger} wins {result.wins[0]:.0%} ({least:.0%} to {most:.0%}) against {weaker}"
            )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=1000)
    parser.add_argument("first_seed", type=int, nargs="?", default=0)
    parser.add_argument("--only", choices=("games", "timing", "levels"))
    parser.add_argument("--keep", type=Path, help="a folder for the captures of the games that go wrong")
    parser.add_argument("--minutes", type=float, default=inf, help="begin no troubled game after so long")
    asked = parser.parse_args()
    if asked.only in (None, "games"):
        troubled_games(range(asked.first_seed, asked.first_seed + asked.games), asked.keep, asked.minutes)
    if asked.only in (None, "timing"):
        timings()
    if asked.only in (None, "levels"):
        levels()


if __name__ == "__main__":
    main()
