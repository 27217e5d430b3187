from engine.message import say
from tests.games import random_log
from tests.samples import EXPECTED, FAULTY, snapshots
from tts_bridge.cli.terminal import printing_games
from tts_bridge.text import tr


def test_the_window_shows_each_move_once_then_the_score_and_no_hint(bridge, capsys):
    game, [expected] = snapshots(FAULTY), EXPECTED[FAULTY.name]["games"]
    with printing_games(bridge.recorder):
        chat = bridge.play([*game[:25], game[25:60], game[60:]])
    out = capsys.readouterr().out
    assert all(out.count(tr("word-move", move=move["move"]) + "\n") == 1 for move in expected["moves"])
    assert (out.count("Violation at turn 3"), out.count("face value: 10")) == (1, 1)
    assert any(line.tone == "hint" for line in chat)
    assert "Hint" not in out


def test_a_take_back_is_told(bridge, capsys):
    game = snapshots(FAULTY)
    with printing_games(bridge.recorder):
        bridge.play([game[:40], game[30] | {"run": "rewound", "seq": 1, "time": game[40]["time"]}])
    assert "Taken back" in capsys.readouterr().out


def test_a_play_that_is_laid_in_steps_or_turned_up_at_the_end_is_no_take_back(bridge, capsys):
    log = random_log("pushman").model_copy(update={"status": "running", "score": None})
    with printing_games(bridge.recorder):
        for texts in (
            ["discard ?", "play 1 red-2"],
            ["discard ?"],
            ["discard red-7", "play 1 red-2 red-1 red-0"],
        ):
            moves = [old.model_copy(update={"move": new}) for old, new in zip(log.moves, texts, strict=False)]
            bridge.recorder.on_log[-1](log.model_copy(update={"moves": moves}))
    heading, *lines = capsys.readouterr().out.splitlines()
    assert heading.startswith("A game of Push Man")
    assert [line.partition(": ")[2] for line in lines] == [
        "discard a hidden card",
        "play red 2 in row 1",
        "play red 2, red 1, red 0 in row 1 (changed)",
    ]


def test_a_warning_is_not_repeated_at_every_retry(bridge, capsys):
    with printing_games(bridge.recorder):
        for _ in range(3):
            bridge.recorder.warn(say("file-disk-full"))
    assert capsys.readouterr().out.count("disk is full") == 1
