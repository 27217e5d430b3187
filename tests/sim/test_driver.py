"""Whole evenings through the real script at the fake TTS table."""

import json
from random import Random

import pytest

from engine.games import GAMES
from tests.sim.fake_tts.tables import Listener
from tests.simulated.evening import OF_THE_RECORDING, basic_habits, faults_of, play_evening
from tests.simulated.saves import home_made_save
from tts_bridge.library.files.reading import UserFile
from tts_bridge.library.folder import DataFolder
from tts_bridge.library.judging import games_in
from tts_bridge.live import Recorder
from tts_bridge.sim.answers import difference
from tts_bridge.sim.driver import TableDriver
from tts_bridge.sim.fake_tts import FakeTTS
from tts_bridge.sim.fake_tts.network import nobody


def acted(evening, send=nobody):
    table = FakeTTS(home_made_save(evening), evening.names, send)
    for _ in TableDriver(evening, table).play():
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
    habits = [
        habit for habit in basic_habits(name) if habit not in (*OF_THE_RECORDING, "rematch", "workshop")
    ]
    Random(name).shuffle(habits)
    evening = play_evening(name, half, habits[half::2], [faults_of(name)[half]], players=2)
    acted(evening, bridge := Listener())
    assert difference(evening, list(games_in(bridge.snapshots, evening.maps))) is None


@pytest.mark.parametrize("name", GAMES)
def test_a_game_with_no_bridge_is_recovered_from_the_save(name, cli, tmp_path):
    evening = play_evening(name, 4, ["setup", "carry", "rewind", "names"], ["extra-draw"], players=2)
    assert cli("import", save_file(evening, tmp_path), "--data", tmp_path / "data").status == 0
    folder = DataFolder(tmp_path / "data")
    logs = folder.read_logs(folder.log_paths())
    assert difference(evening, logs) is None
    assert {player.seat: player.name for player in logs[0].players} == evening.names


@pytest.mark.parametrize("name", GAMES)
def test_a_game_with_nameless_cards_is_judged_once_they_are_taught(name, tmp_path):
    habits = {"nameless", "workshop", "guids", "scaled", "foreign"}.intersection(basic_habits(name))
    evening, recorder = play_evening(name, 6, habits, players=2), Recorder(DataFolder(tmp_path / "data"))
    assert recorder.take(UserFile(save_file(evening, tmp_path))).outcome == "waiting"
    assert difference(evening, recorder.teach(*evening.maps)) is None
