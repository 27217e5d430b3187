"""Which decks are listed, and which card maps are accepted for them."""

import gzip

import pytest

from engine.games import GAMES
from tests import samples
from tests.setup.files import URL, cache, deck_on, its_map, nameless_mod, picture, put
from tts_bridge.library.files.reading import UserFile, read_card_map
from tts_bridge.setup import decks
from tts_bridge.setup.sheet_pictures import cached_picture
from tts_bridge.tts.build.tables import ready_table

CARDS = list(GAMES["parade"].cards)
OTHER = "https://pictures.example.com/other.jpg"


def add_referee(home, bridge, save):
    put(home.tts.workshop / "1.json", save)
    return bridge.http.post("/api/setup/copy", json={"save": "workshop/1.json", "game": "parade"}).json()


def send_map(bridge, sheets):
    return bridge.http.post("/api/teach/map", json=its_map().model_dump() | {"sheets": sheets})


def listed(bridge):
    return [
        (deck["state"], deck["mod"], deck["tables"]) for deck in bridge.http.get("/api/decks").json()["decks"]
    ]


def test_a_mod_and_its_recorded_table_are_one_deck(home, bridge):
    assert add_referee(home, bridge, nameless_mod("Mine"))["nameless"]
    assert listed(bridge) == [("untaught", "Mine", 0)]
    bridge.recorder.take(UserFile(samples.NAMELESS))
    assert listed(bridge) == [("waiting", "Mine", 1)]
    bridge.recorder.teach(read_card_map(samples.CARDS))
    assert listed(bridge) == [("taught", "Mine", 1)]


def test_named_cards_and_a_few_others_are_no_deck_to_teach(home, bridge):
    save = ready_table(GAMES["parade"], home.root)
    save["ObjectStates"].append(deck_on(OTHER, range(6)))
    assert not add_referee(home, bridge, save)["nameless"]
    assert listed(bridge) == []


def test_a_second_decks_map_with_nulls_for_the_first_keeps_the_firsts_games(home, bridge):
    first = read_card_map(samples.CARDS).sheets[URL]
    bridge.recorder.take(UserFile(samples.NAMELESS))
    assert (
        send_map(bridge, {URL.replace("http:", "{verifycache}https:"): first, OTHER: [None]}).json()["judged"]
        == 1
    )
    before = home.data.read_logs(home.data.log_paths())
    assert send_map(bridge, {URL: [None] * 70, OTHER: CARDS}).json()["judged"] == 0
    assert list(UserFile(samples.NAMELESS).games(home.data.card_maps())) == before
    assert home.data.read_logs(home.data.log_paths()) == before


def test_a_map_stored_under_another_name_is_found_and_corrected(home, bridge):
    put(home.data.cards / "parade-00000000.json", its_map().model_dump())
    (deck,) = decks.list_decks(home.data)
    assert send_map(bridge, {URL: CARDS[::-1]}).json()["deck"] == deck.id
    assert listed(bridge) == [("taught", None, 0)]
    assert bridge.http.get(f"/decks/{deck.id}/map").json()["sheets"] == {URL: CARDS[::-1]}


@pytest.mark.parametrize(
    ("slots", "words"),
    [
        ([None, *CARDS[1:], CARDS[0]], "puts yellow 0 on cell 67"),
        (["red-5", *CARDS[1:]], "has red 5 more often than the box holds, and lacks yellow 0"),
    ],
)
def test_a_map_that_cannot_be_right_is_refused_by_the_cards_name(home, bridge, slots, words):
    add_referee(home, bridge, nameless_mod())
    assert words in send_map(bridge, {URL: slots}).json()["error"]
    assert not home.data.card_maps()


def test_a_friends_map_may_be_packed_and_in_any_encoding(home, bridge):
    windows_made = gzip.compress(its_map().model_dump_json(indent=2).encode("utf-16"))
    assert bridge.http.post("/api/teach/map", content=windows_made).status_code == 200
    assert home.data.card_maps() == [its_map()]


def test_only_the_cache_is_searched_for_a_picture(home):
    cached, private = cache(home, "https://i.example.com/a%20b.png?x=1"), home.root / "private.png"
    private.write_bytes(picture())
    for url in ("https://i.example.com/a%20b.png?x=1", "{verifycache}http://i.example.com/a b.png?x=1"):
        assert cached_picture(home.tts, url) == cached
    for url in ("", "png?x=1", "../../private", private.as_uri(), str(private)):
        assert cached_picture(home.tts, url) is None


def test_programs_get_errors_as_json_and_a_bug_shows_no_details(bridge, monkeypatch):
    as_browser = {"Accept": "text/html"}
    assert bridge.http.get("/nowhere").json() == {"error": "The bridge has no page at /nowhere."}
    assert "does not know that deck" in bridge.http.get("/teach?deck=gone").json()["error"]
    assert "no longer there" in bridge.http.get("/api/setup/thumbnail", headers=as_browser).json()["error"]
    monkeypatch.setattr(decks, "all_sightings", lambda data: {}["a secret"])
    response = bridge.http.get("/decks", headers=as_browser)
    assert response.status_code == 500
    assert "The bridge met a bug" in response.text and "a secret" not in response.text
