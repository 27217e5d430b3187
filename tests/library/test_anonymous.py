from tests.samples import TIDY, snapshots
from tts_bridge.library.anonymous import anonymous_capture


def test_a_bot_is_still_a_bot_in_an_anonymous_capture():
    players = [{"seat": "Red", "name": "Alice", "id": "a1"}, {"seat": "Blue", "name": "Bot", "bot": "hard"}]
    first = next(anonymous_capture(snapshots(TIDY, players=players)))
    assert first["players"] == [
        {"seat": "Red", "name": "Player 1"},
        {"seat": "Blue", "name": "Player 2", "bot": "hard"},
    ]
