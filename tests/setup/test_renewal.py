"""The set-up page's offer to renew the script of a table that release 1 made."""

import gzip
import json
from pathlib import Path

from playwright.sync_api import expect

from tests.setup.files import put, read
from tts_bridge.sim.fake_tts import FakeTTS, post
from tts_bridge.tts.build.bridge_object import installed
from tts_bridge.tts.wire.changes import SCRIPT

SAVE = Path(__file__).parents[1] / "release" / "1" / "parade-save.json.gz"


def test_an_older_script_is_renewed_in_a_copy_of_its_latest_save(tab, words, home, bridge):
    def send(url, body):
        return post(f"{bridge.url}/v1/snapshots", body)

    tts = FakeTTS(json.loads(gzip.decompress(SAVE.read_bytes())), {"White": "Ann"}, send, harsh=False)
    tts.wait(5)
    tab.goto(f"{bridge.url}/setup")
    assert (
        words("setup-renew-unsaved")
        in bridge.http.post("/api/setup/renew", json={}, headers={"Accept-Language": words.lang}).text
    )

    put(home.tts.saves / "TS_Save_1.json", tts.save() | {"SaveName": "Friday"})
    put(home.tts.saves / "TS_Save_2.json", {"SaveName": "Chess", "ObjectStates": []})
    tab.get_by_role("button", name=words("setup-renew")).dblclick()
    expect(tab.locator(".checks")).to_contain_text("Friday (tts-bridge)")

    (copy,) = map(read, (home.tts.saves / "tts-bridge").glob("*.json"))
    assert [ours.version for ours in installed(copy)] == [SCRIPT]
    tts.load(copy)
    tts.wait(3)
    assert "chores" in tts.panel
