import json

import pytest

from engine.games import GAMES
from engine.replay import final_state
from tests.games import random_log
from tests.samples import FAULTY
from tests.web.viewer.samples import cut, made_up_review, missed_card, renamed
from tts_bridge.cli import stepper
from tts_bridge.library.files.reading import read_log
from tts_bridge.library.folder import DataFolder, log_text
from tts_bridge.library.index import digest
from tts_bridge.library.reviews import Reviews

LOG = random_log("parade")


@pytest.fixture
def written(tmp_path):
    def written(log=LOG, length=None):
        (tmp_path / "내 게임.json").write_text(log_text(log)[:length], encoding="utf-8")
        return tmp_path / "내 게임.json"

    return written


def replay_in(page):
    text = page.read_text(encoding="utf-8")
    return json.loads(text.partition('id="setup">')[2].partition("</script>")[0])["data"]["replay"]


@pytest.mark.parametrize("name", GAMES)
def test_without_a_terminal_it_prints_every_move_and_the_score(name, cli, written):
    log = renamed(random_log(name, 2), "[red]\x1b[2J")
    result = cli("replay", written(log), "--turn", 9)
    assert result.status == 0 and "[red]" in result.out and "\x1b" not in result.out
    assert result.out.count("Score: ") == len(log.moves) - 9 and "total" in result.out.splitlines()[-1]


def test_keys_step_through_it(cli, written, monkeypatch):
    log, _ = missed_card()
    keys = iter([" ", "\x1b[C", "àK", "\x1b[F", "\x1b[C", "\x1b[H", "q"])
    monkeypatch.setattr(stepper, "_at_terminal", lambda: True)
    monkeypatch.setattr("typer.getchar", lambda: next(keys))
    out, last = cli("replay", written(log)).out, len(log.moves)
    shown = [int(line.partition("/")[0]) for line in out.splitlines() if "q: quit" in line]
    assert shown == [0, 1, 2, 1, last, last, 0]
    assert out.count("does not hold") == 2 and out.lower().count("bookmark") == 1


def test_a_running_game_shows_no_hand(cli, written):
    out = cli("replay", written(cut(LOG, 0, "running"))).out
    assert LOG.deal["parade"][0].replace("-", " ") in out and out.count(" 5 unseen") == 3


@pytest.mark.parametrize("name", GAMES)
def test_a_shared_log_and_page_lose_hands_and_names_and_still_replay(name, cli, written, tmp_path):
    log, page, copy = random_log(name), tmp_path / "out.html", tmp_path / "out.json"
    assert cli("replay", written(log), "--html", page, "--log", copy, "--no-hands", "--no-names").status == 0
    assert not any("Alice" in path.read_text(encoding="utf-8") for path in (page, copy))
    shared = read_log(copy)
    assert set(shared.deal["hand:Red"]) == {"?"}
    assert GAMES[name].score(final_state(GAMES[name], shared)).totals == log.score.totals
    assert not replay_in(page)["hasHands"] and replay_in(page)["result"]


def test_the_page_can_carry_its_review(cli, written, tmp_path):
    Reviews(DataFolder(tmp_path)).keep(digest(LOG), made_up_review(LOG))
    options = ("--html", tmp_path / "out.html", "--review", "--data", tmp_path)
    assert cli("replay", written(), *options).status == 0
    assert replay_in(tmp_path / "out.html")["review"]["playouts"] == 1
    assert cli("replay", written(), *options, "--no-hands").status == 2


def test_a_damaged_log_is_written_with_the_reason(cli, written, tmp_path):
    result = cli("replay", written(length=3000), "--html", tmp_path / "out.html")
    assert result.status == 2 and "내 게임.json" in result.err and "last good move" in result.err
    assert replay_in(tmp_path / "out.html")["damage"]["en"] in result.err


def test_the_log_is_never_overwritten(cli, written):
    path = written()
    assert cli("replay", path, "--log", path, "--no-hands").status == 2
    assert read_log(path) == LOG


@pytest.mark.parametrize("option", ["--html", "--log"])
def test_nor_is_a_save_or_another_game(option, cli, written, tmp_path):
    (other := tmp_path / "TS_Save_1.json").write_bytes(b"{}")
    assert "exists already" in cli("replay", written(), option, other).err
    assert other.read_bytes() == b"{}"


def test_a_capture_is_refused_with_the_way_to_its_logs(cli):
    assert "tts-bridge import" in cli("replay", FAULTY).err
