"""The demo with chores: through the real script, real HTTP and the real bridge."""

import time
from random import Random

from engine.game import wrong_player_count
from engine.games import spec_of
from engine.log import GameLog
from engine.message import Problem, say
from tts_bridge.live import Recorder
from tts_bridge.sim.chores.people import People, WatchedThinker
from tts_bridge.sim.chores.tables import RECTANGLE, chores_table, seat_bots
from tts_bridge.sim.fake_tts import FakeTTS, post
from tts_bridge.web.server import answering

_NAMES = ("Alice", "토끼", "Dodo", "모자 장수", "Cheshire", "Humpty", "Dinah", "Bill")
_USUAL_PLAYERS = 3
_LENGTH = 600
"""Seconds, which is more than a game takes by the simulated clock. It begins so long ago."""


def run_chores_demo(
    game: str, seed: int, bots: int, own_mod: bool, recorder: Recorder, thinker: WatchedThinker
) -> GameLog:
    """The recorder's bots think with `thinker`. Where they fill every seat, the host only watches."""
    spec, rng = spec_of(game), Random(seed)
    allowed = spec.rules.players
    if bots > allowed[-1]:
        raise Problem(wrong_player_count(spec.rules, bots))
    players = min(max(bots + 1, _USUAL_PLAYERS, allowed[0]), allowed[-1])
    chairs = list(RECTANGLE if own_mod else spec.table().seats)
    seats = sorted(rng.sample(chairs, players), key=chairs.index)
    names = dict(zip(seats[: players - bots], _NAMES, strict=False)) or {"Black": _NAMES[0]}
    logs: list[GameLog] = []
    recorder.on_log.append(logs.append)
    with answering(recorder) as address:
        port, hands = int(address.rpartition(":")[2]), RECTANGLE if own_mod else None
        save = chores_table(spec.rules, recorder.folder.root, port, hands, [], deals=not own_mod)
        tts = FakeTTS(save, names, post, seed=seed, start=time.time() - _LENGTH)
        tts.wait(2)
        seat_bots(tts, next(iter(names)), dict.fromkeys(seats[players - bots :], 1))
        people = People(spec, tts, thinker, rng)
        if people.deal(seats, []) and people.play():
            people.wait(10)
    if not logs or logs[-1].status != "finished":
        raise Problem(say("demo-not-finished", folder=str(recorder.folder.root)))
    return logs[-1]
