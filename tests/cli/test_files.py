"""`check`, `import` and `anonymise`."""

import json
import shutil

from tests.games import random_log
from tests.samples import CARDS, EXPECTED, FAULTY, NAMELESS, TIDY, snapshots, write_capture
from tts_bridge.library.folder import log_text
from tts_bridge.library.judging import TableFollower


def games(result):
    return [json.loads(line)["games"] for line in result.out.splitlines()]


def test_check_prints_a_line_for_each_file_and_exits_with_the_worst(cli, tmp_path):
    assert cli("check", TIDY).status == 0
    assert cli("check", TIDY, FAULTY).status == 1
    result = cli("check", "--json", TIDY, tmp_path / "gone", FAULTY)
    assert (result.status, "gone" in result.err) == (2, True)
    [tidy], [faulty] = games(result)
    [expected] = EXPECTED[TIDY.name]["games"]
    assert {key: tidy[key] for key in ("finished", "scores", "winners")}.items() <= expected.items()
    assert [violation["rule"] for violation in faulty["violations"]] == ["missed-card"]


def test_check_tells_people_the_violation_and_the_itemised_score(cli):
    out = cli("check", FAULTY).out
    assert ("Violation at turn" in out, "face value" in out, "wins" in out) == (True, True, True)
    assert "규칙 위반" in cli("check", FAULTY, "--lang", "ko").out


def test_an_imported_log_tells_the_same_game_as_its_capture(cli, tmp_path):
    for _ in range(2):
        assert cli("import", FAULTY, "--data", tmp_path).status == 0
    [log], [capture] = (tmp_path / "games").iterdir(), (tmp_path / "captures").iterdir()
    first, *others = games(cli("check", "--json", FAULTY, log, capture))
    assert others == [first, first]


def test_an_edited_score_is_caught_by_check_and_import(cli, tmp_path):
    document = json.loads(log_text(random_log("parade")))
    document["score"]["totals"]["Red"] += 1
    edited = write_capture(tmp_path / "log.json", [document])
    for command in ("check", "import"):
        result = cli(command, edited, "--data", tmp_path / "data")
        assert (result.status, "but the moves give" in result.err) == (2, True)
    assert not (tmp_path / "data/games").exists()


def test_a_folder_means_its_files_but_for_those_of_other_kinds(cli, tmp_path):
    (folder := tmp_path / "내 게임" / "sub").mkdir(parents=True)
    assert cli("check", folder).status == 2
    shutil.copy(TIDY, folder)
    (folder / "thumbnail.png").write_bytes(b"\x89PNG\0\0x")
    result = cli("check", "--json", folder.parent)
    assert (result.status, len(games(result)), "Skipped" in result.err) == (0, 1, True)
    (folder / "torn.json").write_bytes(b'{"format"')
    assert cli("check", folder).status == 2


def test_nameless_cards_need_a_map_that_is_given_or_remembered(cli, tmp_path):
    blind = cli("check", "--json", NAMELESS)
    assert (games(blind), "--cards" in blind.err) == ([[]], True)
    [[game]] = games(cli("check", "--json", NAMELESS, "--cards", CARDS))
    assert cli("import", CARDS, "--data", tmp_path).status == 0
    assert games(cli("check", "--json", NAMELESS, "--data", tmp_path)) == [[game]]
    assert "This is a capture" in cli("check", TIDY, "--cards", TIDY).err


def test_a_referee_bug_costs_only_its_file(cli, tmp_path, monkeypatch):
    (log := tmp_path / "log.json").write_text(log_text(random_log("parade")), "utf-8")
    monkeypatch.setattr(TableFollower, "see", lambda *_: 1 / 0)
    result = cli("check", "--json", TIDY, log)
    assert (result.status, len(games(result)), "report" in result.err) == (2, 1, True)


def test_a_name_is_not_markup_in_the_terminal(cli, tmp_path):
    capture = snapshots(TIDY, players=[{"seat": "Blue", "name": "[/b][red]:smile:\x1b[2J"}])
    out = cli("check", write_capture(tmp_path / "c", capture)).out
    assert (out.count("[/b][red]:smile:"), "\x1b" in out) == (2, False)


def test_an_anonymised_copy_tells_the_same_game_of_nobody(cli, tmp_path):
    players = [{"seat": seat, "name": f"secret {seat}", "id": f"secret-{seat}"} for seat in ("Blue", "Brown")]
    sheets = {"9": {"url": "file:///C:/Users/secret/cards.png", "columns": 1, "rows": 1}}
    capture = write_capture(tmp_path / "c", snapshots(TIDY, players=players, sheets=sheets, later="secret"))
    [log] = json.loads(cli("import", "--json", capture, "--data", tmp_path).out)["logs"]
    for source, copy in [(capture, "a.jsonl"), (log, "b.json"), (capture, "c.jsonl.gz")]:
        assert cli("anonymise", source, "--output", tmp_path / copy).status == 0
        assert b"secret" not in (tmp_path / copy).read_bytes()
        before, after = games(cli("check", "--json", source, tmp_path / copy))
        assert before == after
    assert "exists already" in cli("anonymise", capture, "--output", capture).err


def test_import_says_why_a_capture_gave_no_game(cli, tmp_path):
    assert "no names" in cli("import", NAMELESS, "--data", tmp_path).err


def test_check_calls_people_by_name_and_its_json_by_seat(cli, tmp_path):
    players = [{"seat": "White", "name": "Alice"}, {"seat": "Green", "name": "토끼"}]
    write_capture(path := tmp_path / "evening.jsonl", snapshots(FAULTY, players=players))
    shown = cli("check", path).out
    assert "Alice (White) played purple 1" in shown
    assert "토끼 (Green) wins" in shown
    assert "Alice" not in cli("check", "--json", path).out
