"""Teaching cards and the list of decks, in a real browser."""

from playwright.sync_api import expect

from engine.games import GAMES
from tests import samples
from tests.setup.conftest import each_language
from tests.setup.files import URL, cache, deck_on, its_map, nameless_mod, picture, put, upload
from tts_bridge.library.files.reading import UserFile, read_card_map
from tts_bridge.tts.wire.cardmap import taught_pictures

CARDS = list(GAMES["parade"].cards)
SECOND = "https://pictures.example.com/second.jpg"


def teach_address(bridge):
    return f"{bridge.url}/teach?save=workshop/123.json&game=parade"


def question(words, card):
    return words("teach-ask", name=words("word-card", card=card), copy=1)


def answer_all(tab, words, first_cell=0):
    """Click each card that the page asks for, on a sheet in the box's order, and count the clicks."""
    prompt, cells, clicks = tab.locator("#prompt strong"), tab.locator("#sheets .card"), 0
    questions = [question(words, card) for card in CARDS]
    while (asked := prompt.inner_text()) != words("teach-check"):
        cells.nth(first_cell + questions.index(asked)).click()
        expect(prompt).not_to_have_text(asked)
        clicks += 1
    return clicks


def click(tab, words, key, role="button"):
    tab.get_by_role(role, name=words(key)).first.click()


def pick(tab, words, card):
    tab.locator("#sorted").get_by_label(words("word-card", card=card), exact=True).click()


def test_two_decks_of_one_mod_are_taught_and_both_are_kept(tab, words, home, bridge):
    mod = nameless_mod()
    mod["ObjectStates"].append(deck_on(SECOND, range(67)))
    put(home.tts.workshop / "123.json", mod)
    cache(home, URL.replace("cloud-3.steamusercontent.com", "steamusercontent-a.akamaihd.net"))
    cache(home, SECOND.replace("https", "http"))
    first_map = {URL: [*CARDS, *[None] * 4]}

    tab.goto(teach_address(bridge))
    expect(tab.locator("#sheets summary")).to_have_text(words("teach-other-sheets", count=1))
    assert answer_all(tab, words) == 7
    click(tab, words, "teach-save")
    expect(tab.get_by_role("status").first).to_have_text(words("decks-stored", count=0))
    with tab.expect_download() as download:
        click(tab, words, "decks-download", "link")
    assert read_card_map(download.value.path()).sheets == first_map
    copied = bridge.http.post("/api/setup/copy", json={"save": "workshop/123.json", "game": "parade"})
    assert not copied.json()["nameless"]

    expect(tab.locator(".decks .badge")).to_have_text(
        [words("decks-state-taught"), words("decks-state-unused")]
    )
    click(tab, words, "decks-teach", "link")
    answer_all(tab, words)
    click(tab, words, "teach-save")
    expect(tab.locator(".decks .badge")).to_have_text([words("decks-state-taught")] * 2)
    assert list(taught_pictures(home.data.card_maps(), "parade").values()) == [first_map[URL]] * 2


def test_a_click_counts_once_and_outlasts_a_reload_and_a_change_of_language(tab, words, home, bridge):
    put(home.tts.workshop / "123.json", nameless_mod())
    cache(home)
    cells, told = tab.locator("#sheets .card"), tab.locator("#sheets .told")
    tab.goto(teach_address(bridge))
    cells.nth(0).dblclick()
    expect(tab.locator("#prompt")).to_contain_text(question(words, CARDS[10]))
    cells.nth(68).click()
    expect(tab.locator(".toasts")).to_have_text(words("teach-blank"))
    cells.nth(10).click()
    expect(told).to_have_count(2)

    tab.reload()
    expect(told).to_have_count(2)
    expect(tab.locator("#sheets .tag")).to_have_count(11)
    tab.locator("#language").click()
    expect(tab.locator("html")).not_to_have_attribute("lang", words.lang)
    expect(told).to_have_count(2)
    tab.locator(".question > button").first.click()  # Undo
    expect(told).to_have_count(1)


def test_a_recorded_table_waits_until_a_wrong_map_is_put_right(tab, words, home, bridge):
    right = read_card_map(samples.CARDS)
    first, second, *rest = right.sheets[URL]
    bridge.recorder.take(UserFile(samples.NAMELESS))
    tab.goto(bridge.url)
    waiting = words("decks-waiting", count=1, title=words("word-game", game="parade"))
    expect(tab.locator("#waiting")).to_contain_text(waiting)
    click(tab, words, "decks-teach", "link")

    def load(sheets):
        content = right.model_copy(update={"sheets": sheets}).model_dump_json().encode()
        tab.locator("input[accept='.json']").set_input_files(upload(content))

    load({SECOND: right.sheets[URL]})
    expect(tab.get_by_role("status").first).to_have_text(words("decks-stored", count=0))
    tab.go_back()
    load({URL: [second, first, *rest]})
    expect(tab.locator(".decks .badge")).to_have_text([words("decks-state-taught")] * 2)

    tab.locator(".decks .saved").get_by_role("link", name=words("decks-correct")).click()
    tab.locator("#sheets input").first.set_input_files(upload(picture()))
    pick(tab, words, first)
    tab.locator("#sheets .card").nth(0).click()
    expect(tab.locator("#sheets .card").nth(1)).to_have_attribute(
        "aria-label", f"2: {words('word-card', card=second)}"
    )
    click(tab, words, "teach-save")
    expect(tab.get_by_role("status").first).to_contain_text(words("decks-stored", count=1))
    judged = home.data.read_logs(home.data.log_paths())
    assert [(log.status, log.score) for log in judged] == [
        ("finished", log.score) for log in UserFile(samples.NAMELESS).games([right])
    ]
    assert "waiting" not in [deck["state"] for deck in bridge.http.get("/api/decks").json()["decks"]]


def test_a_wrong_picture_is_replaced_for_good(tab, words, home, bridge):
    bridge.recorder.teach(its_map())
    cache(home)
    tab.goto(f"{bridge.url}/decks")
    click(tab, words, "decks-correct", "link")

    def replace(content):
        with tab.expect_file_chooser() as chooser:
            click(tab, words, "teach-replace")
        with tab.expect_response(
            lambda response: response.request.method == "POST" and "url=" in response.url
        ):
            chooser.value.set_files(upload(content))

    replace(b"no picture")
    expect(tab.locator(".toasts")).to_have_text(words("teach-bad-picture"))
    replace(picture("red"))
    with tab.expect_response("**/api/teach/picture?*") as shown:
        tab.goto(tab.url)
    assert bridge.http.get(shown.value.url).content == picture("red")

    tab.get_by_label(words("teach-columns")).fill("11")
    expect(tab.locator("#sheets .card").nth(11)).to_have_css("background-position", "0% 20%")


@each_language
def test_an_error_is_a_page_with_a_way_on(browser, words, bridge):
    errors = [
        ("/nowhere", 404, words("error-no-page", path="/nowhere")),
        ("/teach?deck=gone", 400, words("decks-no-such-deck")),
        ("/teach?save=workshop/gone.json&game=parade", 400, words("setup-no-such-save")),
    ]
    with browser.new_context(locale=words.lang) as context:
        tab = context.new_page()
        for address, status, reason in errors:
            assert tab.goto(bridge.url + address).status == status
            expect(tab.get_by_role("alert")).to_have_text(reason)
        tab.locator("main").get_by_role("link", name=words("page-setup")).click()
        expect(tab.locator("h1")).to_have_text(words("setup-title"))
