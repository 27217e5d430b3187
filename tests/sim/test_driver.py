"""Whole evenings through the real script at the stand-in table."""

import json
from random import Random

import pytest

from engine.games import GAMES
from tests.sim.fake_tts.tables import Listener
from tts_bridge.library.files.reading import UserFile
from tts_bridge.library.folder import DataFolder
from tts_bridge.library.judging import games_in
from tts_bridge.live import Recorder
from tts_bridge.sim.answers import difference
from tts_bridge.sim.simulation import OF_THE_RECORDING, faults_of, habits_of, write_evening
from tts_bridge.sim.fake_tts import FakeTTS
from tts_bridge.sim.fake_tts.network import nobody
from tts_bridge.sim.driver import Stage, home_made


def acted(evening, send=nobody):
    table = FakeTTS(home_made(evening), evening.props.names, send)
    for _ in Stage(evening, table).beats():
        pass
    return table


def save_file(evening, folder):
    """The game as TTS would save it after an evening with no bridge running."""
    path = folder / "TS_Save_1.json"
    path.write_text(json.dumps(acted(evening).save()), encoding="utf-8")
    return path


@pytest.mark.parametrize("half", [0, 1])
@pytest.mark.parametrize("name", GAMES)
def test_every_habit_and_a_fault_pass_through_the_script(name, half):
    habits = [habit for habit in habits_of(name) if habit not in (*OF_THE_RECORDING, "rematch", "workshop")]
    Random(name).shuffle(habits)
    evening = write_evening(name, half, habits[half::2], [faults_of(name)[half]], players=2)
    acted(evening, bridge := Listener())
    assert difference(evening, list(games_in(bridge.snapshots, evening.props.maps))) is None


@pytest.mark.parametrize("name", GAMES)
def test_a_game_with_no_bridge_is_recovered_from_the_save(name, cli, tmp_path):
    evening = write_evening(name, 4, ["setup", "carry", "rewind", "names"], ["extra-draw"], players=2)
    assert cli("import", save_file(evening, tmp_path), "--data", tmp_path / "data").status == 0
    folder = DataFolder(tmp_path / "data")
    logs = folder.read_logs(folder.log_paths())
    assert difference(evening, logs) is None
    assert {player.seat: player.name for player in logs[0].players} == evening.props.names


@pytest.mark.parametrize("name", GAMES)
def test_a_game_with_nameless_cards_is_judged_once_they_are_taught(name, tmp_path):
    habits = {"nameless", "workshop", "guids", "scaled", "foreign"}.intersection(habits_of(name))
    evening, recorder = write_evening(name, 6, habits, players=2), Recorder(DataFolder(tmp_path / "data"))
    assert recorder.take(UserFile(save_file(evening, tmp_path))) == []
    assert difference(evening, recorder.teach(*evening.props.maps)) is None
