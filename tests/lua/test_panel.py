"""What the table is told, and what the host can press."""

import pytest

from engine.games import GAMES
from tests.sim.fake_tts.tables import answering, card, save_with, start
from tts_bridge.sim.fake_tts.network import nobody
from tts_bridge.text import tr
from tts_bridge.tts.build.bridge_object import bridge_object
from tts_bridge.tts.saves import snapshot_of


def press(tts, button, *answer):
    host = tts.player("White")
    host.click(button)
    if answer:
        host.answer(*answer)
    tts.wait(0.5)


def hear(tts, bridge, **reply):
    bridge.answers = [answering(**reply)]
    while bridge.answers:
        tts.wait(0.1)
    tts.wait(0.3)


def test_a_hint_goes_to_its_seat_alone_and_lights_its_cards():
    tts, bridge = start(card("a", guid="aaaaaa"), card("b", 5))
    hint = {"text": "힌트", "tone": "hint", "to": "Red", "light": ["aaaaaa", "gone"]}
    hear(tts, bridge, say=[hint, {"text": "nobody's", "to": "Green"}, {"text": "news"}])
    assert tts.chat == [("Red", "힌트"), (None, "news")]
    assert tts.lit == tts.find("a")


def test_the_board_stays_until_it_is_cleared():
    tts, bridge = start()
    hear(tts, bridge, status="Red's turn", board="Red 12\nWhite 30")
    assert tts.panel["status"] == "Red's turn"
    hear(tts, bridge, status="Last round")
    assert (tts.panel["status"], tts.panel["board"]) == ("Last round", "Red 12\nWhite 30")
    hear(tts, bridge, board="")
    assert "board" not in tts.panel


def test_a_name_with_markup_leaves_the_panel_whole():
    tts, bridge = start()
    hear(tts, bridge, status='Tom & "Jerry" <3', board="R&D 한글 12")
    assert (tts.panel["status"], tts.panel["board"]) == ("Tom ＆ ＂Jerry＂ ＜3", "R＆D 한글 12")


def test_only_the_host_sees_the_buttons_or_is_obeyed():
    tts, bridge = start()
    assert set(tts.ui.elements(host=False)) == {"link", "status"}
    tts.ui.call("onButton", tts.people["Red"], "-1", "running_score")
    tts.wait(1)
    assert bridge.last["settings"]["running_score"] is False


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_game_and_its_options_are_chosen_and_remembered(game):
    tts, bridge = start(game=next(other for other in GAMES if other != game.id))
    press(tts, "game", tr("word-game", game=game.id))
    assert (bridge.last["game"], bridge.last["options"]) == (game.id, {})
    for option in (*game.options, game.options[0]):
        press(tts, f"option:{option}")
    tts.load(tts.save())
    tts.wait(1)
    assert bridge.last["game"] == game.id
    assert bridge.last["options"] == {option: option != game.options[0] for option in game.options}


def test_the_settings_travel_and_are_remembered():
    tts, bridge = start()
    default = {"announce": "hints", "running_score": False, "show_places": False, "language": "en"}
    default |= {"chores": False, "send_back": False}
    assert bridge.last["settings"] == default
    for button in ("announce", "announce", "running_score", "language"):
        press(tts, button)
    tts.load(tts.save())
    tts.wait(3)
    chosen = default | {"announce": "silent", "running_score": True, "language": "ko"}
    assert bridge.last["settings"] == bridge.requests[-1].settings == chosen
    assert (tts.panel["game"], tts.panel["running_score"]) == ("게임: 퍼레이드", "● 중간 점수 표시")


def test_the_object_speaks_the_language_it_was_made_in(monkeypatch):
    monkeypatch.setenv("TTS_BRIDGE_LANG", "ko")
    tts, _ = start()
    assert tts.panel["link"].startswith("기록 중입니다")


@pytest.mark.parametrize(
    ("button", "answer", "event"),
    [
        ("bookmark", (), {"type": "bookmark"}),
        ("end", ("",), {"type": "end"}),
        ("void", ("",), {"type": "void"}),
        ("leave", ("Red",), {"type": "leave", "seat": "Red"}),
    ],
)
def test_an_override_travels_once_with_or_without_a_bridge(button, answer, event):
    tts, bridge = start(card("a"))
    press(tts, button, *answer)
    tts.player("Red").flip(tts.cards[0])
    tts.wait(1)
    assert not tts.chat
    tts.send = nobody
    tts.wait(3)
    press(tts, button, *answer)
    assert "The host" in tts.chat[0].text
    tts.send = bridge
    tts.wait(3)
    assert [snapshot.get("events") for snapshot in bridge.snapshots] == [None, [event], None, [event]]


