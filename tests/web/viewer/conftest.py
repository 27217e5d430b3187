import pytest

from tests.browser import browser, page  # noqa: F401
from tts_bridge.web.viewer.replay import replay_page


@pytest.fixture
def show(page, tmp_path):  # noqa: F811
    """Opens a log as a saved replay."""

    def show(log, link="", review=None):
        path = tmp_path / "우리 게임.html"
        path.write_text(replay_page(log, review), encoding="utf-8")
        page.goto(path.as_uri() + link)
        page.wait_for_selector(".board")

    return show
