"""The forms of a message that a page fills in."""

from tts_bridge.text.page_texts import page_messages


def test_a_page_gets_each_form_of_a_message_with_the_most_general_last():
    messages = page_messages({"viewer"})
    assert messages["en"]["viewer-share-summary"] == [
        ({"count": 0}, "{turns} turns, no violations"),
        ({"count": 1}, "{turns} turns, 1 violation"),
        ({}, "{turns} turns, {count} violations"),
    ]
    assert messages["ko"]["viewer-cards"] == [({}, "{count}장")]
    assert not any(key.startswith("stats-") for key in messages["en"])
