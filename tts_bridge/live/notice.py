"""Something to tell the table or the host."""

from typing import Literal, NamedTuple

from engine.cards import Cards, Seat
from engine.message import Message


class Notice(NamedTuple):
    message: Message
    tone: Literal["news", "hint", "violation", "warning"] = "news"
    to: Seat | None = None
    """The one seat that may read it. Without one it is public."""
    cards: Cards = ()
    """Public cards to light up."""
