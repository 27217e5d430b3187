import errno
import json
import os
from pathlib import Path

import pytest

from engine.message import Problem
from tests.games import random_log, saved_log
from tests.samples import CARDS, TIDY, snapshots
from tts_bridge.library.files.capture import Capture, CaptureLine
from tts_bridge.library.files.reading import read_card_map, read_log
from tts_bridge.library.folder import DataFolder, log_text
from tts_bridge.text import render

ENTRIES = [CaptureLine.of(each) for each in snapshots(TIDY)[:6]]


@pytest.fixture
def folder(tmp_path):
    return DataFolder(tmp_path / "내 자료")


@pytest.fixture
def capture(folder):
    return Capture(folder.capture_path("t"), folder.scratch)


def numbers(capture):
    return [snapshot["seq"] for snapshot in capture.read()]


def disk_full(*_):
    raise OSError(errno.ENOSPC, "full")


def test_a_log_reads_back_and_has_a_line_for_each_move(folder):
    log = random_log("pushman")
    path = saved_log(folder, log)
    assert read_log(path) == log
    rows = [json.loads(row.rstrip(",")) for row in log_text(log).splitlines() if '"move":' in row]
    assert [row["move"] for row in rows] == [move.move for move in log.moves]


def test_a_running_log_is_stored_without_hidden_cards(folder):
    log = random_log("parade").model_copy(update={"status": "running", "moves": (), "score": None})
    stored = saved_log(folder, log).read_text("utf-8")
    assert {card for cards in log.deal.values() for card in cards if f'"{card}"' in stored} == {
        *log.deal["parade"]
    }


def test_a_failed_write_leaves_the_old_log_and_no_litter(folder, monkeypatch):
    log = random_log("parade")
    path = saved_log(folder, log)
    monkeypatch.setattr(os, "fsync", disk_full)
    assert not folder.save_log(log)
    with pytest.raises(Problem) as caught:
        folder.save_log(log.model_copy(update={"status": "void"}))
    assert "disk is full" in render(caught.value.message)
    assert read_log(path) == log
    assert [each for each in folder.root.rglob("*") if each.is_file()] == [path]


def test_a_file_that_is_locked_for_a_moment_is_still_replaced(folder, monkeypatch):
    def locked_once(draft, path):
        monkeypatch.undo()
        raise PermissionError(errno.EACCES, "in use")

    monkeypatch.setattr(Path, "replace", locked_once)
    assert saved_log(folder, random_log("parade")).exists()


def test_no_name_chooses_a_path(folder):
    names = [
        "../../x",
        "/etc/x",
        "C:\\x",
        "con",
        "NUL",
        "a\0b",
        "",
        ".",
        "A",
        "a",
        "한글",
        "x" * 999,
        "\ud800",
    ]
    paths = [folder.capture_path(name) for name in names]
    assert {path.parent for path in paths} == {folder.captures}
    assert len({path.name.lower() for path in paths}) == len(names)
    assert all(path.name.isascii() and len(path.name) < 50 for path in paths)
    with pytest.raises(Problem):
        folder.log_path("../x")


def test_a_map_replaces_that_of_the_same_pictures_and_a_damaged_one_is_passed_over(folder):
    card_map, complaints = read_card_map(CARDS), []
    turned = card_map.model_copy(update={"sheets": {url: row[::-1] for url, row in card_map.sheets.items()}})
    folder.save_card_map(card_map)
    folder.save_card_map(turned)
    (folder.cards / "bad.json").write_bytes(b"{")
    assert folder.card_maps(complaints.append) == [turned]
    assert "bad.json" in render(*complaints)


@pytest.mark.parametrize(
    ("tail", "kept"), [(ENTRIES[1].line[:77], [1, 3]), (bytes(99), [1, 3]), (ENTRIES[1].line[:-1], [1, 2, 3])]
)
def test_a_torn_last_line_is_mended(capture, tail, kept):
    capture.append(ENTRIES[:1])
    capture.path.write_bytes(ENTRIES[0].line + tail)
    capture.mend()
    capture.append(ENTRIES[2:3])
    assert [json.loads(line)["seq"] for line in capture.path.read_bytes().splitlines()] == kept


def test_a_failed_append_leaves_nothing(capture, monkeypatch):
    capture.append(ENTRIES[:1])
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(Problem):
        capture.append(ENTRIES[1:])
    assert numbers(capture) == [1]


def test_a_capture_keeps_fields_of_a_later_version():
    snapshot = snapshots(TIDY, later=[1])[0]
    assert json.loads(CaptureLine.of(snapshot).line) == snapshot
