import pytest

from engine.games import GAMES
from engine.message import Problem
from tts_bridge.text import render
from tts_bridge.tts.card_maps import require_whole
from tts_bridge.tts.wire.cardmap import CardMap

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
