"""The script's decoder, held to Python's, and the script under replies of any shape."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.sim.fake_tts.tables import card, start
from tts_bridge.sim.fake_tts import Response
from tts_bridge.sim.fake_tts.sandbox import Sandbox, usual_interpreter
from tts_bridge.tts.resources import shipped

JSON = Sandbox(usual_interpreter, api_of=None, refuse_nil=False).interpreter.execute(
    (shipped("lua") / "json.lua").read_text(encoding="utf-8")
)
decode, quote = JSON["decode"], JSON["quote"]
SCALARS = (
    st.booleans()
    | st.integers(-(2**53), 2**53)
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text()
)
VALUES = st.recursive(
    SCALARS, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner, min_size=1), max_leaves=12
)
REPLY = {
    "version": 1,
    "status": '차례: "Red"\\',
    "say": [{"text": "a\nb", "tone": "hint", "to": "Red", "light": ["aaaaaa"]}],
    "board": "x",
    "dismiss": {"type": "dismiss", "seat": "Red", "rule": "out-of-turn", "turn": 3},
    "places": [{"name": "parade", "x": -1.5e-3, "z": 0, "width": 9, "depth": 4, "angle": 180}],
    "resync": False,
}


@settings(max_examples=60)
@given(VALUES, st.sampled_from([None, 1]))
def test_it_reads_what_python_writes(value, indent):
    text = json.dumps([value], ensure_ascii=False, indent=indent)
    assert json.loads(json.dumps(decode(text)), parse_int=float) == json.loads(text, parse_int=float)


@given(st.text())
def test_python_reads_what_it_quotes(text):
    assert json.loads(quote(text)) == text


def test_negative_numbers_and_long_texts_are_read():
    value = {"numbers": [-1, -0.5, -2e-7], "text": "가 \n" * 2_000}
    assert decode(json.dumps(value, ensure_ascii=False)) == value


@pytest.mark.parametrize(
    "text",
    ["", " ", "5", '"a"', "{", '{"a"', '{"a":', '{"a":1,}', "[1 2]", '["\\', '["\\x"]', '["\\u12"]',
     "[-]", "[1e]", "[tru]", "[NaN]", "{1:2}", "[]x", "[" * 5000, "<html>"],
)  # fmt: skip
def test_anything_else_is_nothing(text):
    assert decode(text) is None


def test_a_damaged_reply_is_read_rightly_or_not_at_all():
    rng, whole = Random(0), json.dumps(REPLY, ensure_ascii=False)
    for _ in range(2000):
        at = rng.randrange(len(whole))
        text = whole[:at] + rng.choice(["", *'"\\{}[],:-e.0 가']) + whole[at + rng.randrange(3) :]
        try:
            expected = json.loads(text)
        except ValueError:
            decode(text)
        else:
            assert decode(text) == expected


def spoiled(value, rng):
    if rng.random() < 0.15:
        return rng.choice([None, True, -1, 1.5, 1e300, "", "Red", [], [[]], {"a": 1}])
    if isinstance(value, dict):
        return {key: spoiled(item, rng) for key, item in value.items()}
    return [spoiled(item, rng) for item in value] if isinstance(value, list) else value


def test_no_reply_stops_the_script_or_spoils_the_record():
    rng = Random(0)
    tts, bridge = start(card("a", guid="aaaaaa"))
    host = tts.player("White")
    host.click("show_places")
    for _ in range(100):
        bridge.answers = [Response(200, json.dumps(spoiled(REPLY, rng), ensure_ascii=False))]
        host.flip(tts.cards[0])
        tts.wait(0.4)
        host.click("dismiss")
    host.move(tts.cards[0], 7, 0)
    tts.wait(5)
    assert bridge.holding("a")["x"] == 7
    assert {snapshot["seq"] for snapshot in bridge.snapshots} == set(range(1, bridge.last["seq"] + 1))
    assert {said.to for said in tts.chat if said.text == "a\nb"} <= {"Red", None}
