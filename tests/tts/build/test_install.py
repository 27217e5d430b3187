import json
from math import hypot, nan

import pytest

from tests.sim.fake_tts.tables import PLAYERS, card, deck, hand, names, ready_save, save_with, start
from tts_bridge.sim.fake_tts import FakeTTS
from tts_bridge.tts.build.bridge_object import BuildOptions, Installed, bridge_object, installed
from tts_bridge.tts.build.install import install
from tts_bridge.tts.saves import backlog, bridge_objects
from tts_bridge.tts.wire import PORT
from tts_bridge.tts.wire.changes import SCRIPT


@pytest.fixture
def mod(tmp_path):
    path = tmp_path / "내 모드 1.json"
    theirs = {
        "Name": "Die_6",
        "GUID": bridge_object("parade")["GUID"],
        "Transform": {"posX": nan},
        "Odd": [1.0],
    }
    save = save_with(deck(["a", ""]), card("b", 0, 20, y=3), theirs) | {"LuaScript": "print('한')", "New": {}}
    path.write_text(json.dumps(save, indent=2), encoding="utf-8-sig", newline="\r\n")
    return path


def read(path):
    return json.loads(path.read_text(encoding="utf-8-sig"), parse_constant=str)


def test_install_adds_one_working_object_and_changes_nothing_else(cli, mod):
    before, output = mod.read_bytes(), mod.with_name("copy.json")
    assert cli("install", mod, "--game", "pushman", "--output", output, "--port", 4000).status == 0
    *theirs, ours = read(output)["ObjectStates"]
    assert json.dumps(read(output) | {"ObjectStates": theirs}) == json.dumps(read(mod))
    assert mod.read_bytes() == before
    assert ours["GUID"] not in [thing.get("GUID") for thing in theirs]
    assert ours["LuaScriptState"] == ""
    _, bridge = start(save=read(output))
    assert (bridge.last["game"], names(bridge.holding("a"))) == ("pushman", ["a", ""])
    assert ":4000/" in bridge.url


def test_install_overwrites_nothing(cli, mod):
    output = mod.with_name("copy.json")
    statuses = [
        cli("install", mod, "--game", game, "--output", output).status for game in ("parade", "parade")
    ]
    assert statuses == [0, 0]
    for existing in (mod, output):
        before, result = existing.read_bytes(), cli("install", mod, "--game", "pushman", "--output", existing)
        assert (result.status, existing.read_bytes()) == (2, before)
        assert existing.name in result.err and "exists already" in result.err


def test_bad_input_gets_a_message_and_writes_nothing(cli, mod):
    output, newer = mod.with_name("copy.json"), mod.with_name("newer.json")
    newer.write_text(
        json.dumps(install(read(mod), "parade")).replace(rf"\"script\":{SCRIPT}", r"\"script\":99"), "utf-8"
    )
    cases = [(mod, "chess", "chess"), (mod.with_name("none"), "parade", "none"), (newer, "parade", "Update")]
    for save, game, cause in cases:
        result = cli("install", save, "--game", game, "--output", output)
        assert result.status == 2 and cause in result.err
    assert not output.exists()


def test_an_upgrade_keeps_the_table_its_backlog_and_its_deal_button():
    tts = FakeTTS(ready_save("parade"), PLAYERS)
    tts.wait(1)
    tts.player("White").click("option:two_player_margin")
    tts.wait(1)
    old = tts.save()
    (thing,) = bridge_objects(old)
    thing["LuaScript"] = thing["LuaScript"].partition("\n")[0] + "\nerror('an older script')"
    new = install(old, "parade", port=4000)
    assert installed(old) == [Installed(SCRIPT, "parade", PORT, {"two_player_margin": True})]
    assert installed(new) == [Installed(SCRIPT, "parade", 4000, {"two_player_margin": True})]
    tts, bridge = start(save=new)
    assert bridge.snapshots[:2] == list(backlog(old))
    assert bridge.last["table"] == bridge.snapshots[0]["table"]
    assert "deal" in tts.panel
    assert start(save=install(old, "pushman"))[1].last["game"] == "pushman"


def test_the_object_lands_clear_of_the_cards_and_inside_the_hands():
    seats = [hand("Blue", -30, 0), hand("Green", 30, 0)]
    cards = [card("a", x, z) for x in range(-20, 21, 4) for z in range(-16, 1, 4)]
    at = install(save_with(*seats, *cards), "parade")["ObjectStates"][-1]["Transform"]
    assert (
        min(hypot(at["posX"] - c["Transform"]["posX"], at["posZ"] - c["Transform"]["posZ"]) for c in cards)
        > 5
    )
    assert abs(at["posX"]) / 30 + abs(at["posZ"]) / 20 < 1
    assert at["scaleX"] == at["scaleZ"] == 0.7


def test_inspect_tells_what_a_save_holds(cli, mod):
    found = json.loads(cli("inspect", mod, "--json").out)
    assert (
        found.items() >= {"cards": 3, "nameless": 1, "hands": {"Red": 1}, "objects": [], "backlog": 0}.items()
    )
    assert "In Red's hand: 1" in cli("inspect", mod).out
    tts = FakeTTS(install(read(mod), "parade"), PLAYERS)
    tts.wait(1)
    mod.write_text(json.dumps(tts.save()), encoding="utf-8")
    assert "could not send: 1" in cli("inspect", mod).out
    assert "퍼레이드, 39980번 포트" in cli("inspect", mod, "--lang", "ko").out


@pytest.mark.parametrize(
    ("seats", "west", "east", "south", "north"),
    [
        ([(x, z, 0) for z in (-24, -34) for x in (-21, -7, 7, 21)], -30, 30, -20, 20),
        ([(-10, -24, 0), (10, -24, 0), (-34, -10, 90), (-34, 10, 90)], -30, 30, -20, 20),
        ([(100, z, 90) for z in (-21, -7, 7, 21)], 103, 120, -25, 25),
    ],
    ids=["one side, two zones each", "two sides", "far from the origin"],
)
def test_the_object_lands_on_a_table_that_its_seats_do_not_surround(seats, west, east, south, north):
    zones = [hand(seat, *at) for seat, at in zip(2 * ("White", "Red", "Green", "Blue"), seats, strict=False)]
    at = install({"ObjectStates": zones}, "parade")["ObjectStates"][-1]["Transform"]
    assert west < at["posX"] < east and south < at["posZ"] < north


@pytest.mark.parametrize(
    ("names", "game", "title"),
    [
        ({"SaveName": "[ff0000]퍼레이드[-] v2"}, "parade", "퍼레이드 v2"),
        ({"SaveName": "Tichu"}, "any", "Tichu"),
        ({"SaveName": "1", "GameMode": "Blade Rondo"}, "any", "Blade Rondo"),
    ],
)
def test_without_a_game_the_mods_name_decides(cli, tmp_path, names, game, title):
    mod, output = tmp_path / "mod.json", tmp_path / "copy.json"
    mod.write_text(json.dumps(save_with() | names), "utf-8")
    assert cli("install", mod, "--output", output).status == 0
    made = BuildOptions.of(*bridge_objects(read(output)))
    assert (made.game, made.title) == (game, title)
