"""A stand-in for Tabletop Simulator: a table from a save, players' hands, and our real script on it."""

from tts_bridge.sim.fake_tts.fake_object import Thing
from tts_bridge.sim.fake_tts.network import Response, Send, post
from tts_bridge.sim.fake_tts.player import Player
from tts_bridge.sim.fake_tts.tts import StandIn

__all__ = ["Player", "Response", "Send", "StandIn", "Thing", "post"]
