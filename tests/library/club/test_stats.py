import csv
import io
from datetime import date

import pytest

from engine.log import Violation
from engine.message import say
from engine.review.reviewer import review
from tests.games import random_log
from tts_bridge.library.folder import DataFolder
from tts_bridge.library.index import Index, digest
from tts_bridge.library.reviews import Reviews
from tts_bridge.library.club.spreadsheet import history_csv, totals_csv
from tts_bridge.library.club.stats import Choice, Statistics


@pytest.fixture
def folder(tmp_path):
    return DataFolder(tmp_path)


def play(folder, seed, *people, game="parade", **changes):
    """Store a game of people who are each a name, or a name and an id."""
    log = random_log(game, len(people), seed=seed)
    players = tuple(
        player.model_copy(
            update=dict(zip(("name", "id"), who if isinstance(who, tuple) else (who,), strict=False))
        )
        for player, who in zip(log.players, people, strict=True)
    )
    log = log.model_copy(update={"players": players} | changes)
    folder.save_log(log)
    return log


def records(folder, **choice):
    return Statistics(Index(folder), Reviews(folder)).records(Choice(**choice))


def games(folder, **choice):
    return sorted((record.player, record.games) for record in records(folder, **choice))


def test_the_figures_are_those_of_the_logs(folder):
    fault = Violation(
        seat="White", rule="missed-draw", turn=3, message=say("rules-no-more-moves", seat="White")
    )
    faults = (fault, fault.model_copy(update={"dismissed": True}))
    logs = [play(folder, seed, "토끼", "Alice", violations=faults * seed) for seed in range(3)]
    play(folder, 0, "토끼", "Alice", game="pushman")
    reviewed = review(logs[1], 5)
    Reviews(folder).keep(digest(logs[1]), reviewed)
    (record,) = (each for each in records(folder) if (each.game, each.player) == ("parade", "토끼"))
    scores = [log.score.totals["White"] for log in logs]
    assert (record.games, record.violations, record.average_score) == (3, 3, round(sum(scores) / 3, 1))
    assert record.wins == sum("White" in log.score.winners for log in logs)
    assert [(each.score, each.accuracy) for each in record.history] == list(
        zip(scores, (None, record.accuracy, None), strict=True)
    )
    assert record.accuracy == reviewed.players[0].accuracy


def test_a_player_is_followed_through_renames(folder):
    play(folder, 0, "Rabbit", ("Alice", "a"))
    play(folder, 1, ("Rabbit", "r"), ("Alice", "a"))
    play(folder, 2, ("Alice", "another"), ("토끼", "r"))
    assert games(folder) == [("Alice", 1), ("Alice", 2), ("토끼", 3)]
    assert [each.earlier_names for each in records(folder) if each.player == "토끼"] == [["Rabbit"]]


def test_the_nameless_and_namesakes_are_told_apart_by_their_seats(folder):
    play(folder, 0, "", "", "Kim", "Kim")
    assert games(folder) == [("Kim", 1), ("Kim", 1), ("Red", 1), ("White", 1)]


def test_bots_stay_out_unless_asked_for_and_never_pass_for_a_person(folder):
    play(folder, 0, "Alice", "Dodo")
    play(folder, 1, "Alice", "Bot", simulated=True)
    assert games(folder) == [("Alice", 1), ("Dodo", 1)]
    assert games(folder, bots=True) == [("Alice", 1), ("Alice", 1), ("Bot", 1), ("Dodo", 1)]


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
        *((name, name) for name in ("모자 장수", 'a,"b";=1', "R2D2", "2B")),
        *(
            (name, f"'{name}")
            for name in ("=1+1", "+cmd", "-x", "@SUM(A1)", "＝1", "007", "1-2", "1e5", "TRUE")
        ),
        ("\t\r\n=1+1", "'=1+1"),
    ],
)
def test_csv_opens_rightly_in_excel(folder, export, name, cell):
    log = play(folder, 0, name, "other")
    content = export(records(folder), "ko")
    assert content.startswith(b"\xef\xbb\xbf") and content.count(b"\r\n") == content.count(b"\n") == 3
    rows = {row["플레이어"]: row for row in csv.DictReader(io.StringIO(content.decode("utf-8-sig")))}
    assert rows.keys() == {cell, "other"}
    assert (rows[cell]["게임"], rows[cell]["정확도"]) == ("퍼레이드", "")
    assert float(rows[cell].get("점수") or rows[cell]["평균 점수"]) == log.score.totals["White"]


def test_anonymous_players_of_two_games_are_not_one_person(folder):
    for seed in (1, 2):
        play(folder, seed, "Player 1", "플레이어 2")
    assert [record.games for record in records(folder)] == [1, 1, 1, 1]


def test_a_doubtful_game_does_not_count(folder):
    play(folder, 1, "A", "B", doubtful=True)
    assert records(folder) == []
