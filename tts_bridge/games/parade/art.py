"""The look of Parade's cards."""

from tts_bridge.table.art import Art

ART = Art(back="#5a2440", emblems={})
