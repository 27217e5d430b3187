"""The demo: simulated players on a ready table, through the real script, real HTTP and the real bridge."""

import time
from random import Random

from engine.games import spec_of
from engine.log import GameLog
from engine.message import Problem, say
from tts_bridge.live import Recorder
from tts_bridge.sim.driver import TableDriver
from tts_bridge.sim.fake_tts import FakeTTS, post
from tts_bridge.sim.simulation import Simulation, possible_faults, simulate
from tts_bridge.tts.build.tables import ready_table
from tts_bridge.web.server import answering

_HABITS = ("setup", "carry", "in-flight", "slip")


def demo_simulation(game: str, seed: int) -> Simulation:
    """A game with slips that are mended, and one violation."""
    spec = spec_of(game)
    faults = possible_faults(spec.rules)
    return simulate(spec, seed, _HABITS, Random(seed).sample(faults, min(1, len(faults))))


def run_demo(simulation: Simulation, recorder: Recorder) -> GameLog:
    """Return the game's log. The hints that one seat alone gets are passed on to the recorder's listeners."""
    logs: list[GameLog] = []
    recorder.on_log.append(logs.append)
    start = time.time() - sum(group.seconds for group in simulation.groups)
    save = ready_table(simulation.game, recorder.folder.root)
    tts = FakeTTS(save, simulation.names, post, seed=time.time_ns(), start=start)
    with answering(recorder) as address:
        heard = 0
        for _ in TableDriver(simulation, tts, int(address.rpartition(":")[2])).play():
            for said in tts.chat[heard:]:
                if said.to:
                    recorder.warn(say("demo-hint", seat=said.to, text=said.text))
            heard = len(tts.chat)
    if not logs:
        raise Problem(say("demo-not-recorded", folder=str(recorder.folder.root)))
    return logs[-1]
