import ast
import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl

from engine.message import say
from tts_bridge.text import LANGUAGES, render, tr
from tts_bridge.text.catalogue import topic_text, topics
from tts_bridge.text.korean import with_particle

ROOT = Path(__file__).parents[2]


def catalogue(language):
    """Each key with its source text."""
    found = {}
    for topic in topics():
        text = topic_text(topic, language)
        for entry in FluentParser().parse(text).body:
            assert not isinstance(entry, ftl.Junk), (topic, entry.content)
            if isinstance(entry, ftl.Message):
                key = entry.id.name
                assert key.startswith(f"{topic}-") and key not in found, key
                found[key] = text[entry.span.start : entry.span.end]
    return found


ENGLISH, KOREAN = map(catalogue, ("en", "ko"))


def test_no_message_is_missing_in_a_language():
    assert set(LANGUAGES) == {"en", "ko"}
    assert ENGLISH.keys() == KOREAN.keys()


def test_a_translation_asks_for_no_value_that_the_english_lacks():
    def values(text):
        return set(re.findall(r"\$\w+", text))

    assert [key for key in KOREAN if not values(KOREAN[key]) <= values(ENGLISH[key])] == []


def test_no_korean_particle_is_fixed_after_a_word_that_varies():
    wordy = r"\$\w*(card|game|colour|name|move|place|seat)s? \}(을|를|이|가|은|는|과|와|으로|로)(?![가-힣])"
    assert [key for key, text in KOREAN.items() if re.search(wordy, text)] == []


def test_every_key_that_the_code_says_is_in_the_catalogue():
    said = {
        call.args[0].value
        for package in ("engine", "tts_bridge")
        for path in (ROOT / package).rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("say", "tr")
        if call.args and isinstance(call.args[0], ast.Constant)
    }
    assert len(said) > 100
    assert said - ENGLISH.keys() == set()


@pytest.mark.parametrize(
    ("word", "particle", "expected"),
    [
        ("빨강 3", "을", "빨강 3을"),
        ("빨강 2", "을", "빨강 2를"),
        ("파랑 10", "이", "파랑 10이"),
        ("초록 7", "으로", "초록 7로"),
        ("초록 6", "으로", "초록 6으로"),
        ("푸시맨", "은", "푸시맨은"),
        ("퍼레이드", "은", "퍼레이드는"),
        ("Alice", "이", "Alice이(가)"),
    ],
)
def test_a_particle_follows_the_sound_of_its_word(word, particle, expected):
    assert with_particle(word, particle) == expected


def test_cards_and_seats_are_worded_in_each_language():
    values = {"seat": "Red", "played_card": "blue-3", "cards": ("green-2",)}
    assert tr("parade-missed-card", "en", **values) == "Red played blue 3 and must also take green 2."
    assert (
        tr("parade-missed-card", "ko", **values)
        == "빨간색 플레이어는 파랑 3을 냈으므로 초록 2도 가져가야 합니다."
    )


@pytest.mark.parametrize(
    "message",
    [say("from-a-newer-version"), say("word-move", move=""), say("pushman-score-card", number=1e308)],
)
def test_a_message_that_cannot_be_worded_shows_as_its_key(message):
    assert render(message) == message.key
