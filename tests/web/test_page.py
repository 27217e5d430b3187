"""The shell of every page."""

from playwright.sync_api import expect

from tests.browser import browser, page  # noqa: F401
from tts_bridge.web.page import page as document


def test_a_script_outside_the_package_finds_the_shared_modules_and_its_own(page, tmp_path):  # noqa: F811
    folder = tmp_path / "내 plugin"
    folder.mkdir()
    files = {
        "words.js": 'export const words = "</script> 100% #1 /* kept */";',
        "hello.css": "h1 { color: rgb(1, 2, 3); }",
        "hello.js": """import { h, main, t } from "shared/base.js"
            import {
              words
            } from '내 plugin/words.js'
            main.append(h("h1", {}, words, [1, 2].map((count) => ` ${t("viewer-cards", { count })}`)));""",
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    path = tmp_path / "page.html"
    path.write_text(document("viewer-title", folder / "hello.js", served=False), encoding="utf-8")
    page.goto(path.as_uri())
    expect(page.locator("h1")).to_have_text("</script> 100% #1 /* kept */ 1 card 2 cards")
    expect(page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")
