"""What the script exports, and when."""

from math import inf, nan
from random import Random

import pytest

from tests.sim.fake_tts.tables import card, deck, hand, names, ready_save, save_with, sheet, start, zone
from tts_bridge.library.files.schemas import errors
from tts_bridge.tts.build.bridge_object import bridge_object
from tts_bridge.tts.saves import snapshot_of

ABC = ["a", "b", "c"]


def pictured(snapshot):
    """The cards, by where they lie, their picture and their slot. That is what must not depend on keys."""

    def face(each):
        key, slot = divmod(each["id"], 100)
        return each["name"], snapshot["sheets"].get(str(key), {}).get("url", ""), slot

    return sorted(
        (
            thing["guid"],
            round(thing["x"]),
            thing["face_down"],
            thing.get("hand") or "",
            *map(face, thing["cards"]),
        )
        for thing in snapshot["objects"]
    )


def test_the_first_snapshot_is_the_whole_table_and_meets_the_schema():
    row = zone("ScriptingTrigger", 1, 2, (30, 4, 5), angle=180, Nickname="parade")
    lying = card("Red 5", -2.5, 3, number=105, guid="c135ac", size=(1.5, 1, 1.5))
    _, bridge = start(lying, row, zone("ScriptingTrigger", 9, 9), {"Name": "Die_6"})
    (snapshot,) = bridge.snapshots
    assert not list(errors("snapshot", snapshot))
    assert (snapshot["seq"], snapshot["game"], snapshot["script"]) == (1, "parade", 2)
    where = {"guid": "c135ac", "x": -2.5, "y": 1, "z": 3, "face_down": False, "width": 3.3, "depth": 4.62}
    assert snapshot["objects"] == [where | {"cards": [{"id": 105, "name": "Red 5"}]}]
    assert snapshot["zones"][0] == {"name": "parade", "x": 1, "z": 2, "width": 30, "depth": 5, "angle": 180}
    assert [each["name"] for each in snapshot["zones"][1:]] == ["hand:White", "hand:Red"]
    assert snapshot["sheets"] == {
        "1": {"url": "http://cards.invalid/a.png", "columns": 10, "rows": 7, "back": "back"}
    }


def test_a_quiet_table_sends_only_heartbeats():
    tts, bridge = start(deck(ABC))
    tts.wait(60)
    assert len(bridge.snapshots) == 1
    assert 29 <= len(bridge.requests) <= 33


@pytest.mark.parametrize(("down", "top_down"), [(True, ABC), (False, ABC[::-1])])
def test_a_stack_is_listed_from_its_physical_top(down, top_down):
    _, bridge = start(deck(ABC, down=down))
    assert names(bridge.holding("a")) == top_down


def test_a_carried_card_is_reported_once_and_then_where_it_lands():
    tts, bridge = start(card("a"))
    red, (lying,) = tts.player("Red"), tts.cards
    red.pick_up(lying)
    for x in range(8):
        red.carry(lying, x, 0)
        tts.wait(1)
    red.drop(lying, 9, 4)
    tts.wait(1)
    _, (held,), (landed,) = (snapshot["objects"] for snapshot in bridge.snapshots)
    assert held["held_by"] == "Red"
    assert (landed["x"], landed["z"], landed["moved_by"], landed.get("held_by")) == (9, 4, "Red", None)


def test_a_card_on_its_way_to_a_hand_is_first_seen_in_it():
    tts, bridge = start(deck(ABC))
    tts.player("Red").draw(tts.cards[0])
    tts.wait(3)
    assert len(bridge.snapshots) == 2
    assert bridge.holding("a")["hand"] == "Red"


def test_a_flip_that_comes_later_is_seen():
    tts, bridge = start(card("a", down=True))
    tts.player("Red").flip(tts.cards[0])
    tts.wait(0.5)
    assert (bridge.holding("a")["face_down"], bridge.holding("a")["moved_by"]) == (False, "Red")


