from hypothesis import given
from hypothesis import strategies as st
from lupa.lua52 import LuaRuntime

from tts_bridge.text.escape import for_terminal, for_tts, lua_string, one_line

NASTY = "'\"\\]]--[b]<size=99>{en}\x1b[2J\r\n\x001\u202e토끼🐇"


@given(st.text())
def test_a_lua_literal_is_its_text(text):
    assert LuaRuntime().eval(lua_string(NASTY + text)) == NASTY + text


def test_nothing_is_markup_in_tts():
    assert not set("[]<>{}\x1b").intersection(for_tts(NASTY))
    assert for_tts("[b]토끼 🐇") == "［b］토끼 🐇"


def test_a_name_cannot_steer_the_terminal_or_fake_a_line():
    assert for_terminal(one_line(NASTY)).isprintable()
    assert len(one_line("x" * 9999)) == 40
