"""The set-up page and the teaching page, in a real browser and through their routes."""

import gzip
import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from engine.games import GAMES
from tests import samples
from tests.setup.files import URL, contents, its_map, nameless_mod, put, read
from tts_bridge.library.files.reading import UserFile, read_card_map
from tts_bridge.setup.mods import list_mods
from tts_bridge.setup.teaching import cached_picture
from tts_bridge.tts.build import sheets
from tts_bridge.tts.build.bridge_object import installed

MOD = "workshop/123.json"


def picture():
    Image.new("RGB", (100, 98), "teal").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def cache(home, url=URL):
    path = home.tts.images / (re.sub(r"[^A-Za-z0-9]", "", url) + ".png")
    path.write_bytes(picture())
    return path


def answer_all(page, cards):
    """Click each card that the page asks for, and count the clicks."""
    cells, clicks = page.locator("#sheets .card"), 0
    while found := re.search(r"Click (\w+) (\w+)", asked := page.locator("#prompt strong").inner_text()):
        card = f"{found[1]}-{found[2]}"
        (
            page.get_by_text("The sheet has none") if card not in cards else cells.nth(cards.index(card))
        ).click()
        page.wait_for_function(
            "asked => document.querySelector('#prompt strong').innerText != asked", arg=asked
        )
        clicks += 1
    return clicks


def test_from_a_workshop_mod_to_a_copy_with_taught_cards(page, home, bridge):
    mod = put(home.tts.workshop / "123.json", nameless_mod("[b]퍼레이드[/b] <img src=x>"))
    mod.with_suffix(".png").write_bytes(picture())
    put(home.tts.saves / "TS_Save_1.json", {"SaveName": "Chess", "ObjectStates": []})
    cache(home, URL.replace("cloud-3.steamusercontent.com", "steamusercontent-a.akamaihd.net"))
    before = contents(home.root)

    page.goto(f"{bridge.url}/setup")
    expect(page.locator(".saves h3")).to_have_text(["퍼레이드 <img src=x>", "Chess"])
    page.get_by_role("searchbox").fill("퍼레")
    page.get_by_role("button", name="Add the referee").click()
    expect(page.locator(".outcome")).to_contain_text("퍼레이드 <img src=x> (tts-bridge)")
    copy = read(home.tts.saves / "tts-bridge" / "TS_Save_2.json")
    assert copy["ObjectStates"][:-1] == read(mod)["ObjectStates"]
    assert [(ours.game, ours.port) for ours in installed(copy)] == [("parade", bridge.port)]
    assert before.items() <= contents(home.root).items()

    page.get_by_role("link", name="Teach the cards").click()
    cards = list(sheets.faces(GAMES["parade"]))
    assert answer_all(page, cards) == 7
    page.get_by_role("button", name="Save the card map").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download it").click()
    assert home.data.card_maps() == [read_card_map(download.value.path())]
    assert home.data.card_maps()[0].sheets == {URL: [*cards, *[None] * 4]}
    assert not bridge.http.post("/api/setup/copy", json={"save": MOD, "game": "parade"}).json()["nameless"]
    assert len(list((home.tts.saves / "tts-bridge").glob("*.json"))) == 1


def test_a_failed_check_is_mended_from_the_page_in_korean(page, home, bridge):
    page.goto(f"{bridge.url}/setup?lang=ko")
    expect(page.locator(".checks .bad")).to_contain_text("브리지 오브젝트가 없습니다")
    page.get_by_role("button", name="지금 만들기").click()
    expect(page.locator(".checks")).to_contain_text("브리지 오브젝트(버전")
    expect(page.locator("main")).to_contain_text("창작마당 모드나 세이브를 찾지 못했습니다")


