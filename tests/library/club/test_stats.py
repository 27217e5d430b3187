import csv
import io
import json
from datetime import UTC, date, datetime

import pytest

from engine.log import Correction, Violation
from engine.message import Problem, say
from engine.review.reviewer import review
from engine.typed_scores import typed_score
from tests.club import boards, games, play, records
from tests.plugins import HEARTS, registered
from tts_bridge.library.club.club import Club
from tts_bridge.library.club.settings import Season
from tts_bridge.library.club.spreadsheet import history_csv, totals_csv
from tts_bridge.library.folder import DataFolder
from tts_bridge.library.index import digest
from tts_bridge.library.reviews import Reviews
from tts_bridge.text import render


@pytest.fixture
def folder(tmp_path):
    return DataFolder(tmp_path)


def test_the_figures_are_those_of_the_logs(folder):
    fault = Violation(
        seat="White", rule="missed-draw", turn=3, message=say("rules-no-more-moves", seat="White")
    )
    faults = (fault, fault.model_copy(update={"dismissed": True}))
    logs = [play(folder, seed, "토끼", "Alice", violations=faults * seed) for seed in range(3)]
    play(folder, 0, "토끼", "Alice", game="pushman")
    reviewed = review(logs[1], 5)
    Reviews(folder).keep(digest(logs[1]), reviewed)
    (record,) = (each for each in boards(folder)[0].records if each.player.name == "토끼")
    scores = [log.score.totals["White"] for log in logs]
    assert (record.games, record.violations, record.average_score) == (3, 3, round(sum(scores) / 3, 1))
    assert record.wins == sum("White" in log.score.winners for log in logs)
    assert [(each.score, each.accuracy) for each in record.history] == list(
        zip(scores, (None, record.accuracy, None), strict=True)
    )
    assert record.accuracy == reviewed.players[0].accuracy


def test_bots_stay_out_unless_asked_for_and_never_pass_for_a_person(folder):
    play(folder, 0, "Alice", "Dodo")
    play(folder, 1, "Alice", "Bot", simulated=True)
    assert games(folder) == [("Alice", 1), ("Dodo", 1)]
    assert games(folder, simulated=True) == [("Alice", 1), ("Alice", 1), ("Bot", 1), ("Dodo", 1)]


def test_only_finished_games_that_replay_count(folder):
    log = play(folder, 0, "A", "B")
    for seed, status in enumerate(("running", "unfinished", "void"), 1):
        play(folder, seed, "A", "B", status=status, score=None)
    play(folder, 4, "A", "B", score=log.score)
    folder.save_log(play(folder, 5, "A", "B").model_copy(update={"status": "void", "score": None}))
    (folder.games / "broken.json").write_text("{", encoding="utf-8")
    assert games(folder) == [("A", 1), ("B", 1)]


def test_games_can_be_chosen_by_kind_and_date(folder):
    play(folder, 0, "A", "B")
    late = play(folder, 100, "A", "C", game="pushman")
    for choice in ({"game": "pushman"}, {"since": late.started.astimezone().date()}):
        assert games(folder, **choice) == [("A", 1), ("C", 1)]
    assert not games(folder, since=date(2999, 1, 1))


@pytest.mark.parametrize("export", [totals_csv, history_csv])
@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, name) for name in ("모자 장수", 'a,"b";=1', "R2D2", "2B", "May", "Mark 5", "일월", "1호")),
        *((name, f"'{name}") for name in ("May 5", "5-jan", "Sept 2026", "2 PM", "2:30 a", "#N/A", "#REF!")),
        *((name, f"'{name}") for name in ("1월 2일", "2026년 3월", "오후 2시", "50%", "$5", "(3)")),
        *(
            (name, f"'{name}")
            for name in ("=1+1", "+cmd", "-x", "@SUM(A1)", "＝1", "007", "1-2", "1e5", "TRUE")
        ),
        ("\t\r\n=1+1", "'=1+1"),
    ],
)
def test_csv_opens_rightly_in_excel(folder, export, name, cell):
    log = play(folder, 0, name, "other")
    content = export(boards(folder), "ko")
    assert content.startswith(b"\xef\xbb\xbf") and content.count(b"\r\n") == content.count(b"\n") == 3
    rows = {row["플레이어"]: row for row in csv.DictReader(io.StringIO(content.decode("utf-8-sig")))}
    assert rows.keys() == {cell, "other"}
    assert (rows[cell]["게임"], rows[cell]["정확도"]) == ("퍼레이드", "")
    assert float(rows[cell].get("점수") or rows[cell]["평균 점수"]) == log.score.totals["White"]


