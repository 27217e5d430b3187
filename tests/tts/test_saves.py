import json
from math import isnan, nan
from random import Random

import pytest

from tests.sim.fake_tts.tables import PLAYERS, card, deck, hand, save_with, transform, zone
from tts_bridge.sim.fake_tts import FakeTTS
from tts_bridge.tts import saves
from tts_bridge.tts.build.install import install
from tts_bridge.tts.build.inventory import inventory
from tts_bridge.tts.wire.snapshot import SNAPSHOT


def bag(*objects):
    return {"Name": "Custom_Model_Bag", "ContainedObjects": list(objects)}


def test_each_card_counts_once_wherever_it_is_but_not_its_other_states():
    old = {"Name": "DeckCustom", "DeckIDs": [100, 101, 102]}
    two_faced = card("a") | {"States": {"2": card("back")}, "ContainedObjects": []}
    board = {"Name": "Custom_Tile", "ChildObjects": [card("")]}
    found = inventory(save_with(deck(["a", ""]), bag(bag(old), card("b")), two_faced, board))
    assert (found.cards, found.nameless) == (8, 5)


@pytest.mark.parametrize(
    ("where", "more", "held"),
    [
        ({"x": 4, "y": 3.2}, {}, True),
        ({"x": -4, "y": 5.8, "down": True}, {}, True),
        ({"y": 1.0}, {}, False),
        ({"y": 3.2, "z": 21.5}, {}, False),
        ({"y": 3.2, "x": 9}, {}, False),
        ({"y": 30}, {}, False),
        ({"y": 3.2}, {"Hands": False}, False),
        ({"y": 3.2}, {"Locked": True}, False),
    ],
)
def test_a_hand_holds_what_floats_on_its_centre_line(where, more, held):
    assert saves.hand_sizes(save_with(card("a", **{"z": 20} | where) | more)) == ({"Red": 1} if held else {})


def test_hands_of_old_saves_turned_hands_and_second_hands_count():
    zones = [{"Color": "Blue", "Transform": hand("", x, 0, angle=90)["Transform"]} for x in (-30, 30)]
    cards = [card("a", -30, 4, y=3), card("b", 30, -4, y=3), card("c", -26, 0, y=3)]
    assert saves.hand_sizes({"Hands": {"HandTransforms": zones}, "ObjectStates": cards}) == {"Blue": 2}
    assert not saves.hand_sizes({"Hands": {"HandTransforms": zones, "Enable": False}, "ObjectStates": cards})


def test_a_save_as_a_snapshot():
    almost_flat = card("flat", 20) | {"Transform": transform(20) | {"rotZ": 359.9, "scaleX": 2}}
    on_its_head = card("head") | {"Transform": transform() | {"rotX": 180, "posY": "Infinity"}}
    things = (deck(["a", "b"], down=False, url="other"), almost_flat, on_its_head, bag(card("bagged")))
    zones = (zone("ScriptingTrigger", 1, 2, Nickname="deck"), zone("FogOfWarTrigger", 20, 0))
    snapshot = SNAPSHOT.validate_python(saves.snapshot_of(save_with(*things, *zones), "parade"))
    stack, flat, head = snapshot["objects"]
    assert stack["cards"] == [{"id": 101, "name": "b"}, {"id": 100, "name": "a"}]
    assert (flat["face_down"], flat["hidden"], flat["width"], flat["cards"][0]["id"]) == (
        False,
        True,
        4.4,
        200,
    )
    assert (head["face_down"], head["x"]) == (True, None)
    assert [sheet["url"] for sheet in snapshot["sheets"].values()] == ["other", "http://cards.invalid/a.png"]
    assert {each["name"] for each in snapshot["zones"]} == {"deck", "hand:White", "hand:Red"}


def test_the_backlog_is_found_in_a_bag_too_and_the_mark_in_the_file():
    tts = FakeTTS(install(save_with(card("a")), "parade"), PLAYERS)
    tts.wait(1)
    bagged = save_with(bag(*saves.bridge_objects(tts.save())))
    assert [snapshot["seq"] for snapshot in saves.backlog(bagged)] == [1]
    assert saves.MARK.encode() in saves.save_bytes(bagged)


def test_a_written_save_keeps_what_json_does_not_have():
    written = saves.save_bytes({"x": nan, "name": "한\ud83d"})
    assert b"NaN" in written and "한".encode() in written
    assert isnan(json.loads(written)["x"])


def spoiled(value, rng):
    if rng.random() < 0.04:
        return rng.choice([None, True, -1, 10**400, nan, 1e308, "", "Infinity", [], [1], {}, {"1": None}])
    if isinstance(value, dict):
        return {key: spoiled(item, rng) for key, item in value.items()}
    return [spoiled(item, rng) for item in value] if isinstance(value, list) else value


def test_no_odd_field_makes_a_save_unreadable():
    rng = Random(0)
    things = (deck(["a", "b"]), card("c", 0, 20, y=3), bag(card("d")), hand("Blue", 20, 0), {"Name": "Die_6"})
    whole = save_with(*things, zone("ScriptingTrigger", 0, 0, Nickname="deck"), zone("FogOfWarTrigger", 0, 0))
    for _ in range(150):
        save = whole | {"ObjectStates": [spoiled(thing, rng) for thing in whole["ObjectStates"]]}
        assert inventory(install(save, "parade")).cards == inventory(save).cards
        SNAPSHOT.validate_python(saves.snapshot_of(save, "parade"))
