"""The set-up page, in a real browser and through its routes."""

import pytest
from playwright.sync_api import expect

from tests.setup.conftest import each_language
from tests.setup.files import contents, nameless_mod, picture, put, read
from tts_bridge.setup.mods import list_mods
from tts_bridge.text import tr
from tts_bridge.tts import folders
from tts_bridge.tts.build.bridge_object import BuildOptions, installed

MOD = "workshop/123.json"


def our_saves(home):
    return [read(path) for path in sorted((home.tts.saves / "tts-bridge").glob("*.json"))]


def language_of(save):
    return BuildOptions.of(save["ObjectStates"][-1]).language


@each_language
def test_a_mod_is_copied_with_the_object_in_the_pages_language(tab, words, home, bridge):
    mod = put(home.tts.workshop / "123.json", nameless_mod("[b]퍼레이드[/b] <img src=x>"))
    mod.with_suffix(".png").write_bytes(picture())
    for number in (1, 2):
        put(home.tts.saves / f"TS_Save_{number}.json", {"SaveName": "Chess", "ObjectStates": []})
    before = contents(home.root)

    tab.goto(f"{bridge.url}/setup")
    expect(tab.locator(".saves h3")).to_have_text(["퍼레이드 <img src=x>", "Chess", "Chess"])
    assert len(set(tab.locator(".saves > li").all_inner_texts())) == 3
    tab.get_by_role("searchbox").fill("퍼레")
    tab.get_by_role("button", name=words("setup-add")).dblclick()
    expect(tab.locator(".outcome")).to_contain_text("퍼레이드 <img src=x> (tts-bridge)")
    expect(tab.locator(".decks")).to_contain_text(words("decks-state-untaught"))

    (copy,) = our_saves(home)
    assert copy["ObjectStates"][:-1] == read(mod)["ObjectStates"]
    assert [(ours.game, ours.port) for ours in installed(copy)] == [("parade", bridge.port)]
    assert (language_of(copy), copy["ObjectStates"][-1]["Nickname"]) == (words.lang, words("object-name"))
    assert before.items() <= contents(home.root).items()


def test_the_ready_files_are_written_from_the_page_and_follow_its_language(tab, words, cli, home, bridge):
    other = {"en": "ko", "ko": "en"}[words.lang]
    tab.goto(f"{bridge.url}/setup")
    expect(tab.locator(".checks .bad")).to_contain_text(words("doctor-no-object"))
    tab.get_by_role("button", name=words("setup-repair")).click()
    expect(tab.locator(".checks .good")).to_have_count(4)
    assert set(map(language_of, our_saves(home))) == {words.lang}

    with tab.expect_response("**/api/setup/files"):
        tab.locator("#language").click()
    expect(tab.locator("main")).to_contain_text(tr("setup-no-saves", other))
    assert cli("setup", "--port", bridge.port).status == 0
    assert set(map(language_of, [*our_saves(home), read(home.tts.saved_objects / "tts-bridge.json")])) == {
        other
    }


def test_the_host_names_a_folder_that_was_not_found(tab, words, cli, home, bridge, monkeypatch):
    usual = home.root.parent / "usual place"
    monkeypatch.delenv("TTS_BRIDGE_SAVES")
    monkeypatch.setattr(folders, "_roots", lambda: iter([usual]))
    put(home.tts.workshop / "123.json", {"SaveName": "Chess", "ObjectStates": []})

    tab.goto(f"{bridge.url}/setup")
    expect(tab.locator(".searched")).to_have_text(str(usual / "Saves"))
    field = tab.get_by_label(words("setup-folder-label"))
    field.fill(str(home.data.root))
    field.press("Enter")
    expect(tab.locator(".toasts")).to_have_text(words("setup-folder-not-tts", path=str(home.data.root)))
    field.fill(f'"{home.root}" ')
    field.press("Enter")
    expect(tab.locator(".saves h3")).to_have_text("Chess")
    assert installed(read(home.tts.saved_objects / "tts-bridge.json"))
    assert str(home.tts.saves) in cli("doctor", "--port", bridge.port).out.replace("\n", "")

    tab.get_by_text(words("setup-folder-other")).click()
    tab.get_by_role("button", name=words("setup-folder-forget")).click()
    expect(tab.locator("main")).to_contain_text(words("setup-folder-none"))
    (usual / "Saves").mkdir(parents=True)
    expect(tab.locator(".checks")).to_contain_text(str(usual / "Saves"))


def test_no_copy_is_called_as_a_ready_table_or_another_copy(home, bridge):
    def copy(number):
        return bridge.http.post("/api/setup/copy", json={"save": f"workshop/{number}.json", "game": "parade"})

    for number, name in enumerate(["Parade", "parade", "퍼레이드", "Chess"]):
        put(home.tts.workshop / f"{number}.json", {"SaveName": name, "ObjectStates": []})
    names = [
        "Parade (tts-bridge 2)",
        "parade (tts-bridge 3)",
        "퍼레이드 (tts-bridge 2)",
        "Chess (tts-bridge)",
    ]
    for _ in range(2):
        assert [copy(number).json()["name"] for number in range(4)] == names
    assert [save["SaveName"] for save in our_saves(home)] == names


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
