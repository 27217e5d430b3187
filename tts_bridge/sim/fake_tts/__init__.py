"""A fake Tabletop Simulator: a table from a save, players' hands, and our real script on it."""

from tts_bridge.sim.fake_tts.fake_object import FakeObject
from tts_bridge.sim.fake_tts.network import Response, Send, post
from tts_bridge.sim.fake_tts.player import FakePlayer
from tts_bridge.sim.fake_tts.tts import FakeTTS

__all__ = ["FakeObject", "FakePlayer", "FakeTTS", "Response", "Send", "post"]
