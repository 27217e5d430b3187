"""The script's side of chores, against a bridge that sends what each test says."""

import pytest

from tests.sim.fake_tts.tables import answering, card, deck, names, ready_save, save_with, start
from tts_bridge.tts.build.bridge_object import bridge_object

TO = [10, 1.25, 5, 180, False]


def table(*objects, save=None):
    tts, bridge = start(*objects, save=save)
    tts.player("White").click("chores")
    tts.wait(1)
    return tts, bridge


def command(tts, bridge, *steps, seconds=0.05, **more):
    """Send it with the next heartbeat, and return once the reply is on its way."""
    sent = {"id": "c1", "run": bridge.last["run"], "seq": bridge.last["seq"], "steps": steps} | more
    bridge.answers = [answering(seconds=seconds, command=sent)]
    while bridge.answers:
        tts.wait(1 / 60)


def one(tts, name):
    (found,) = tts.find(name)
    return found


def events(bridge):
    return [event for snapshot in bridge.snapshots for event in snapshot.get("events", ())]


def test_chores_are_on_at_a_ready_table_and_off_on_a_mod():
    assert start(save=ready_save("parade"))[1].last["settings"]["chores"] is True
    assert start(card("A"))[1].last["settings"]["chores"] is False


def test_the_steps_move_stack_deal_and_report_back():
    tts, bridge = table(deck("ABCD", x=-5), card("E", guid="eeeeee"), card("F", x=4, guid="ffffff"))
    pile = bridge.holding("A")["guid"]
    command(
        tts,
        bridge,
        ["deal", pile, 4, 1, "Red"],
        ["move", pile, 3, 3, TO],
        ["stack", "eeeeee", 1, 0, ["ffffff", False]],
        ["move", "ffffff", 2, 0, [0, 1.25, -8, 0, False]],
    )
    tts.wait(2)
    assert (bridge.holding("A")["hand"], bridge.holding("A")["face_down"]) == ("Red", False)
    assert names(bridge.holding("B")) == ["B", "C"]
    assert [bridge.holding("D")[key] for key in ("x", "z", "face_down")] == [10, 5, False]
    assert (names(bridge.holding("E")), bridge.holding("E")["z"]) == (["E", "F"], -8)
    assert events(bridge) == [{"type": "command", "id": "c1"}]


def test_a_deck_of_two_is_dealt_to_its_last_card():
    tts, bridge = table(deck("AB"))
    pile = bridge.holding("A")["guid"]
    command(tts, bridge, ["deal", pile, 2, 1, "Red"], ["deal", pile, 1, 0, "White"])
    tts.wait(2)
    assert (one(tts, "A").hand, one(tts, "B").hand) == ("Red", "White")


def test_no_hidden_face_shows_outside_a_hand():
    tts, bridge = table(
        deck("ABC"), card("H", z=-20, y=3.5, guid="111111"), card("I", z=-20, y=3.5, guid="222222")
    )
    shown, note = [], tts.on_change

    def watch(obj):
        if (
            obj.cards
            and not obj.face_down
            and not any(zone.covers(obj.x, obj.z) for _, zone in tts.hand_zones)
        ):
            shown.append(obj.names)
        note(obj)

    tts.on_change = watch
    down = [*TO[:4], True]
    steps = ["deal", bridge.holding("A")["guid"], 3, 2, "Red"], ["deal", "222222", 1, 0, "Red"]
    command(tts, bridge, *steps, ["move", "111111", 1, 0, down])
    tts.wait(2)
    assert [one(tts, name).hand for name in "BIH"] == ["Red", "Red", None]
    assert shown == []


@pytest.mark.parametrize(
    "change", ["older snapshot", "earlier run", "moved unseen", "picked up", "switched off"]
)
def test_a_command_for_a_table_that_has_changed_is_not_begun(change):
    tts, bridge = table(card("A", guid="aaaaaa"), card("B", x=4))
    stale = {"older snapshot": {"seq": bridge.last["seq"] - 1}, "earlier run": {"run": "other"}}
    command(tts, bridge, ["move", "aaaaaa", 1, 0, TO], **stale.get(change, {}))
    if change == "moved unseen":
        tts.place(one(tts, "B"), 8, 8)
    elif change == "picked up":
        tts.player("Red").pick_up(one(tts, "B"))
    elif change == "switched off":
        tts.player("White").click("chores")
    tts.wait(3)
    assert (one(tts, "A").x, events(bridge)) == (0, [])


