import pytest

from engine.games import GAMES
from engine.message import Problem
from tts_bridge.text import render
from tts_bridge.tts.card_maps import require_whole
from tts_bridge.tts.wire.cardmap import CardMap, picture, taught_pictures

PARADE, PUSHMAN = list(GAMES["parade"].cards), list(GAMES["pushman"].cards)


def refusal(game, sheets, lang="en"):
    try:
        require_whole(CardMap(format="tts-card-map", version=1, game=game, sheets=sheets))
    except Problem as problem:
        return render(problem.message, lang)
    return None


@pytest.mark.parametrize(
    ("game", "sheets"),
    [
        ("parade", {"a": [*PARADE, None]}),
        ("parade", {"a": PARADE[:30], "b": PARADE[30:]}),
        ("parade", {"http://old/ugc/1/A/": PARADE, "https://new/ugc/1/A/": PARADE}),
        ("pushman", {"a": PUSHMAN}),
        ("pushman", {"a": sorted(set(PUSHMAN))}),
        ("pushman", {"a": [card for card in PUSHMAN if "super" not in card]}),
    ],
)
def test_a_whole_map_passes(game, sheets):
    assert refusal(game, sheets) is None


@pytest.mark.parametrize(
    ("game", "cards", "words"),
    [
        ("parade", [*PARADE, "red-5"], "has red 5 more often"),
        ("parade", PARADE[1:], "lacks yellow 0"),
        ("parade", ["red-5", *PARADE[1:]], "has red 5 more often than the box holds, and lacks yellow 0"),
        ("parade", [*PARADE, "red-11"], '"red-11"'),
        ("pushman", [*PUSHMAN, "blue-3"], "has blue 3 more often"),
        ("pushman", [card for card in PUSHMAN if card != "red-push"], "lacks red push"),
        ("chess", PARADE, 'no game "chess"'),
    ],
)
def test_a_refusal_names_the_card(game, cards, words):
    assert words in refusal(game, {"a": cards})


def test_the_korean_refusal_has_its_particles():
    assert "빨강 5가 실제 장수보다 많고, 노랑 0이 빠져" in refusal(
        "parade", {"a": ["red-5", *PARADE[1:]]}, "ko"
    )


@pytest.mark.parametrize(
    "spellings",
    [
        [
            "http://img.example.com/a b.jpg",
            "https://img.example.com/a%20b.jpg",
            " {verifycache}HTTPS://www.IMG.example.com/a b.jpg",
            "img.example.com/a b.jpg",
        ],
        ["http://cloud-3.example.com/ugc/1/A/", "{verifycache}https://other.example.net/ugc/1/A"],
        ["file:///C:/내 그림/a.png", "file:///c:\\내 그림\\a.png", "C:\\내 그림\\a.png"],
    ],
)
def test_a_picture_is_the_same_however_its_address_is_spelt(spellings):
    assert len(set(map(picture, spellings))) == 1


def test_other_addresses_are_other_pictures():
    others = ["a.com/x.jpg", "b.com/x.jpg", "a.com/X.jpg", "a.com/get?id=1", "a.com/get?id=2"]
    assert len({picture(f"https://{address}") for address in others}) == len(others)


def test_a_later_map_corrects_its_own_deck_and_leaves_another_alone():
    def taught(*sheets):
        maps = [CardMap(format="tts-card-map", version=1, game="parade", sheets=each) for each in sheets]
        return taught_pictures(maps, "parade")

    first, second = {"a": ["red-1", "red-2", None], "b": [None]}, {"a": [None] * 3, "b": ["red-1"]}
    assert taught(first, second) == {"a": first["a"], "b": second["b"]}
    assert taught(first, {"a": ["red-2", None, "red-1"]})["a"] == ["red-2", None, "red-1"]
    assert taught(first, {"a": [None, None, "red-1"]})["a"] == ["red-1", "red-2", "red-1"]
