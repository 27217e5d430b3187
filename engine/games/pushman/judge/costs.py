"""What it costs to read the table one way or another. The reading with the lowest sum is believed."""

UNLIKELY = 2
"""Breaks a tie between two readings that are both legal and both fit the table."""
UNUSUAL = 10
"""People do this, but seldom. Two such things are likelier than a mistake."""
ILLEGAL = 22
STRAY = ILLEGAL + 4
"""A card has moved for no reason. If it can be a part of an illegal play, that is the one mistake."""
NO_SLIDE = STRAY + UNUSUAL
"""A push card lies face up and no row has lost a card. So a slide is a push before it is a mended cover."""
OUT_OF_TURN = 2 * ILLEGAL - 1
"""Dearer than one illegal play of two cards. With it, a second card would be a turn of its own."""
OUT_OF_ORDER = OUT_OF_TURN + UNUSUAL
"""A play is put after one that the table showed later."""