def test_a_command_that_comes_twice_runs_once():
    tts, bridge = table(deck("ABC"), deck("DEF", x=5))
    first = {"seq": bridge.last["seq"]}
    for _ in range(2):
        command(tts, bridge, ["shuffle", bridge.holding("A")["guid"], 3, 0], **first)
        tts.wait(2)
    assert len(events(bridge)) == 1


@pytest.mark.parametrize("obstacle", ["held", "locked", "other size", "unknown action", "switched off"])
def test_a_command_ends_at_the_first_step_that_meets_something_unexpected(obstacle):
    row = [card(str(number), x=3 * number - 30, guid=f"{number:06}") for number in range(20)]
    tts, bridge = table(*row[:18], row[18] | {"Locked": obstacle == "locked"}, row[19])
    steps = [["move", f"{number:06}", 1, 0, [3 * number - 30, 1.2, 5, 0, False]] for number in range(20)]
    steps[18][0:3:2] = [
        "destruct" if obstacle == "unknown action" else "move",
        1 + (obstacle == "other size"),
    ]
    command(tts, bridge, *steps)
    while not one(tts, "0").flight:
        tts.wait(1 / 60)
    if obstacle == "held":
        tts.player("Red").pick_up(one(tts, "18"))
    elif obstacle == "switched off":
        tts.player("White").click("chores")
    tts.wait(2)
    assert [one(tts, name).z for name in ("0", "18", "19")] == [5, 0, 0]


def test_a_bot_gets_its_cards_where_the_mod_has_switched_empty_hands_off():
    save = save_with(deck("ABC"), bridge_object("parade")) | {"Hands": {"DisableUnused": True}}
    tts, bridge = table(save=save)
    tts.leave("Red")
    tts.wait(1)
    command(tts, bridge, ["deal", bridge.holding("A")["guid"], 3, 1, "Red"])
    tts.wait(2)
    assert one(tts, "A").hand == "Red"


def test_a_bot_keeps_its_seat_through_a_save_and_gives_way_to_a_person():
    tts, bridge = start(card("A"), players={"White": "Ann"})
    host = tts.player("White")
    host.click("bots")
    host.answer("Red")
    host.answer("Hard bot")
    tts.load(tts.save())
    tts.wait(2)
    assert bridge.last["players"][1] == {"seat": "Red", "name": "Hard bot", "bot": "hard"}
    assert bridge.last["settings"]["chores"]
    tts.join("Red", "Bo")
    tts.wait(1)
    tts.leave("Red")
    tts.wait(1)
    assert [player["seat"] for player in bridge.last["players"]] == ["White"]


def test_a_question_is_shown_once_to_its_seat_and_withdrawn_with_the_bridge():
    tts, bridge = table(card("H", z=20, y=3.5, guid="111111"))
    how_far = {"id": "q1", "text": "How far?", "options": ["1", "2"]}
    bridge.reply = {"ask": [how_far, {"id": "q2", "text": "Keep", "to": "Red", "count": 1}]}
    tts.wait(3)
    tts.player("White").answer("2")
    tts.player("Red").choose([one(tts, "H")])
    tts.wait(3)
    assert events(bridge) == [
        {"type": "answer", "id": "q1", "choice": 2},
        {"type": "answer", "id": "q2", "guids": ["111111"]},
    ]
    assert not tts.dialogs and not tts.hand_choices
    bridge.reply = {"ask": [{"id": "q3", "text": "Keep", "to": "Red", "count": 1}], "turn": "Red"}
    tts.wait(3)
    assert (list(tts.hand_choices), tts.turn) == (["Red"], "Red")
    tts.send = lambda url, body: None
    tts.wait(3)
    assert (tts.hand_choices, tts.turn) == ({}, None)


def test_a_guest_says_done_or_asks_to_take_back_by_button_key_or_end_turn():
    tts, bridge = table(card("A"))
    bridge.reply = {"turn": "Red"}
    tts.wait(3)
    tts.player("Red").click("undo")
    tts.hotkeys["tts-bridge Done"]("Red")
    tts.player("Red").end_turn()
    tts.wait(1)
    assert events(bridge) == [
        {"type": each, "seat": "Red", "host": False} for each in ("undo", "done", "done")
    ]
    assert tts.turn == "Red"
