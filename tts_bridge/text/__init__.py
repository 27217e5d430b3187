"""Turns messages into English or Korean."""

from tts_bridge.text.catalogue import render, tr
from tts_bridge.text.language import LANGUAGES, language, set_language

__all__ = ["LANGUAGES", "language", "render", "set_language", "tr"]