def test_a_doubtful_game_does_not_count(folder):
    play(folder, 1, "A", "B", doubtful=True)
    assert records(folder) == []


def test_games_with_a_bot_are_rated_apart(folder):
    play(folder, 0, "A", "B")
    [before] = boards(folder)
    play(folder, 1, "A", ("B", None, "hard"))
    people, with_bots = boards(folder)
    assert [it.figures() for it in people.records] == [it.figures() for it in before.records]
    assert (render(with_bots.category.name), len(with_bots.records)) == ("Parade, with bots", 2)


def without_rules(folder, seed, title, **result):
    """Store a game of A, B and C at White, Red and Yellow, with the `scores` or `winners` that were typed."""
    log = play(folder, seed, "A", "B", "C")
    types = {"scores": "score", "winners": "winners"}
    typed = tuple(Correction(type=types[name], made=log.started, **{name: it}) for name, it in result.items())
    bare = {"game": "any", "title": title, "deal": {}, "moves": (), "corrections": typed}
    log = log.model_copy(update=bare)
    folder.save_log(log.model_copy(update={"score": typed_score(log)}))


def test_games_without_rules_count_under_their_mods_name_once_they_have_a_result(folder):
    without_rules(folder, 0, "Untyped")
    without_rules(folder, 1, "High", scores={"White": 1, "Red": 9, "Yellow": 5})
    without_rules(folder, 2, "Low", scores={"White": 1, "Red": 9, "Yellow": 5}, winners=("White",))
    without_rules(folder, 3, "No points", winners=("Yellow",))
    assert {
        render(board.category.name): [(it.player.name, it.average_score) for it in board.records]
        for board in boards(folder)
    } == {
        "High": [("B", 9), ("C", 5), ("A", 1)],
        "Low": [("A", 1), ("C", 5), ("B", 9)],
        "No points": [("C", None), ("A", None), ("B", None)],
    }


def test_a_game_keeps_its_standings_when_its_plugin_is_gone(bridge):
    folder = bridge.folder

    def standings():
        return [(it.player.name, it.average_score, it.rating) for it in records(folder)]

    with registered(HEARTS):
        log = play(folder, 0, "A", "B", "C", "D", game="hearts")
        installed = standings()
    assert standings() == installed and len(installed) == 4
    assert Club(folder).view().left_out() == []
    assert Club(folder).index.log(log.id)[0].score.totals == log.score.totals
    with pytest.raises(Problem) as refusal:
        bridge.correct(log.id, "void")
    assert 'no game "hearts". The games are' in render(refusal.value.message)


def test_the_record_against_each_opponent(folder):
    for seed, (white, red, yellow) in enumerate([(9, 5, 5), (1, 5, 1), (9, 9, 1)]):
        without_rules(folder, seed, "Mod", scores={"White": white, "Red": red, "Yellow": yellow})
    [board] = boards(folder)
    [record] = (each for each in board.records if each.player.name == "A")
    assert [(who.name, *counts) for who, *counts in board.opponents(record)] == [
        ("B", 1, 1, 1),
        ("C", 2, 1, 0),
    ]


def test_a_season_holds_its_first_and_last_day_and_everybody_starts_it_level(folder, cli):
    moments = [(2, 28, 23, 59), (3, 1, 0, 0), (3, 31, 23, 59), (4, 1, 0, 0)]
    for seed, moment in enumerate(moments):
        play(folder, seed, "A", "B", started=datetime(2026, *moment).astimezone(UTC))
    spring = Season(name="Spring", since=date(2026, 3, 1), until=date(2026, 3, 31))
    Club(folder).edit(lambda settings: settings.with_season(spring))

    def stats(*flags):
        return json.loads(cli("stats", "--json", "--data", folder.root, *flags).out)["records"]

    season = stats("--season", "spring")
    assert season == stats("--since", "2026-03-01", "--until", "2026-03-31") != stats()
    for seed in (0, 3):
        folder.log_path(f"parade-2-{seed}").unlink()
    assert season == stats() and [each["games"] for each in season] == [2, 2]
    assert "The seasons are: Spring." in cli("stats", "--season", "Fall", "--data", folder.root).err
