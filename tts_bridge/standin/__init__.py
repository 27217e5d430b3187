"""A stand-in for Tabletop Simulator: a table from a save, players' hands, and our real script on it."""

from tts_bridge.standin.network import Response, Send, post
from tts_bridge.standin.player import Player
from tts_bridge.standin.session import StandIn
from tts_bridge.standin.thing import Thing

__all__ = ["Player", "Response", "Send", "StandIn", "Thing", "post"]
