"""Files as a release wrote them, in a folder for each. Every later release opens them whole."""

import gzip
import json
from pathlib import Path

import pytest

from engine import positions
from tts_bridge import read_games
from tts_bridge.library.files.reading import read_card_map
from tts_bridge.sim.fake_tts import FakeTTS

GAMES = [str(path).removesuffix("log.json") for path in sorted(Path(__file__).parent.glob("*/*-log.json"))]
each_game = pytest.mark.parametrize("prefix", GAMES, ids=lambda prefix: "/".join(Path(prefix).parts[-2:]))


def cards(prefix):
    return Path(prefix).with_name("cards.json")


def story(log):
    moves = [(move.seat, move.move, move.drew) for move in log.moves]
    faults = [(each.seat, each.rule, each.turn) for each in log.violations]
    return log.id, log.players, log.deal, moves, faults, log.score.totals


def holds(whole, part):
    """Whether a document has all that another has."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@each_game
def test_a_log_opens_whole_and_replays(prefix):
    (log,) = read_games(f"{prefix}log.json")
    assert holds(log.model_dump(mode="json"), json.loads(Path(f"{prefix}log.json").read_bytes()))
    assert len(list(positions(log))) == len(log.moves) + 1


@each_game
@pytest.mark.parametrize("file", ["capture.jsonl.gz", "save.json.gz"])
def test_a_capture_and_a_saves_backlog_tell_the_game_of_their_log(prefix, file):
    (log,) = read_games(f"{prefix}log.json")
    assert list(map(story, read_games(prefix + file, cards=[cards(prefix)]))) == [story(log)]


@each_game
def test_the_bridge_serves_the_script_in_a_save(prefix, bridge):
    (log,) = read_games(f"{prefix}log.json")
    bridge.recorder.teach(read_card_map(cards(prefix)))
    save = json.loads(gzip.decompress(Path(f"{prefix}save.json.gz").read_bytes()))
    players = {player.seat: player.name for player in log.players}
    table = FakeTTS(save, players, bridge.send, start=log.started.timestamp() + 7200, harsh=False)
    table.wait(30)
    assert list(map(story, bridge.logs())) == [story(log)]
    assert any(str(log.score.totals[log.score.winners[0]]) in line.text for line in table.chat)