def test_the_poll_catches_what_fires_no_event():
    tts, bridge = start(card("a"), zone("ScriptingTrigger", 0, 0, Nickname="old"))
    tts.place(tts.cards[0], 5, 5)
    for thing, name in zip(tts.objects[2:4], ("renamed", "parade"), strict=True):
        thing.data["Nickname"] = name
        tts.on_change(thing)
    tts.wait(3)
    assert bridge.holding("renamed")["x"] == 5
    assert bridge.last["zones"][0]["name"] == "parade"


def test_a_card_that_never_rests_delays_nobody_for_long():
    tts, bridge = start(card("falling"), card("b", 5))
    falling, other = tts.cards
    tts.fly(falling, (0, -9000, 0), 600, lambda: None)
    tts.wait(4)
    assert bridge.holding("falling")["moving"]
    tts.wait(10)
    before = len(bridge.snapshots)
    tts.wait(30)
    tts.player("Red").move(other, 9, 0)
    tts.wait(0.7)
    assert len(bridge.snapshots) == before + 1
    assert bridge.holding("b")["x"] == 9


def test_a_deck_that_shrinks_to_one_card_loses_none():
    tts, bridge = start(deck(ABC))
    for left in (["b", "c"], ["c"]):
        tts.player("White").draw(tts.find("c")[0])
        tts.wait(1.5)
        assert names(bridge.holding("c")) == left
    assert len({thing["guid"] for thing in bridge.last["objects"]}) == 3


def test_cards_that_share_a_guid_and_decks_that_share_a_sheet_number_stay_apart():
    tts, bridge = start(deck(["", "", ""], url="first"), deck(["", "", ""], x=9, url="second"))
    whole = sorted(face for thing in pictured(bridge.last) for face in thing[4:])
    assert len(set(whole)) == 6
    red = tts.player("Red")
    red.draw(red.group(tts.cards), 4)
    tts.wait(2)
    assert sorted(face for thing in pictured(bridge.last) for face in thing[4:]) == whole


def test_odd_cards_are_all_exported():
    stale = card("stale", 3, number=17605) | {"CustomDeck": {"9": sheet("own")}}
    built_in = {"Name": "Card", "CardID": 0, "Transform": {"posX": 6}}
    old = {"Name": "DeckCustom", "DeckIDs": [200, 201], "CustomDeck": {"2": sheet("old")}}
    tts, bridge = start(stale, built_in, old)
    faces = sorted(face for thing in pictured(bridge.last) for face in thing[4:])
    assert faces == [("", "", 0), ("", "old", 0), ("", "old", 1), ("stale", "own", 5)]
    assert pictured(bridge.last) == pictured(snapshot_of(tts.save(), "parade"))


@pytest.mark.parametrize("nowhere", [nan, inf, -1e30])
def test_what_has_left_the_world_has_no_position(nowhere):
    tts, bridge = start(card("a"), zone("ScriptingTrigger", nan, 0, Nickname="deck"))
    tts.place(tts.cards[0], nowhere, 0)
    tts.wait(20)
    assert [snapshot["objects"][0]["x"] for snapshot in bridge.snapshots] == [0, None]
    assert len(bridge.last["zones"]) == 2


def test_hidden_zones_and_second_hands_are_told():
    fog = zone("FogOfWarTrigger", 20, 0)
    _, bridge = start(card("a", 20), card("b"), card("c", 30, 20, y=3.5), fog, hand("Red", 30, 20))
    assert [bridge.holding(name).get("hidden") for name in "ab"] == [True, None]
    assert bridge.holding("c")["hand"] == "Red"
    assert [each["x"] for each in bridge.last["zones"] if each["name"] == "hand:Red"] == [0]


def test_any_name_arrives_whole_in_an_ascii_body():
    name = "".join(map(chr, range(0xAC00, 0xD7A4))) + "'\"\\ ]] [b] %s \n\0\x7f é 😀"
    _, bridge = start(card(name), players={"White": name})
    assert bridge.last["players"][0]["name"] == name
    assert names(bridge.last["objects"][0]) == [name]
    assert bridge.body.isascii()


