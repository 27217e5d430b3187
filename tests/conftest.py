import gc
from types import SimpleNamespace

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # As the command line does.


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("TTS_BRIDGE_LANG", "en")


@pytest.fixture(autouse=True)
def away_from_the_users_folders(monkeypatch, tmp_path_factory):
    nowhere = tmp_path_factory.getbasetemp() / "user"
    (nowhere / "Saves").mkdir(parents=True, exist_ok=True)
    monkeypatch.setenv("TTS_BRIDGE_DATA", str(nowhere / "data"))
    monkeypatch.setenv("TTS_BRIDGE_SAVES", str(nowhere / "Saves"))


@pytest.fixture
def cli(capsys):
    """Runs a command line in this process, and returns its `status`, `out` and `err`."""
    from tts_bridge.cli import main

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=stop.value.code, out=out, err=err)

    return run


@pytest.fixture
def bridge(tmp_path, monkeypatch):
    from tests.bridge import Bridge

    monkeypatch.setattr("os.fsync", lambda handle: None)  # It takes most of the time on some disks.
    return Bridge(tmp_path / "내 자료")
