"""A file that cannot be read gets a message with the file, the place and the cause."""

import gzip
import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.message import Problem
from tests.games import random_log
from tests.samples import CARDS, TIDY, lines, snapshots
from tts_bridge.library.files import limits
from tts_bridge.library.files.reading import UserFile
from tts_bridge.library.folder import log_text
from tts_bridge.text import render

FIRST = lines(TIDY)[0] + b"\n"
SNAPSHOT = snapshots(TIDY)[5]
LOG = log_text(random_log("pushman")).encode()


def second(**changed):
    return FIRST + json.dumps(SNAPSHOT | changed).encode() + b"\n"


def read(path):
    file = UserFile(path)
    readers = {"log": file.proven_log, "cards": file.card_map}
    return readers.get(file.kind, lambda: list(file.snapshots()))()


def complaint(path):
    with pytest.raises(Problem) as caught:
        read(path)
    message = render(caught.value.message)
    assert message.count(str(path)) == 1
    return message


BAD = {
    "empty": (b"", "is empty"),
    "blank": (b"\xef\xbb\xbf \r\n", "is empty"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary file"),
    "text": (b"hello", "not JSON"),
    "oldest save": (b"\0\x01\0\0\0\xff\xff\xff\xff\x01\0\0\0\x0c\x02\0\0\0\x0fAssembly-CSharp\x04", ".cjc"),
    "old save": (b"\x90\x02\0\0\x02SaveName\0\x07\0\0\0Parade\0", ".cjc"),
    "other program": (b'{"name": "x", "format": ["a"]}', "This is JSON, but not"),
    "numbers": (b"[1, 2]", "This is JSON, but not"),
    "newer capture": (second(version=2), "Line 2: It is in version 2"),
    "newer log": (LOG.replace(b'"version": 1', b'"version": 3'), "version 3"),
    "missing field": (second(players=[{"seat": "Red"}]), 'Line 2: "players[0].name" is missing'),
    "wrong value": (second(seq="three"), 'Line 2: "seq" cannot be "three"'),
    "broken line": (FIRST + b'{"format": oops}\n' + FIRST, "Line 2: This is not valid JSON, from column 12"),
    "broken last line": (FIRST + b'{"format": oops}\n', "Line 2"),
    "torn in the middle": (FIRST + FIRST[:99] + b"\n" + FIRST, "Line 2"),
    "broken array": (b"[" + FIRST.strip() + b',{"a" 1},' + FIRST + b"]", "Line 1: This is not valid"),
    "log after snapshots": (FIRST + json.dumps(json.loads(LOG)).encode(), "Line 2: This is a game log"),
    "two logs": (LOG + LOG, "second document"),
    "half a log": (LOG[:900], "stops before its end"),
    "unknown game": (LOG.replace(b'"pushman",', b'"poker",'), 'no game "poker"'),
    "unknown card": (LOG.replace(b"red-3", b"red-33"), '"red-33" is not a card'),
    "Korean Notepad": (LOG.decode().encode("cp949"), "Save it again as UTF-8"),
    "half a gzip": (TIDY.read_bytes()[:3000], "gzip file is damaged"),
    "deep": (b'{"ObjectStates": ' + b"[" * 200 + b"]" * 200 + b"}", "more than 150 levels"),
    "very deep": (b"[" * 100_000, "more than 150 levels"),
    "deep line": (FIRST + b'{"a":' * 5000 + b"\n", "Line 2: It is nested"),
    "long number": (b'{"a": ' + b"1" * 5000 + b"}", "thousands of digits"),
    "long line": (second(note="x" * limits.LINE), "Line 2: It is longer than 4 MB"),
    "long first line": (second(note="x" * limits.LINE)[len(FIRST) :], "Line 1: It is longer than 4 MB"),
    "many cards": (second(objects=[SNAPSHOT["objects"][0] | {"cards": [{}] * 20_001}]), "20,000 cards"),
    "many values": (second(events=[0] * 100_000), "more than 100,000 values"),
    "many players": (second(players=SNAPSHOT["players"] * 99), '"players" has more than 100'),
}


@pytest.mark.parametrize("name", BAD)
def test_the_cause_is_named(tmp_path, name):
    content, cause = BAD[name]
    (path := tmp_path / "bad.json").write_bytes(content)
    assert cause in complaint(path)


def test_a_missing_file_is_named(tmp_path):
    assert "no such file" in complaint(tmp_path / "gone.jsonl")


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize(
    ("limit", "value", "content", "cause"),
    [
        ("STREAMED", 2**20, FIRST * 1000, "more than 1 MB"),
        ("WHOLE", 2**20, b"[" + b"\n" * 2**21, "more than 1 MB"),
        ("BRACKETS", 500, b"[" + b"{}," * 500, "more than 500 values"),
        ("LINES", 500, FIRST + b"\n" * 500, "more than 500 lines"),
    ],
    ids=["streamed", "whole", "brackets", "lines"],
)
def test_the_limits_hold_packed_or_not(tmp_path, monkeypatch, pack, limit, value, content, cause):
    monkeypatch.setattr(limits, limit, value)
    (path := tmp_path / "big").write_bytes(pack(content))
    assert cause in complaint(path)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on the address space")
def test_a_gzip_bomb_is_refused_under_a_memory_cap(tmp_path):
    (bomb := tmp_path / "bomb.gz").write_bytes(gzip.compress(b" " * 2**24) * 40)
    capped = "from resource import *; setrlimit(RLIMIT_AS, (400 << 20,) * 2); import tts_bridge.__main__"
    command = [sys.executable, "-c", capped, "check", bomb]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2
    assert "more than 128 MB" in done.stderr


SEEDS = [FIRST * 2, LOG, CARDS.read_bytes(), gzip.compress(FIRST * 2), FIRST.decode().encode("utf-16")]
PIECES = st.sampled_from([b"", b'"', b"{", b"]", b"\n", b"\0", b"\xff", b"null", b"1e999", b"\\ud800", b"-"])


@settings(max_examples=200)
@given(st.sampled_from(SEEDS), st.lists(st.tuples(st.floats(0, 1), st.integers(0, 9), PIECES), max_size=3))
def test_damaged_bytes_are_read_or_refused_plainly(tmp_path_factory, content, edits):
    for where, length, piece in edits:
        at = int(where * len(content))
        content = content[:at] + piece + content[at + length :]
    (path := tmp_path_factory.getbasetemp() / "fuzzed").write_bytes(content)
    try:
        assert read(path)
    except Problem as problem:
        assert render(problem.message).startswith(str(path))
