"""The script as a whole: its cost, and the traps of TTS's interpreter that Lua 5.2 would not show."""

import os
import re

import pytest

from benchmarks.script import FRAME_LIMIT, IDLE_LIMIT, IDLE_MEGABYTES, costs, idle_allocation
from tts_bridge.sim.fake_tts.moonsharp import VARIABLE
from tts_bridge.tts.resources import shipped


def test_it_stays_within_its_budget_of_instructions_and_reads_only_what_changed():
    found = costs(idle=5)
    assert 0 < max(cost.worst_frame for cost in found.values()) <= FRAME_LIMIT
    assert all(cost.per_second < IDLE_LIMIT for name, cost in found.items() if name.startswith("nothing"))
    scenes = ("nothing moves", "every card is moved", "it is shuffled", "loading, all single")
    assert [found[scene].get_data for scene in scenes] == [0, 0, 1, 108]


@pytest.mark.skipif(not os.environ.get(VARIABLE), reason=f"{VARIABLE} names no DLL")
def test_it_allocates_little_while_the_table_is_idle():
    assert 0 < idle_allocation() < IDLE_MEGABYTES


@pytest.mark.parametrize(
    "trap",
    [
        r"\[#\w+ \+ 1\] *=|table\.insert",  # Quadratic.
        r"^\s*local [\w, ]+$",  # May hold a stray value.
        r":(g?match|find|gsub)\([^)]*(\.-|%[wsca])|:gsub\(\"",  # Too complex, or erratic on Hangul.
        r"\b(\w+), \w+\[\1\b[^]]*\] = ",  # The index is worked out after the first assignment.
        r"%q|\bgoto\b|math\.(huge|fmod|modf|randomseed)|\bunpack\b|\bJSON\.",
    ],
)
def test_it_keeps_clear_of_moonsharps_traps(trap):
    for path in shipped("lua").glob("*.lua"):
        code = re.sub(r"--.*", "", path.read_text(encoding="utf-8"))
        assert not re.search(trap, code, re.MULTILINE), path.name
