"""A file reads the same in every form in which people, editors and Windows leave it."""

import gzip
import json
import math

import pytest

from tests.games import random_log
from tests.samples import CARDS, TIDY, snapshots
from tts_bridge.library.files.reading import UserFile
from tts_bridge.library.folder import log_text

CAPTURE = snapshots(TIDY, players=[{"seat": "Blue", "name": '토끼 🐇 "{[\\'}])[:12]
SAVE = {"SaveName": "퍼레이드", "ObjectStates": [{"Name": "Card", "CardID": 100}]}
KINDS = {
    "capture": (CAPTURE, lambda file: list(file.snapshots())),
    "log": ([json.loads(log_text(random_log("parade")))], UserFile.log),
    "cards": ([json.loads(CARDS.read_bytes())], UserFile.card_map),
    "save": ([SAVE], lambda file: file.save()["ObjectStates"]),
}


def text(documents, between="\n", **style):
    return "".join(json.dumps(each, **{"ensure_ascii": False} | style) + between for each in documents)


FORMS = {
    "byte-order mark": lambda docs: text(docs).encode("utf-8-sig"),
    "CRLF": lambda docs: text(docs, indent=1).replace("\n", "\r\n").encode(),
    "CRLF lines": lambda docs: text(docs, "\r\n").encode(),
    "CR": lambda docs: text(docs, "\r").encode(),
    "UTF-16": lambda docs: text(docs, "\r\n").encode("utf-16"),
    "UTF-16 BE without a mark": lambda docs: text(docs).encode("utf-16-be"),
    "blank lines": lambda docs: ("\n \n" + text(docs, "\n\n\t\n")).encode(),
    "indented lines": lambda docs: ("  " + text(docs, "\n  ")).encode(),
    "no last newline": lambda docs: text(docs).strip().encode(),
    "files joined, each with its mark": lambda docs: b"".join(text([d]).encode("utf-8-sig") for d in docs),
    "pretty": lambda docs: text(docs, indent=2).encode(),
    "sorted and escaped": lambda docs: text(docs, sort_keys=True, ensure_ascii=True).encode(),
    "array": lambda docs: text([docs]).encode(),
    "pretty array": lambda docs: text([docs], indent=2).encode(),
    "gzip": lambda docs: gzip.compress(text(docs).encode()),
    "gzip in parts": lambda docs: b"".join(gzip.compress(text([d]).encode()) for d in docs),
    "gzipped UTF-16 array": lambda docs: gzip.compress(text([docs], indent=1).encode("utf-16")),
    "torn last line": lambda docs: (text(docs) + text(docs[:1])[:40]).encode(),
    "zeros after a power cut": lambda docs: text(docs).encode() + bytes(300),
    "unknown fields": lambda docs: text({"later": {"a": [1]}} | d for d in docs).encode(),
    "bare NaN": lambda docs: text(d | {"odd": [math.nan, math.inf, -math.inf]} for d in docs).encode(),
}


@pytest.fixture
def opened(tmp_path):
    """The name says nothing of the kind."""

    def open_(content):
        path = tmp_path / "내 게임 폴더" / "저녁 판.txt"
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content)
        return UserFile(path)

    return open_


@pytest.mark.parametrize("form", FORMS)
def test_every_kind_reads_the_same(opened, form):
    for kind, (documents, read) in KINDS.items():
        plain = read(opened(text(documents).encode()))
        file = opened(FORMS[form](documents))
        assert (file.kind, read(file)) == (kind, plain)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
@pytest.mark.parametrize("style", [{}, {"indent": 1, "ensure_ascii": True}])
def test_a_capture_may_be_torn_at_any_byte(opened, encoding, style):
    small = CAPTURE[0] | {"zones": [], "objects": CAPTURE[0]["objects"][:1], "odd": [-1.5e-7, None]}
    small["objects"] = [small["objects"][0] | {"cards": []}]
    whole = text([small], **style).encode(encoding)
    for cut in range(0, len(whole) - 4, 1 if encoding == "utf-8" else 3):
        assert len(list(opened(whole + whole[:cut]).snapshots())) == 1, whole[:cut]


def test_an_object_that_left_the_world_is_read(opened):
    lost = CAPTURE[0] | {"objects": [CAPTURE[0]["objects"][0] | {"x": math.nan, "y": -math.inf, "z": None}]}
    [snapshot] = opened(text([lost]).encode()).snapshots()
    assert math.isnan(snapshot["objects"][0]["x"])


def test_half_an_emoji_costs_only_itself(opened):
    cut = CAPTURE[1] | {"players": [{"seat": "Red", "name": "토끼\ud83d"}]}
    _, snapshot = opened(text([CAPTURE[0], cut], ensure_ascii=True).encode()).snapshots()
    assert snapshot["players"][0]["name"] == "토끼?"
