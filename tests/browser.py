"""The fixtures `browser` and `page`, for tests in a real Chromium."""

import os
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
UNUSED_FEATURES = (
    "AimEnabled",
    "InitialWebUI",
    "OptimizationHints",
    "PaintHolding",
    "PreloadTopChromeWebUI",
    "RenderDocument",
    "SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
)
FLAGS = ["--disable-gpu", "--disable-software-rasterizer", f"--disable-features={','.join(UNUSED_FEATURES)}"]
"""They save much of the time, which goes into an emulated GPU and each window's own address bar."""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, NAMES)), playwright.chromium.executable_path)
        if not Path(path).exists():
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up("Chromium was not found. Put it on the PATH, or run `playwright install chromium`.")
        with playwright.chromium.launch(executable_path=path, args=FLAGS) as chromium:
            yield chromium


@pytest.fixture
def page(browser):
    yield from checked_page(browser, "en-GB")


def checked_page(browser, locale):
    """A tab that fails its test on an error in the console or a request to the outside.

    The browser's own remark on an answer with status 400 is no error: that is how the bridge refuses.
    """
    faults = []

    def on_console(message):
        if message.type == "error" and "status of 400" not in message.text:
            faults.append(message.text)

    def on_request(request):
        if urlsplit(request.url).hostname not in (None, "127.0.0.1", "localhost"):
            faults.append(f"outside request: {request.url}")

    with browser.new_context(locale=locale, reduced_motion="reduce") as context:
        context.set_default_timeout(20_000)
        expect.set_options(timeout=20_000)
        context.on("console", on_console)
        context.on("request", on_request)
        context.on("weberror", lambda event: faults.append(event.error.stack or event.error.message))
        yield context.new_page()
    assert not faults, faults
