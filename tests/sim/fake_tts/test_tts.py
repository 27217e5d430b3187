import pytest

from tests.sim.fake_tts.tables import PLAYERS, Listener, card, deck, save_with, start
from tts_bridge.sim.fake_tts import FakeTTS
from tts_bridge.sim.fake_tts.interpreter import ScriptError
from tts_bridge.tts.saves import MARK, hand_sizes


def table(*objects):
    tts = FakeTTS(save_with(*objects), PLAYERS)
    return tts, tts.player("Red")


def running(source, *objects, **more):
    thing = {"Name": "BlockSquare", "LuaScript": f"{MARK}\n{source}"}
    return FakeTTS(save_with(*objects, thing), PLAYERS, **more)


@pytest.mark.parametrize("down", [True, False])
def test_a_card_dropped_on_another_makes_a_deck_with_it_on_top(down):
    tts, red = table(card("a", guid="aaaaaa", down=down), card("b", 5, guid="bbbbbb", down=down))
    red.move(tts.cards[1], 0.1, 0)
    assert len(tts.cards) == 2
    tts.wait(0.5)
    (stack,) = tts.cards
    assert (stack.type, stack.names, stack.x) == ("Deck", ["b", "a"], 0)
    assert stack.guid not in ("aaaaaa", "bbbbbb")


@pytest.mark.parametrize(("x", "down", "merge"), [(1.0, False, True), (0, True, True), (0, False, False)])
def test_otherwise_it_lies_above_the_other(x, down, merge):
    tts, red = table(card("a"), card("b", 5, down=down))
    red.move(tts.cards[1], x, 0, merge)
    tts.wait(0.5)
    lower, upper = tts.cards
    assert upper.y > lower.y


def test_a_deck_of_one_turns_into_a_card_and_clashing_guids_change():
    tts, red = table(deck(["a", "b"]))
    (stack,) = tts.cards
    taken = red.take(stack)
    assert stack.gone and taken.spawning and taken.guid == stack.remainder.guid
    tts.wait(0.1)
    assert [(thing.type, thing.names) for thing in tts.cards] == [("Card", ["a"]), ("Card", ["b"])]
    assert taken.guid != stack.remainder.guid


def test_a_cut_deck_is_put_together_again():
    tts, red = table(deck(list("abcde")))
    red.drop(red.cut(tts.cards[0], 2), 5, 0)
    tts.wait(0.5)
    red.move(tts.find("e")[0], 5, 0)
    tts.wait(0.5)
    assert [thing.names for thing in tts.cards] == [list("cdeab")]


def test_drawn_cards_fly_and_then_stay_in_the_hand_through_a_save():
    tts, red = table(deck(list("abc")))
    red.draw(tts.cards[0], 5)
    tts.wait(0.2)
    assert not tts.hand("Red") and all(0 < thing.z < 20 for thing in tts.cards)
    tts.wait(0.5)
    red.to_hand(tts.find("a")[0], "White")
    assert hand_sizes(tts.save()) == {"Red": 2, "White": 1}
    tts.load(tts.save())
    assert [thing.names for thing in tts.hand("Red")] == [["b"], ["c"]]


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("io.open('x')", "no member io"),
        ("require('os')", "no member require"),
        ("python(1, 'getObjects')", "no member python"),
        ("pcall(function() self.getPositon() end)", "no member getPositon"),
        ("self.guid = 'x'", "guid cannot be set"),
        ("Wait.seconds(print, 1)", "no member seconds"),
        ("Player.Mauve.seated()", "no member Mauve"),
        ("self.UI.setXmlTable({{tag = 'Text', attributes = {colour = 'red'}}})", "no attribute colour"),
        ("self.UI.setXmlTable({{tag = 'Text', attributes = {text = 'a & b'}}})", "break the XML"),
        (
            "local none = nil self.UI.setXmlTable({{tag = 'Text', attributes = {visibility = none}}})",
            "visibility is nil",
        ),
    ],
)
def test_it_raises_on_what_tts_does_not_offer(source, error):
    with pytest.raises(ValueError, match=error):
        running(f"function onLoad() {source} end", card("a")).wait(1)


def test_a_destroyed_object_can_be_used_until_the_next_frame():
    tts = running(
        """
        local kept = nil
        function onObjectEnterContainer(_, card) kept = card end
        function onPlayerPing() broadcastToAll(kept.getName(), {}) end""",
        card("a"),
        card("b", 5),
    )
    tts.player("Red").group(tts.cards)
    tts.player("Red").ping(0, 0)
    assert tts.chat == [(None, "b")]
    tts.wait(0.1)
    with pytest.raises(ScriptError, match="the object is destroyed"):
        tts.player("Red").ping(0, 0)


def test_timers_outlive_a_deleted_object():
    tts = running("Wait.time(function() broadcastToAll(tostring(self.isDestroyed()), {}) end, 1)")
    tts.destroy(*tts.scripts)
    tts.wait(2)
    assert tts.chat == [(None, "true")]


def test_a_spawning_card_may_have_no_guid():
    source = "function onObjectLeaveContainer(_, card) broadcastToAll(tostring(card.guid), {}) end"
    tts = running(source, deck(list("abcde")))
    tts.player("Red").draw(tts.cards[0], 3)
    assert {line.text for line in tts.chat} == {"", "nil", "aaaaaa"}


def test_it_tells_of_people_who_come_and_go_and_of_cards_that_leave_a_hand():
    tts = running(
        """
        function onPlayerConnect(player) broadcastToAll("+" .. player.steam_name, {}) end
        function onPlayerDisconnect(player) broadcastToAll("-" .. player.steam_name, {}) end
        function onObjectLeaveZone(zone, card) broadcastToAll(zone.type .. card.getName(), {}) end""",
        card("a", 0, 20, y=3.5),
    )
    tts.player("Red").pick_up(tts.cards[0])
    tts.leave("Red")
    tts.join("Red", "Bo")
    assert [line.text for line in tts.chat] == ["Handa", "-토끼", "+Bo"]


def test_a_handler_may_not_return_a_value():
    tts = running("function onObjectPickUp() return false end", card("a"))
    with pytest.raises(ValueError, match="returned a value"):
        tts.player("Red").pick_up(tts.cards[0])


def test_requests_answer_later_and_are_lost_in_a_rewind():
    source = "WebRequest.custom('u', 'POST', true, '', {}, function(r) broadcastToAll(r.text, {}) end)"
    tts = running(source, send=lambda url, body: (200, "late", 2))
    tts.wait(1.9)
    tts.load(tts.save())
    tts.wait(1.9)
    assert not tts.chat
    tts.wait(1)
    assert tts.chat == [(None, "late")]


def test_the_same_seed_gives_the_same_session():
    def session():
        tts, bridge = start(deck(list("abcdefgh")))
        tts.player("Red").shuffle(tts.cards[0])
        tts.player("Red").draw(tts.cards[0], 3)
        tts.wait(2)
        return bridge.snapshots

    assert session() == session()


def test_a_mods_own_scripts_are_kept_and_not_run():
    theirs = {"Name": "Die_6", "LuaScript": "error('ran')", "LuaScriptState": "theirs"}
    tts = FakeTTS(save_with(theirs), PLAYERS, Listener())
    assert theirs.items() <= tts.save()["ObjectStates"][-1].items()
