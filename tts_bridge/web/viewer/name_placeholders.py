"""Sentences about players. The page fills in the names, so that it can also write a copy without them."""

from collections.abc import Iterable

from engine.cards import Seat
from engine.message import Message
from tts_bridge.text.page_texts import Text, worded
from tts_bridge.text.rendering import NamedMessage


def with_placeholders(message: Message, seats: Iterable[Seat]) -> Text:
    """Such as "{Red} played out of turn", for `withNames` in `players.js`."""
    return worded(NamedMessage(message.key, message.values, {seat: f"{{{seat}}}" for seat in seats}))