def test_a_player_is_followed_through_a_rename_without_the_steam_id():
    tts, bridge = start()
    (_, before), steam_id = bridge.last["players"], tts.people["Red"].steam_id
    tts.leave("Red")
    tts.wait(0.5)
    assert len(bridge.last["players"]) == 1
    tts.join("Red", "new name", account="토끼")
    tts.wait(0.5)
    assert bridge.last["players"][1] == before | {"name": "new name"}
    assert before["id"] != bridge.last["players"][0]["id"]
    assert steam_id not in str(bridge.snapshots)


def test_the_table_keeps_its_name_and_each_load_is_a_new_run():
    tts, bridge = start()
    tts.load(tts.save())
    tts.wait(1)
    tts.load(save_with(bridge_object("parade")))
    tts.wait(1)
    first, loaded, other = bridge.snapshots
    assert first["table"] == loaded["table"] != other["table"]
    assert len({first["run"], loaded["run"], other["run"]}) == 3
    assert loaded["seq"] == 1


@pytest.mark.parametrize("seed", range(4))
def test_no_snapshot_of_hasty_play_loses_or_doubles_a_card(seed):
    rng = Random(seed)
    tts, bridge = start(save=ready_save("pushman"), players={"Red": "a", "Blue": "b"})
    everything = sorted(name for thing in tts.cards for name in thing.names)
    for _ in range(120):
        player, thing = tts.player(rng.choice(["Red", "Blue"])), rng.choice(tts.cards)
        x, z = 3 * rng.randrange(4), 4 * rng.randrange(3)
        match rng.randrange(6):
            case 0:
                player.draw(thing, rng.randint(1, 3))
            case 1:
                player.flip(thing)
            case 2:
                player.shuffle(thing)
            case 3:
                player.drop(player.cut(thing, rng.randint(1, 9)), x, z)
            case _:
                player.move(thing, x, z)
        tts.wait(rng.choice([0, 0.02, 0.15, 0.6]))
    tts.wait(4)
    assert len(bridge.snapshots) > 10
    for snapshot in bridge.snapshots:
        assert sorted(name for thing in snapshot["objects"] for name in names(thing)) == everything
    assert pictured(bridge.last) == pictured(snapshot_of(tts.save(), "pushman"))


@pytest.mark.parametrize("call", ["ObjectApi.getObjects", "PlayerApi.getHandObjects"])
def test_hands_and_hidden_zones_are_told_though_tts_fails_to_list_their_cards(call):
    tts, bridge = start(card("a", 20), card("b"), card("c", 0, 20, y=3.5), zone("FogOfWarTrigger", 20, 0))
    tts.failing.add(call)
    tts.player("Red").move(tts.find("b")[0], 5, 0)
    tts.wait(6)
    assert bridge.holding("b")["x"] == 5
    assert [bridge.holding(name).get("hidden") for name in "ab"] == [True, None]
    assert bridge.holding("c")["hand"] == "Red"
    assert [line.endswith(f"{call} failed") for line in tts.printed] == [True]


@pytest.mark.parametrize(
    "call",
    [
        "ObjectApi.getData",
        "ObjectApi.getBoundsNormalized",
        "GlobalApi.getObjects",
        "PlayerManagerApi.getPlayers",
    ],
)
def test_the_recording_goes_on_after_a_call_has_failed_for_a_while(call):
    tts, bridge = start(deck(ABC))
    tts.failing.add(call)
    tts.player("Red").draw(tts.cards[0])
    tts.wait(6)
    tts.failing.clear()
    tts.wait(8)
    assert pictured(bridge.last) == pictured(snapshot_of(tts.save(), "parade"))


def test_a_deleted_object_falls_silent():
    tts, bridge = start(card("a"))
    tts.player("Red").flip(tts.cards[0])
    tts.destroy(*tts.scripts)
    requests = len(bridge.requests)
    tts.wait(30)
    assert len(bridge.requests) == requests
