import gzip
import json
import re
from base64 import b64decode

import pytest

from tests.club import play
from tests.games import random_log
from tests.web.viewer.samples import cut
from tts_bridge.web.viewer.replay import replay_page


@pytest.fixture
def site(bridge, cli, tmp_path):
    """Runs `site`, and returns its result with the `files` of the folder as text, by path."""

    def site(*flags):
        result = cli("site", "--data", bridge.folder.root, "--output", site.folder, *flags)
        paths = site.folder.rglob("*.*")
        result.files = {path.relative_to(site.folder).as_posix(): path.read_text("utf-8") for path in paths}
        return result

    site.folder = tmp_path / "우리 site"
    return site


def data_of(page):
    return json.loads(re.search(r'id="data">(.*?)</script>', page)[1])


def test_it_holds_every_finished_replay_and_nothing_of_other_games(bridge, site):
    play(bridge.folder, 0, ("Alice", "a"), "Dodo")
    play(bridge.folder, 1, ("Alice", "a"), "Dodo", doubtful=True)
    play(bridge.folder, 2, "Voided", "Dodo", status="void", score=None)
    running = cut(play(bridge.folder, 3, ("Renamed tonight", "a"), "Newcomer"), 9, "running")
    bridge.folder.save_log(running)
    bridge.folder.write(bridge.folder.games / "broken.json", "{")
    result = site()
    assert result.status == 0 and "broken.json" in result.err
    assert sorted(name for name in result.files if "replays" in name) == [
        f"replays/parade-2-{seed}.html" for seed in (0, 1)
    ]
    assert not re.search(
        f"Voided|Renamed tonight|Newcomer|{running.id}|broken.json", "".join(result.files.values())
    )
    [board] = data_of(result.files["index.html"])["boards"]
    assert [record["games"] for record in board["records"]] == [1, 1]


def test_writing_it_again_without_names_and_hands_leaves_none_behind(bridge, site):
    [kept] = bridge.add(random_log("parade", 2, seed=0)).logs
    [voided] = bridge.add(random_log("parade", 2, seed=1)).logs
    bridge.correct(kept.id, "player", seat="Red", to="Dinah")
    first = site().files
    assert "Dinah" in first["index.html"] and data_of(first[f"replays/{kept.id}.html"])["replay"]["hasHands"]
    (site.folder / "replays" / "notes.txt").write_text("mine", "utf-8")
    bridge.correct(voided.id, "void")

    files = site("--no-names", "--no-hands").files
    assert not re.search("토끼|%ED%86%A0|Alice|Dinah", "".join(files.values()))
    assert {name for name in first if "players/" in name}.isdisjoint(files)
    assert f"replays/{voided.id}.html" not in files and files["replays/notes.txt"] == "mine"
    deal = json.dumps(
        json.loads(gzip.decompress(b64decode(data_of(files[f"replays/{kept.id}.html"])["frames"])))[0]
    )
    assert kept.deal["parade"][0] in deal and not any(f'"{card}"' in deal for card in kept.deal["hand:Red"])


def test_writing_it_again_makes_only_the_replays_that_changed_or_were_damaged(bridge, site, monkeypatch):
    logs = [bridge.add(random_log("parade", 2, seed=seed)).logs[0] for seed in range(3)]
    first, made = site().files, []
    bridge.correct(logs[1].id, "score", scores={"Red": 1})
    (site.folder / (damaged := f"replays/{logs[2].id}.html")).write_text(first[damaged][:500], "utf-8")
    monkeypatch.setattr(
        "tts_bridge.web.club.site.replay_page",
        lambda log, *more, **named: made.append(log.id) or replay_page(log, *more, **named),
    )
    second = site().files
    assert (made, second.keys(), second[damaged]) == ([logs[1].id, logs[2].id], first.keys(), first[damaged])


def test_it_replaces_no_file_of_the_hosts(site):
    site.folder.mkdir()
    (site.folder / "index.html").write_text("<h1>My blog</h1>", "utf-8")
    result = site()
    assert (result.status, result.files) == (2, {"index.html": "<h1>My blog</h1>"})
    assert "index.html" in result.err and "not replaced" in result.err


def test_it_tells_its_progress(bridge, site, monkeypatch):
    monkeypatch.setattr("tts_bridge.cli.commands.site._PAGES_A_LINE", 2)
    play(bridge.folder, 0, "A", "B")
    result = site()
    assert result.err.splitlines() == ["Wrote 2 of 5 pages.", "Wrote 4 of 5 pages."]
    assert sum(name.endswith(".html") for name in result.files) == 5
