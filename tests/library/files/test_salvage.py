import gzip
import json

import pytest

from engine.message import Problem
from tests.games import random_log
from tts_bridge.library.files.salvage import salvage_log
from tts_bridge.library.folder import log_text
from tts_bridge.text import render

LOG = random_log("parade")
TEXT = log_text(LOG)


@pytest.fixture
def salvage(tmp_path):
    def salvage(content):
        (tmp_path / "log.json").write_bytes(content.encode() if isinstance(content, str) else content)
        return salvage_log(tmp_path / "log.json")

    return salvage


def test_a_sound_log_has_no_damage(salvage):
    assert salvage(TEXT) == (LOG, None)


def test_a_log_that_is_cut_anywhere_in_its_moves_keeps_only_whole_ones(salvage):
    for end in range(TEXT.index('"moves"'), len(TEXT) - 5, 53):
        log, damage = salvage(TEXT[:end])
        assert damage and log.deal == LOG.deal and log.moves == LOG.moves[: len(log.moves)]
        assert len(log.moves) >= TEXT[:end].count('"move":') - 2


@pytest.mark.parametrize("pack", [str.encode, lambda text: gzip.compress(text.encode("utf-16"))])
def test_broken_json_keeps_the_moves_before_it_and_does_not_name_the_path(salvage, tmp_path, pack):
    log, damage = salvage(pack(TEXT.replace('"turn": 9,', '"turn": 9,,')))
    assert log.moves == LOG.moves[:8]
    assert "line" in render(damage).lower() and tmp_path.name not in render(damage)


def test_a_move_of_the_wrong_shape_ends_the_log(salvage):
    document = json.loads(TEXT)
    document["moves"][5]["seat"] = 7
    log, damage = salvage(json.dumps(document))
    assert log.moves == LOG.moves[:5] and "moves[5].seat" in render(damage)


@pytest.mark.parametrize(
    "content", ["", "{}", "[1", TEXT[:150], TEXT.replace('"version": 1', '"version": 2')], ids=range(5)
)
def test_without_a_deal_or_from_a_newer_version_it_is_refused(salvage, content):
    with pytest.raises(Problem) as refusal:
        salvage(content)
    assert "log.json" in render(refusal.value.message)
