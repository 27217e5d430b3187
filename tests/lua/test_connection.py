"""The queue: nothing is lost whatever the bridge does, and nothing blocks."""

import pytest

from tests.sim.fake_tts.tables import PLAYERS, Listener, answering, card, save_with, start
from tts_bridge.sim.fake_tts import FakeTTS, Response
from tts_bridge.sim.fake_tts.network import nobody
from tts_bridge.tts.build.bridge_object import bridge_object
from tts_bridge.tts.saves import backlog, bridge_objects


def nudge(tts, times=1):
    """Make one snapshot for each time."""
    (lying,) = tts.cards
    for _ in range(times):
        tts.player("Red").move(lying, (lying.x + 1) % 10, 0)
        tts.wait(0.7)


def alone(name="a", bound=None):
    thing = bridge_object("parade")
    if bound:
        thing["LuaScript"] = thing["LuaScript"].replace("BOUND = 3000000", f"BOUND = {bound}")
    tts = FakeTTS(save_with(card(name), thing), PLAYERS)
    tts.wait(1)
    return tts


def numbers(snapshots):
    return [snapshot["seq"] for snapshot in snapshots]


def state_of(tts):
    return bridge_objects(tts.save())[0]["LuaScriptState"]


def test_a_late_bridge_gets_the_backlog_in_order_and_is_told_that_it_is_one():
    tts = alone()
    nudge(tts, 450)
    assert "start tts-bridge" in tts.panel["link"] and "saving the game" in tts.panel["link"]
    kept, tts.send = list(backlog(tts.save())), Listener()
    tts.wait(3)
    assert tts.send.snapshots == kept
    assert numbers(kept) == list(range(1, 452))
    sent = [(len(request.steps), request.behind) for request in tts.send.requests[:4]]
    assert sent == [(0, True), (200, True), (200, True), (51, False)]
    assert tts.panel["link"] == "Recording. The bridge answers."
    assert not list(backlog(tts.save()))


def test_the_backlog_survives_saving_and_loading():
    tts = alone()
    for _ in range(2):
        nudge(tts, 2)
        tts.load(tts.save())
        tts.wait(1)
    tts.send = Listener()
    tts.wait(3)
    assert numbers(tts.send.snapshots) == [1, 2, 3, 1, 2, 3, 1]


def test_a_rewind_resends_nothing_but_exact_copies():
    tts = alone()
    nudge(tts, 2)
    point, tts.send = tts.save(), Listener()
    nudge(tts, 5)
    before = list(tts.send.snapshots)
    tts.load(point)
    tts.wait(1)
    *resent, fresh = tts.send.snapshots[len(before) :]
    assert resent == before[:3]
    assert fresh["run"] != before[0]["run"] and fresh["objects"][0]["x"] == 2


@pytest.mark.parametrize(
    "failure",
    [None, answering(500), Response(503, "busy"), answering(504, seconds=3600), Response(200, "<html>")],
    ids=["no answer", "error", "bare error", "time-out", "another program"],
)
def test_a_failed_batch_is_sent_again(failure):
    tts, bridge = start(card("a"))
    tts.wait(0.7)
    bridge.answers = [failure]
    nudge(tts, 3)
    tts.wait(30)
    assert [number for request in bridge.requests for number in numbers(request.snapshots())] == [
        1,
        2,
        2,
        3,
        4,
    ]


def test_the_reason_for_an_error_is_shown():
    tts, bridge = start(card("a"))
    bridge.answers = [answering(507, status="The disk is full.")] * 3
    nudge(tts, 2)
    assert tts.panel["status"] == "The disk is full."
    assert "cannot take the record" in tts.panel["link"]


def test_a_refused_batch_is_set_aside_and_blocks_nothing():
    tts, bridge = start(card("a"))
    tts.wait(0.7)
    bridge.answers = [answering(400)]
    nudge(tts, 4)
    assert numbers(bridge.snapshots) == [1, 3, 4, 5]
    assert "refused" in tts.panel["link"]
    tts.load(tts.save())
    tts.wait(3)
    assert numbers(bridge.snapshots) == [1, 3, 4, 5, 1]
    assert numbers(backlog(tts.save())) == [2]
    assert bridge.requests[-1].refused == 1


@pytest.mark.parametrize("answer", [Response(200, "{}"), Response(404, "no"), Response(500, "")])
def test_another_program_on_the_port_never_gets_the_cards(answer):
    tts, bodies = alone("secret"), []
    tts.send = lambda url, body: bodies.append(body) or answer
    nudge(tts, 10)
    assert bodies and b"secret" not in b"".join(bodies)
    assert len(list(backlog(tts.save()))) == 11


def test_a_bridge_that_lacks_the_table_gets_it_again():
    tts, bridge = start(card("a"))
    bridge.answers = [answering(resync=True)]
    tts.wait(3)
    assert numbers(bridge.snapshots) == [1, 2]


def test_the_backlog_keeps_its_bound_by_dropping_the_oldest_and_says_so():
    tts, warnings = alone("x" * 20_000, bound=500_000), set()
    for _ in range(30):
        tts.load(tts.save())  # Each run begins with the whole table.
        tts.wait(1)
        warnings.add(tts.panel["link"].split("record is ")[-1][:4])
        assert len(state_of(tts)) < 500_000
    assert {"82% ", "full"} <= warnings
    kept = list(backlog(tts.save()))
    assert 20 < len(kept) < 25 and kept[-1]["time"] > tts.clock.now - 1
    tts.send = Listener()
    tts.wait(6)
    assert tts.send.snapshots == kept
    assert "oldest games are lost" in tts.panel["link"]


def test_a_move_costs_the_backlog_little():
    tts, _ = start(*(card(f"card {index}", 3 * index, number=100 + index) for index in range(60)))
    tts.send = nobody
    sizes = []
    for lying in tts.cards[:12]:
        tts.player("Red").move(lying, lying.x, 5)
        tts.wait(0.7)
        sizes.append(len(state_of(tts)))
    assert 0 < sizes[-1] - sizes[1] < 10 * 120


@pytest.mark.parametrize(
    "state", ["junk", "[]", '{"table":5,"settings":1,"game":"gone","refused":-3}', "\n\n"]
)
def test_a_damaged_state_starts_afresh(state):
    _, bridge = start(save=save_with(card("a"), bridge_object("parade") | {"LuaScriptState": state}))
    assert bridge.last["game"] == "parade" and bridge.holding("a")


def test_a_second_object_stands_by_until_the_first_is_gone():
    tts, bridge = start(card("a"))
    second = tts.add(bridge_object("parade"))
    nudge(tts, 2)
    save = tts.save()
    tts.load(save | {"ObjectStates": save["ObjectStates"][::-1]})
    tts.wait(6)
    assert len({snapshot["table"] for snapshot in bridge.snapshots}) == 1
    assert "Delete this one" in tts.panel["link"]
    tts.destroy(next(thing for thing in tts.scripts if thing.guid != second.guid))
    tts.wait(6)
    assert len({snapshot["table"] for snapshot in bridge.snapshots}) == 2
