"""The demo: bots play one game on a ready table, through the real script, real HTTP and the real bridge."""

import time
from random import Random

from engine.log import GameLog
from engine.message import Problem, say
from tts_bridge.live import Recorder
from tts_bridge.sim.simulation import Evening, faults_of, write_evening
from tts_bridge.sim.fake_tts import FakeTTS, post
from tts_bridge.sim.players.planner import LATE_MEND
from tts_bridge.sim.driver import Stage
from tts_bridge.tts.build.tables import ready_table
from tts_bridge.web.server import answering

_HABITS = ("ready-table", "setup", "carry", "in-flight", "slip")


def demo_evening(game: str, seed: int) -> Evening:
    """A game with slips that are mended, and one violation."""
    rules = [rule for rule in faults_of(game) if rule != LATE_MEND]
    return write_evening(game, seed, _HABITS, [Random(seed).choice(rules)])


def perform(evening: Evening, recorder: Recorder) -> GameLog:
    """Return the game's log. The hints that a bot alone gets are passed on to whoever hears the recorder."""
    logs: list[GameLog] = []
    recorder.on_log.append(logs.append)
    start = time.time() - sum(beat.seconds for beat in evening.beats)
    save = ready_table(evening.game, recorder.folder.root)
    table = FakeTTS(save, evening.props.names, post, seed=time.time_ns(), start=start)
    with answering(recorder) as address:
        heard = 0
        for _ in Stage(evening, table, int(address.rpartition(":")[2])).beats():
            for said in table.chat[heard:]:
                if said.to:
                    recorder.warn(say("demo-hint", seat=said.to, text=said.text))
            heard = len(table.chat)
    if not logs:
        raise Problem(say("demo-not-recorded", folder=str(recorder.folder.root)))
    return logs[-1]