def test_a_wrong_map_is_corrected_from_a_picked_picture_and_the_recorded_game_is_judged(page, home, bridge):
    right = read_card_map(samples.CARDS)
    first, second, *rest = right.sheets[URL]
    capture = samples.NAMELESS
    assert not bridge.recorder.take(UserFile(capture))
    bridge.recorder.teach(right.model_copy(update={"sheets": {URL: [second, first, *rest]}}))

    page.goto(f"{bridge.url}/teach")
    file = {"name": "sheet.png", "mimeType": "image/png", "buffer": picture()}
    page.locator("#sheets input").first.set_input_files(file)
    page.get_by_label("Propose the rest").uncheck()
    page.locator("#sorted").get_by_label(first.replace("-", " "), exact=True).click()
    page.locator("#sheets .card").nth(5).click()
    page.get_by_role("button", name="Undo").click()
    page.locator("#sorted").get_by_label(first.replace("-", " "), exact=True).click()
    page.locator("#sheets .card").nth(0).click()
    expect(page.locator("#prompt")).to_contain_text(f"Click {second.replace('-', ' ')} on")
    page.locator("#sheets .card").nth(1).click()
    page.get_by_role("button", name="Save the card map").click()
    expect(page.locator("main")).to_contain_text("have been judged")

    judged = home.data.read_logs(home.data.log_paths())
    assert [(log.status, log.score) for log in judged] == [
        ("finished", log.score) for log in UserFile(capture).games([right])
    ]


def test_a_friends_map_is_refused_by_the_cards_name_or_remembered(page, home, bridge):
    page.goto(f"{bridge.url}/teach")
    doubled = its_map().model_dump_json().replace('"red-6"', '"red-5"').encode()
    page.locator("input").set_input_files(
        {"name": "a.json", "mimeType": "application/json", "buffer": doubled}
    )
    expect(page.locator(".toasts")).to_contain_text(
        "has red 5 more often than the box holds, and lacks red 6"
    )
    assert not home.data.card_maps()
    windows_made = gzip.compress(its_map().model_dump_json(indent=2).encode("utf-16"))
    assert bridge.http.post("/api/teach/map", content=windows_made).status_code == 200
    assert home.data.card_maps() == [its_map()]


def test_mods_are_listed_by_their_own_names_however_they_were_written(home):
    put(home.tts.workshop / "WorkshopFileInfos.json", [])
    put(home.tts.saved_objects / "thing.json", {"SaveName": "Thing"})
    put(home.tts.workshop / "1.json", {"SaveName": "", "GameMode": 'Push-Man "KR"'})
    (home.tts.workshop / "2.cjc").write_bytes(b"\0\xff\x01")
    (home.tts.workshop / "3.json").mkdir()
    put(home.tts.saves / "폴더" / "4.json", {}).write_text('{"SaveName": "퍼레이드 밤"}', encoding="utf-16")
    found = {(mod.name, mod.kind, mod.game) for mod in list_mods(home.tts)}
    assert found == {
        ('Push-Man "KR"', "workshop", "pushman"),
        ("2", "workshop", None),
        ("퍼레이드 밤", "save", "parade"),
    }


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"save": "save/../outside.json", "game": "parade"}, "no longer there"),
        ({"save": MOD, "game": "chess"}, 'no game "chess"'),
        ({"save": "workshop/old.cjc", "game": "parade"}, "old binary format"),
        ({"game": "parade"}, '"save" is missing'),
    ],
)
def test_a_copy_that_cannot_be_made_says_why(home, bridge, body, words):
    put(home.root / "outside.json", nameless_mod())
    (home.tts.workshop / "old.cjc").write_bytes(b"\x10\x27\x01\0\x02SaveName\0\x07\0\0\0Parade\0")
    response = bridge.http.post("/api/setup/copy", json=body)
    assert response.status_code == 400 and words in response.json()["error"]
    assert not any(home.tts.saves.iterdir())


def test_only_the_cache_is_searched_for_a_picture(home):
    cached, private = cache(home, "https://i.example.com/a b.png?x=1"), home.root / "private.png"
    private.write_bytes(picture())
    assert cached_picture(home.tts, "https://i.example.com/a b.png?x=1") == cached
    for url in ("", "png?x=1", "../../private", private.as_uri(), str(private)):
        assert cached_picture(home.tts, url) is None
