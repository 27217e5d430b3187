"""What the script records besides cards when the game is `any`, and its panel then."""

from random import Random

import pytest

from benchmarks.script import FRAME_LIMIT, Meter
from tests.sim.fake_tts.tables import bag_of, card, deck, names, piece, save_with, start, zone
from tts_bridge.library.files.schemas import errors
from tts_bridge.tts.build.bridge_object import bridge_object
from tts_bridge.tts.build.install import install


def of_type(tts, kind):
    return next(obj for obj in tts.objects if obj.type == kind)


def markers(bridge):
    return {marker.get("name", marker["kind"]): marker for marker in bridge.last.get("markers", ())}


def test_pieces_are_markers_and_scenery_is_left_out():
    red = {"r": 1, "g": 0, "b": 0.5}
    pieces = (
        piece("Die_6", 3, 4),
        piece("Counter", Locked=True, Counter={"value": -12}),
        piece("Chip_100"),
        piece("Custom_Token", Nickname='왕 "K"', ColorDiffuse=red),
    )
    scenery = (piece("Custom_Model", Locked=True), piece("Custom_Board"), piece("Infinite_Bag"))
    _, bridge = start(card("a"), *pieces, *scenery, game="any")
    found = markers(bridge)
    assert not errors("snapshot", bridge.last)
    assert [marker["kind"] for marker in map(found.get, ("die", "counter", "chip", '왕 "K"'))] == [
        "die", "counter", "chip", "token",
    ]  # fmt: skip
    assert len(bridge.last["markers"]) == 4
    assert (found["die"]["x"], found["die"]["z"], found["die"]["value"]) == (3, 4, "1")
    assert (found["counter"]["value"], found['왕 "K"']["colour"]) == ("-12", "#ff0080")


def test_a_roll_a_counter_and_a_hidden_die_are_told():
    tts, bridge = start(piece("Die_6"), piece("Counter", 5), zone("FogOfWarTrigger", 30, 0), game="any")
    red, die = tts.player("Red"), of_type(tts, "Dice")
    while die.value == 1:
        red.roll(die)
    red.set_counter(of_type(tts, "Counter"), 7)
    tts.wait(2)
    assert (markers(bridge)["die"]["value"], markers(bridge)["die"]["moved_by"]) == (str(die.value), "Red")
    assert markers(bridge)["counter"]["value"] == "7"
    red.move(die, 30, 0)
    tts.wait(2)
    assert markers(bridge)["die"]["hidden"]


def test_a_bag_lists_the_cards_in_it_at_any_depth():
    inner = bag_of(deck(["b", "c"]), piece("Die_6"))
    tts, bridge = start(bag_of(card("a"), inner, name="Box"), card("d", 9), game="any")
    box = bridge.holding("a")
    assert (box["bag"], box["hidden"], box["name"], names(box)) == (True, True, "Box", ["c", "b", "a"])
    red = tts.player("Red")
    red.put_in_bag(tts.find("d")[0], of_type(tts, "Bag"))
    red.drop(red.take_from_bag(of_type(tts, "Bag"), 0), 5, 5)
    tts.wait(2)
    assert sorted(map(names, bridge.last["objects"])) == [["a"], ["d", "c", "b"]]


def test_a_game_with_rules_records_cards_alone():
    tts, bridge = start(card("a"), bag_of(card("b")), piece("Die_6"), game="any")
    tts.player("White").click("game")
    tts.player("White").answer("Parade")
    tts.wait(2)
    assert "markers" not in bridge.last and list(map(names, bridge.last["objects"])) == [["a"]]


def test_a_nameless_card_brings_the_beginning_of_its_description():
    long = "x" * 79 + "😀 and more"
    _, bridge = start(card("") | {"Description": long}, card("named", 5) | {"Description": "no"}, game="any")
    assert bridge.holding("")["cards"] == [{"id": 100, "name": "", "description": "x" * 79}]
    assert bridge.holding("named")["cards"] == [{"id": 100, "name": "named"}]


def test_the_game_takes_the_mods_name_or_else_the_one_that_tts_shows():
    mod = save_with() | {"SaveName": "[b]Tichu[/b] (tts-bridge)", "GameMode": "Shown"}
    assert start(save=install(mod, "any"))[1].last["title"] == "Tichu"
    assert start(save=mod | {"ObjectStates": [bridge_object("any")]})[1].last["title"] == "Shown"


def test_the_panel_offers_any_game_and_then_only_what_needs_no_rules():
    tts, bridge = start()
    host = tts.player("White")
    host.click("game")
    host.answer("Any game")
    tts.wait(1)
    assert set(tts.panel) == {"link", "status", "game", "bookmark", "end", "void", "language", "port"}
    host.click("end")
    host.answer()
    tts.wait(1)
    assert (bridge.last["game"], bridge.last["events"]) == ("any", [{"type": "end"}])


@pytest.mark.parametrize(
    ("limit", "told"),
    [("MOST_MARKERS = 500", "more than 3 loose pieces"), ("MOST_IN_BAGS = 10000", "3 cards or more")],
)
def test_past_a_limit_the_panel_says_so_and_the_cards_on_the_table_are_recorded(limit, told):
    ours = bridge_object("any")
    ours["LuaScript"] = ours["LuaScript"].replace(limit, f"{limit.split()[0]} = 3")
    dice = [piece("Die_6", x) for x in range(5)]
    tts, bridge = start(save=save_with(*dice, bag_of(deck(list("abcde"))), deck(list("vwxyz"), 9), ours))
    assert told in tts.panel["link"]
    assert names(bridge.holding("v")) == list("vwxyz")
    assert 3 in (len(bridge.last["markers"]), len(bridge.holding("a")["cards"]))


def test_a_look_that_takes_many_frames_neither_loses_nor_doubles_a_card():
    rng, everything = Random(0), [f"{number:02}" for number in range(30)]
    dice = [piece("Die_6", x, 40) for x in range(250)]
    tts, bridge = start(deck(everything), bag_of(x=20), *dice, game="any")
    host = tts.player("White")
    for _ in range(60):
        stack, bag = rng.choice(tts.cards or [None]), of_type(tts, "Bag")
        if not stack or (bag.contents and rng.random() < 0.2):
            host.drop(host.take_from_bag(bag), 0, 0)
        elif rng.random() < 0.2:
            host.put_in_bag(stack, bag)
        else:
            host.drop(host.cut(stack, rng.randint(1, 5)), 3 * rng.randrange(3), 0)
        tts.wait(rng.choice([0.05, 0.2, 0.35, 0.9]))
    assert len(bridge.snapshots) > 10
    for snapshot in bridge.snapshots:
        assert sorted(name for obj in snapshot["objects"] for name in names(obj)) == everything


def test_loading_a_big_table_keeps_to_the_budget_of_each_frame():
    pieces = [piece("Custom_Token", x, 40, Nickname=f"말 {x}") for x in range(100)]
    cards = bag_of(deck([f"카드 {number}" for number in range(300)]))
    meter = Meter(save_with(cards, *pieces, bridge_object("any")), ["White"])
    assert meter.measure(1.5).worst_frame <= FRAME_LIMIT
    assert len(meter.bridge.last["markers"]) == 100