def test_ending_a_game_waits_for_a_yes():
    tts, bridge = start()
    press(tts, "end")
    assert "End the game now" in tts.dialogs["White"].question
    assert len(bridge.snapshots) == 1


def test_dismissing_names_the_violation_that_the_bridge_offered():
    tts, bridge = start()
    press(tts, "dismiss")
    assert len(bridge.snapshots) == 1
    event = {"type": "dismiss", "seat": "Red", "rule": "missed-card", "turn": 7}
    hear(tts, bridge, dismiss=event)
    press(tts, "dismiss")
    assert bridge.last["events"] == [event]


def test_the_port_can_be_baked_in_or_set_on_the_panel():
    tts, bridge = start(save=save_with(bridge_object("parade", port=4000)))
    assert bridge.url == "http://127.0.0.1:4000/v1/snapshots"
    for wrong in ("", "0", "70000", "4,5", "사천", "9" * 400):
        press(tts, "port", wrong)
        assert tts.chat.pop() == ("White", "A port is a whole number from 1 to 65535.")
    tts.send = nobody
    press(tts, "port", " 5000 ")
    tts.wait(3)
    assert "No bridge answers on port 5000" in tts.panel["link"]
    tts.send = bridge
    tts.load(tts.save())
    tts.wait(1)
    assert bridge.url == "http://127.0.0.1:5000/v1/snapshots"


def marked(bridge):
    return {zone["name"]: zone for zone in bridge.last["zones"] if not zone["name"].startswith("hand:")}


def test_rows_are_marked_one_after_another_with_two_pings_each():
    tts, bridge = start(card("a"), game="pushman")
    host = tts.player("White")
    press(tts, "mark", "row 2")
    assert tts.panel["status"] == "Marking row 2: point at its first card and press Tab."
    tts.player("Red").ping(9, 9)
    for x, z in ((0, 0), (0, 10), (-2, 4), (-12, 4)):
        host.ping(x, z)
    tts.wait(0.5)
    assert "row 4" in tts.panel["status"]
    press(tts, "mark")
    host.ping(1, 1)
    host.ping(2, 2)
    tts.load(tts.save())
    tts.wait(1)
    assert list(marked(bridge).values()) == [
        {"name": "row:2", "x": 0, "z": 5, "width": 12.2, "depth": 3.74, "angle": 270},
        {"name": "row:3", "x": -7, "z": 4, "width": 12.2, "depth": 3.74, "angle": 180},
    ]


def test_a_marked_area_replaces_the_drawn_one_until_the_marks_are_cleared():
    drawn = {"Name": "ScriptingTrigger", "Nickname": "area:Red", "Transform": {"posX": 50}}
    tts, bridge = start(drawn)
    press(tts, "mark", "Red's collection")
    for corner in ((10, 4), (-6, 12)):
        tts.player("White").ping(*corner)
    tts.wait(0.5)
    assert marked(bridge) == {
        "area:Red": {"name": "area:Red", "x": 2, "z": 8, "width": 16, "depth": 8, "angle": 0}
    }
    assert marked(bridge)["area:Red"] == snapshot_of(tts.save(), "parade")["zones"][0]
    assert snapshot_of(tts.save(), "pushman")["zones"][0]["x"] == 50
    press(tts, "unmark", "")
    assert marked(bridge)["area:Red"]["x"] == 50


def test_the_places_are_drawn_while_the_host_wants_them():
    tts, bridge = start()
    press(tts, "show_places")
    row = {"name": "row:3", "x": -4, "z": 2, "width": 10, "depth": 2, "angle": 90}
    hear(tts, bridge, places=[row, row | {"name": "hand:Red"}, row | {"name": "other"}])
    assert tts.ui.labels == ["row 3", "Red's hand", "other"]
    corners = {(round(point["x"]), round(point["z"])) for point in tts.ui.lines[0]["points"]}
    assert corners == {(-5, 7), (-5, -3), (-3, 7), (-3, -3)}
    press(tts, "show_places")
    assert tts.ui.lines == tts.ui.labels == []
