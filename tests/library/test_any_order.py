"""Simulated evenings, cut into overlapping parts and reduced copies, arrive in any order by any way."""

import os
from random import Random

import pytest

from engine.secrecy import log_for, showable
from tests.simulated.evening import faults_of, play_evening
from tests.simulated.snapshots import capture_of
from tts_bridge.library.anonymous import anonymous, anonymous_capture, has_real_name
from tts_bridge.library.index import Index
from tts_bridge.library.judging import games_in
from tts_bridge.library.replayable import flaw_in

HABITS = (["rematch"], ["rewind", "nameless"], ["another-ending"], ["abandon", "resend"])
SEEDS = range(int(os.environ.get("ANY_ORDER_SEEDS", 4)))


def parts_of(capture, rng):
    cuts = [0, *sorted(rng.sample(range(1, len(capture)), 2)), len(capture)]
    return [capture[max(0, cuts[n] - rng.randint(0, 20)) : cuts[n + 1]] for n in range(3)]


def deliveries(evening, capture, rng):
    """Each is a method of the bridge, and what it gets."""
    parts = parts_of(capture, rng)
    nameless = list(anonymous_capture(rng.choice(parts_of(capture, rng))))
    logs = [showable(log) for some in (capture, rng.choice(parts)) for log in games_in(some, evening.maps)]
    copies = [rng.choice([log, anonymous(log), log_for(None, log)]) for log in logs if not flaw_in(log)]
    found = [(rng.choice(["add", "post"]), some) for some in (*parts, nameless, rng.choice(parts))]
    found += [("add", log) for log in rng.sample(copies, min(2, len(copies)))]
    return found + [("teach", card_map) for card_map in evening.maps]


def knowledge(log):
    """Only a finished game's figures can never shrink: a running one may be rewound."""
    names = sum(map(has_real_name, log.players))
    if log.status != "finished":
        return 0, 0, 0, names
    seen = [move for move in log.moves if not move.uncertain]
    return 1, len(seen), sum("?" not in move.drew for move in seen), names


def without_ids(logs):
    return sorted(log.model_dump_json(exclude={"id"}) for log in logs)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_library_ends_with_the_same_games_and_never_tells_less(bridge, seed):
    rng, game = Random(seed), ("parade", "pushman")[(seed + seed // 4) % 2]
    evening = play_evening(game, seed, HABITS[seed % 4], [rng.choice(faults_of(game))], players=2)
    capture = capture_of(evening)
    steps, known = deliveries(evening, capture, rng), {}
    for way, thing in rng.sample(steps, len(steps)):
        getattr(bridge.recorder if way == "teach" else bridge, way)(thing)
        if rng.random() < 0.4:
            bridge.restart()
        for game_id, before in known.items():
            now = knowledge(Index(bridge.folder).log(game_id)[0])
            assert all(new >= old for new, old in zip(now, before, strict=True)), (way, before, now)
        known |= {log.id: knowledge(log) for log in bridge.logs()}
        assert not any(map(flaw_in, bridge.logs()))
    assert without_ids(bridge.logs()) == without_ids(map(showable, games_in(capture, evening.maps)))
