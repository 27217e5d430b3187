"""The commands `review`, `arena` and `stats`."""

import json

import pytest

from engine.review.report import PLAYOUTS, Review
from tests.games import random_log, saved_log
from tts_bridge.library.folder import DataFolder


@pytest.fixture
def folder(tmp_path):
    return DataFolder(tmp_path / "내 게임")


def test_review_prints_json_with_its_messages_worded(cli, folder):
    log = random_log("parade")
    done = cli("review", saved_log(folder, log), "--playouts", 20, "--seed", -3, "--json")
    document = json.loads(done.out)
    assert done.status == 0 and Review.model_validate(document).seed == -3
    assert [each["move"] for each in document["moves"]] == [each.move for each in log.moves]
    assert document["moves"][0].keys() >= {"turn", "seat", "move", "best", "loss", "error"}
    assert document["moves"][0]["candidates"][0]["fact"]["text"].startswith("takes")


@pytest.mark.parametrize(("lang", "words"), [("en", "expected score"), ("ko", "예상 점수")])
def test_review_speaks_to_people(cli, folder, lang, words):
    done = cli(
        "review", saved_log(folder, random_log("pushman", 2)), "--playouts", 9, "--candidates", "--lang", lang
    )
    assert words in done.out and "토끼" in done.out
    assert "review-" not in done.out and "pushman-" not in done.out


def test_the_help_names_the_real_default(cli):
    assert f"Default: {PLAYOUTS}." in " ".join(cli("review", "--help").out.split())


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"status": "running", "score": None}, "still running"), ({"moves": ()}, "stop before the end")],
)
def test_review_refuses_a_running_game_and_a_damaged_log(cli, folder, change, cause):
    path = saved_log(folder, random_log("parade").model_copy(update=change))
    done = cli("review", path, "--json")
    assert (done.status, done.out) == (2, "") and path.name in done.err and cause in done.err


def test_arena_tells_each_bots_share(cli):
    line = ("arena", "--game", "pushman", "--bots", "greedy, random", "--games", 3, "--option", "super_push")
    result = json.loads(cli(*line, "--json").out)
    assert (result["bots"], result["options"], sum(result["wins"])) == (
        ["greedy", "random"],
        ["super_push"],
        1,
    )
    assert f"{result['wins'][0]:.1%}" in cli(*line).out


@pytest.mark.parametrize(
    "wrong", [("--games", 0), ("--playouts", 0), ("--game", "chess"), ("--bots", "greedy,")]
)
def test_arena_refuses_plainly(cli, wrong):
    done = cli("arena", "--game", "parade", "--bots", "greedy,random", *wrong)
    assert (done.status, done.out) == (2, "") and done.err


def test_stats_reviews_on_request_and_writes_csv(cli, folder, tmp_path):
    folder.save_log(random_log("parade", 2))
    (folder.games / "broken.json").write_text("{", encoding="utf-8")
    before = cli("stats", "--data", folder.root)
    assert "토끼" in before.out and "--review" in before.out and "broken.json" in before.err
    files = ("--csv", tmp_path / "a.csv", "--history", tmp_path / "b.csv")
    after = json.loads(cli("stats", "--data", folder.root, "--review", "--json", *files).out)
    assert cli("stats", "--data", folder.root, "--csv", folder.games / "broken.json").status == 2
    for record in after["records"]:
        assert 0 < record["accuracy"] <= 100
        assert all(str(record["accuracy"]) in path.read_text(encoding="utf-8") for path in files[1::2])
    assert "--review" not in cli("stats", "--data", folder.root).out


def test_stats_with_no_games_says_so(cli, folder):
    done = cli("stats", "--data", folder.root)
    assert done.status == 0 and "No finished game" in done.out
