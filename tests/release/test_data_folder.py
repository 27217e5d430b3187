"""A data folder of release 1, with a card map, two reviews, a void, a friend's log and a running game.

`data-stats.json` is what that release printed for it.
"""

import json
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.release.test_formats import holds
from tts_bridge.library.index import Index

RELEASE = Path(__file__).with_name("1")
VOID, RUNNING = "0a072324e61c", "a94477a0e117"
GAMES = {"0f2334f4d63d": "finished", "ced0a97d1355": "finished", VOID: "void", RUNNING: "running"}


@pytest.fixture
def folder(bridge):
    with ZipFile(RELEASE / "data.zip") as archive:
        archive.extractall(bridge.folder.root)
    return bridge.folder


def statuses(folder):
    games, unreadable = Index(folder).scan()
    assert not unreadable and not any(game.damage for game in games)
    return {game.id: game.status for game in games}


@pytest.mark.parametrize("judged_again", [False, True])
def test_it_opens_whole(cli, folder, judged_again):
    if judged_again:
        assert cli("import", folder.captures, "--data", folder.root).status == 0
    assert statuses(folder) == GAMES
    stats = json.loads(cli("stats", "--bots", "--json", "--data", folder.root).out)
    assert holds(stats, json.loads((RELEASE / "data-stats.json").read_bytes()))


def test_its_void_is_taken_back_and_its_running_game_is_played_to_the_end(bridge, folder):
    bridge.restart()
    bridge.correct(VOID, "restore")
    bridge.add(RELEASE.parents[1] / "library" / "samples" / "clock-2.jsonl.gz")
    assert statuses(folder) == dict.fromkeys(GAMES, "finished")
