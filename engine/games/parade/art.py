"""The look of Parade's cards."""

from engine.art import Art

ART = Art(back="#5a2440", emblems={})
