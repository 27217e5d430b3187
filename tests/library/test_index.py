import pytest

from engine.message import Problem
from tests.games import random_log
from tests.web.viewer.samples import cut, renamed, with_move
from tts_bridge.library import index as module
from tts_bridge.library.folder import DataFolder
from tts_bridge.library.index import Index, digest
from tts_bridge.text import render

LOGS = [random_log(name, seed=seed) for seed, name in enumerate(["parade", "pushman", "parade"])]


@pytest.fixture
def folder(tmp_path):
    folder = DataFolder(tmp_path / "내 게임")
    for log in LOGS:
        folder.save_log(log)
    return folder


def test_a_missing_folder_is_an_empty_library(tmp_path):
    assert Index(DataFolder(tmp_path / "none")).scan() == ([], [])


def test_only_a_changed_file_is_read_again(folder, monkeypatch):
    read, salvage = [], module.salvage_log
    monkeypatch.setattr(module, "salvage_log", lambda path: read.append(path.stem) or salvage(path))
    index = Index(folder)
    assert [(entry.id, entry.totals) for entry in index.entries()] == [
        (log.id, log.score.totals) for log in LOGS[::-1]
    ]
    read.clear()
    folder.save_log(renamed(LOGS[0], "somebody else"))
    folder.log_path(LOGS[1].id).unlink()
    assert [entry.players[0].name for entry in index.entries()] == ["토끼", "somebody else"]
    assert read == [LOGS[0].id]


def test_bad_files_do_not_break_it(folder):
    folder.save_log(with_move(LOGS[2], 3, move="play red-99"))
    (folder.games / "notes.json").write_bytes(b"\0\1")
    (folder.games / "folder.json").mkdir()
    (damaged, *sound), unreadable = Index(folder).scan()
    assert "red-99" in render(damaged.damage) and not damaged.winners
    assert len(sound) == len(unreadable) == 2


def test_a_log_is_found_under_any_name_and_a_copy_counts_once(folder):
    (folder.games / "copy.json").write_bytes(folder.log_path(LOGS[0].id).read_bytes())
    folder.log_path(LOGS[1].id).rename(folder.games / "친구 게임.json")
    index = Index(folder)
    assert len(index.entries()) == 3 and index.log(LOGS[1].id) == (LOGS[1], None)
    with pytest.raises(Problem):
        index.log("../games/copy")


def test_the_digest_follows_the_moves_and_not_the_names():
    assert digest(LOGS[0]) == digest(renamed(LOGS[0], "x")) != digest(cut(LOGS[0], 9))
