import json

import pytest

from engine.message import Problem
from tts_bridge.library.files.formats import as_snapshot
from tts_bridge.library.files.repeats import SnapshotReader


def thing(guid, **more):
    return {"guid": guid, "x": 1, "y": 2, "z": 3, "face_down": False, "cards": [{"name": guid}], **more}


def line(objects, before=None, after=None, separators=(",", ":")):
    head = {"format": "tts-snapshot", "version": 1, "table": "t", "run": "r", "seq": 1, "time": 1}
    table = {"game": "any", "players": [], "zones": [], "objects": objects}
    return json.dumps(head | (before or {}) | table | (after or {}), separators=separators).encode()


def outcome(read, text):
    try:
        return read(text)
    except Problem as problem:
        return problem.message


THINGS = [thing(guid) for guid in "abc"]
MARKERS = {"markers": [thing(guid, kind="die") for guid in "de"]}


@pytest.mark.parametrize("separators", [(",", ":"), (", ", ": ")])
def test_an_unchanged_object_is_not_read_again(separators):
    reader = SnapshotReader()
    first = reader.read(line(THINGS, after=MARKERS, separators=separators))
    second = reader.read(line([thing("a", x=9), *THINGS[1:]], after=MARKERS, separators=separators))
    assert second["objects"][0]["x"] == 9
    assert second["objects"][1] is first["objects"][1]


@pytest.mark.parametrize(
    "text",
    [
        line([]),
        line(THINGS[::-1]),
        line(THINGS, before=MARKERS),
        line(THINGS, before={"later": THINGS}),
        line([], after={"later": THINGS}),
        line([thing("a", later=THINGS), thing("markers"), thing('{"guid":')]),
        line([{"hand": "Red", **thing("d")}, *THINGS]),
        line([*THINGS, {"hand": "Red", **thing("d")}, *THINGS]),
        line([thing("a", x="far"), *THINGS]),
        line(THINGS, after={"seq": None}),
        line(THINGS)[:-1] + b',"objects":[]}',
    ],
)
def test_any_line_reads_as_it_does_alone(text):
    reader = SnapshotReader()
    reader.read(line(THINGS))
    assert outcome(reader.read, text) == outcome(as_snapshot, text)


def test_a_line_that_lacks_any_one_byte_reads_as_it_does_alone():
    reader, whole = SnapshotReader(), line(THINGS)
    for at in range(len(whole)):
        reader.read(whole)
        text = whole[:at] + whole[at + 1 :]
        assert outcome(reader.read, text) == outcome(as_snapshot, text)
