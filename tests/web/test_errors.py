"""What a page is told when its request or the disk is at fault."""

import httpx

from tests.club import play
from tests.samples import TIDY, snapshots
from tts_bridge.library.club.club import Club
from tts_bridge.web.server import serving


def test_a_name_that_is_too_long_is_refused(bridge):
    play(bridge.folder, 1, "Al", "Sally")
    asked = {"type": "rename", "alias": Club(bridge.folder).view().roster.players[0].id, "name": "x" * 101}
    with serving(bridge.recorder) as url:
        answer = httpx.post(f"{url}/api/club/players", json=asked, trust_env=False)
    assert (answer.status_code, "name" in answer.json()["error"]) == (400, True)


def test_a_folder_that_cannot_be_read_is_named(bridge):
    bridge.folder.games.write_bytes(b"")
    with serving(bridge.recorder) as url:
        answer = httpx.get(f"{url}/games", trust_env=False)
    assert (answer.status_code, str(bridge.folder.games) in answer.json()["error"]) == (500, True)


def test_the_table_view_does_without_a_saves_folder_that_is_gone(bridge, tmp_path):
    (log,) = bridge.add(snapshots(TIDY)[:40]).logs
    with serving(bridge.recorder, saves=tmp_path / "unplugged") as url:
        assert httpx.get(f"{url}/games/{log.id}/table", trust_env=False).json()["snapshots"]
