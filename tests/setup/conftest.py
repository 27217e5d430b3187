"""A host's computer: TTS's folders under a path with spaces and Hangul, and a bridge."""

import socket
from types import SimpleNamespace

import httpx
import pytest

from engine.games import GAMES
from tests.browser import browser, checked_page  # noqa: F401
from tts_bridge.library.folder import DataFolder
from tts_bridge.live import Recorder
from tts_bridge.text import tr
from tts_bridge.tts.build import sheets
from tts_bridge.tts.folders import find_folders
from tts_bridge.web.server import serving


@pytest.fixture
def home(tmp_path, monkeypatch):
    """Our pictures are there already, as empty files, because drawing takes time."""
    root = tmp_path / "내 문서" / "Tabletop Simulator"
    for folder in ("Saves", "Mods/Workshop", "Mods/Images"):
        (root / folder).mkdir(parents=True)
    monkeypatch.setenv("TTS_BRIDGE_SAVES", str(root / "Saves"))
    monkeypatch.setenv("TTS_BRIDGE_DATA", str(tmp_path / "data"))
    data = DataFolder()
    (data.root / "pictures").mkdir(parents=True)
    for game in GAMES.values():
        for picture in sheets.pictures(game, data.root / "pictures").files:
            picture.touch()
    return SimpleNamespace(root=root, tts=find_folders(), data=data)


@pytest.fixture
def bridge(home, monkeypatch):
    """It reviews no game and syncs no file, because both take time."""
    monkeypatch.setattr("tts_bridge.library.reviews.Reviews.request", lambda *_, **__: None)
    monkeypatch.setattr("os.fsync", lambda handle: None)
    recorder = Recorder(home.data)
    with serving(recorder) as url, httpx.Client(base_url=url, trust_env=False, verify=False) as client:
        yield SimpleNamespace(url=url, port=client.base_url.port, recorder=recorder, http=client)


@pytest.fixture
def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


each_language = pytest.mark.parametrize("words", ["en", "ko"], indirect=True)


@pytest.fixture
def words(request, monkeypatch):
    """The texts by key in the browser's language, with none set for the bridge. It is Korean by default."""
    monkeypatch.delenv("TTS_BRIDGE_LANG")
    return Words(getattr(request, "param", "ko"))


class Words:
    def __init__(self, lang):
        self.lang = lang

    def __call__(self, key, **values):
        return tr(key, self.lang, **values)


@pytest.fixture
def tab(browser, words, bridge):  # noqa: F811
    """It closes before the bridge does, as pages keep asking."""
    yield from checked_page(browser, {"en": "en-GB", "ko": "ko-KR"}[words.lang])
