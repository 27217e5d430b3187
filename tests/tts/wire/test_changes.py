import json
from pathlib import Path

import pytest

from engine.message import Problem
from tts_bridge.tts.wire.changes import MAX_CARDS, Changes, backlog_in, without_choices
from tts_bridge.tts.wire.snapshot import SNAPSHOT

HEADER = '{"format":"tts-bridge-state","version":1,"game":"parade"}'
WHOLE = {
    **{"seq": 1, "time": 5, "table": "t", "run": "r", "game": "parade", "players": [], "zones": []},
    "events": [{"type": "bookmark"}],
    "faces": [[105, "Red 5"], [None, ""]],
    "objects": {"a": [1, 2, 3, 1, "", "", "", 2.2, [1, 0]], "b": [0, 0, 0, 0, "", "", "", 2.2, [0]]},
}
CHANGE = {
    **{"seq": 2, "time": 6, "game": "pushman", "faces": [[7, "new"]]},
    "objects": {"a": None, "c": [None, None, None, 6, "Red", "Blue", "Pink", None, [2]]},
}


def snapshots(*steps):
    head = {"format": "tts-changes", "version": 1, "table": "t", "run": "r", "script": 1, "time": 9}
    return list(Changes.model_validate(head | {"steps": list(steps)}).snapshots())


def state(*lines):
    return "\n".join([HEADER, *(line if isinstance(line, str) else json.dumps(line) for line in lines)])


def test_steps_add_up_to_whole_snapshots():
    first, second = map(SNAPSHOT.validate_python, snapshots(WHOLE, CHANGE))
    assert first["objects"][0]["cards"] == [{"id": None, "name": ""}, {"id": 105, "name": "Red 5"}]
    assert (first["game"], first["events"], first["objects"][0]["face_down"]) == (
        "parade",
        WHOLE["events"],
        True,
    )
    assert (second["game"], second["table"], second["seq"], "events" in second) == ("pushman", "t", 2, False)
    assert second["objects"] == [
        first["objects"][1],
        {
            "guid": "c",
            "x": None,
            "y": None,
            "z": None,
            "face_down": False,
            "cards": [{"id": 7, "name": "new"}],
        }
        | {"hand": "Red", "held_by": "Blue", "moved_by": "Pink", "moving": True, "hidden": True},
    ]


def test_the_manuals_example_is_a_request():
    manual = (Path(__file__).parents[3] / "docs" / "protocol.md").read_text(encoding="utf-8")
    example = Changes.model_validate_json(manual.split("```json")[1].split("```")[0])
    assert [len(snapshot["objects"]) for snapshot in example.snapshots()] == [1, 2]


def test_a_heartbeat_holds_none():
    assert snapshots() == []


@pytest.mark.parametrize(
    "steps",
    [
        [CHANGE],
        [WHOLE | {"faces": []}],
        [WHOLE | {"objects": {"a": [1, 2]}}],
        [WHOLE | {"objects": {"a": [0, 0, 0, 0, "", "", "", 2, [-1]]}}],
        [WHOLE | {"objects": {"a": [0, 0, 0, 0, "", "", "", 2, [0] * (MAX_CARDS + 1)]}}],
        [WHOLE] * 501,
    ],
)
def test_steps_that_make_no_table_are_refused(steps):
    with pytest.raises(ValueError):
        snapshots(*steps)


def test_a_saved_state_gives_the_same_snapshots_and_survives_a_damaged_batch():
    text = state([WHOLE, CHANGE], '[{"seq":3,"ti', [WHOLE])
    assert list(backlog_in(text)) == list(backlog_in(text.replace("\n", "\r\n")))
    assert list(backlog_in(text)) == snapshots(WHOLE, CHANGE) + snapshots(WHOLE)
    assert list(backlog_in("")) == list(backlog_in(HEADER)) == []


@pytest.mark.parametrize(
    ("text", "key"),
    [("junk", "damaged"), (state("junk"), "damaged"), (HEADER.replace("1", '2,"port":[]'), "newer")],
)
def test_a_state_that_cannot_be_read_says_why(text, key):
    with pytest.raises(Problem) as raised:
        list(backlog_in(text))
    assert raised.value.message.key == f"object-state-{key}"


def test_forgetting_a_choice_leaves_the_rest():
    assert without_choices(state([WHOLE]), "game") == state([WHOLE]).replace(',"game":"parade"', "")
    assert without_choices("junk\nmore", "game") == "junk\nmore"
