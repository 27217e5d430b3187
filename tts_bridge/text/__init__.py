"""Turns messages into English or Korean."""

from tts_bridge.text.language import LANGUAGES, language, set_language
from tts_bridge.text.rendering import render, tr

__all__ = ["LANGUAGES", "language", "render", "set_language", "tr"]
