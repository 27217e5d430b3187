"""The Microsoft Store's Python is imitated by its path, and its redirection by `Path.resolve`."""

import sys
from pathlib import Path

import platformdirs
import pytest

from tts_bridge.library.folder import DataFolder
from tts_bridge.tts.build.sheets import address

STORE = "C:/Program Files/WindowsApps/PythonSoftwareFoundation.Python.3.13_3.13.0_x64__qbz5n2kfra8p0"
PLAIN = "C:/Python313"
USUAL, IN_HOME = "Local/tts-bridge", "tts-bridge-data"
REDIRECTED = "Local/Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local/tts-bridge"


@pytest.mark.parametrize(
    ("python", "existing", "chosen"),
    [
        (PLAIN, [], USUAL),
        (STORE, [], IN_HOME),
        (STORE, [USUAL], USUAL),
        (PLAIN, [IN_HOME], IN_HOME),
        (PLAIN, [REDIRECTED], REDIRECTED),
        (STORE, [REDIRECTED], REDIRECTED),
        (PLAIN, [USUAL, REDIRECTED], USUAL),
    ],
)
def test_games_stay_where_they_are_whichever_python_runs(python, existing, chosen, tmp_path, monkeypatch):
    monkeypatch.delenv("TTS_BRIDGE_DATA")
    monkeypatch.setattr(sys, "base_prefix", python)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, appauthor: tmp_path / "Local" / name)
    for folder in existing:
        (tmp_path / folder).mkdir(parents=True)
    assert DataFolder().root == tmp_path / chosen


def test_tts_is_given_the_real_path_of_a_redirected_picture(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "resolve", lambda path: tmp_path / REDIRECTED / path.name)
    assert address(tmp_path / USUAL / "felt.png").endswith(str(Path(REDIRECTED, "felt.png")))
