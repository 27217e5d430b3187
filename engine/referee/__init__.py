"""Turns a timeline into games. The rules say what should follow from a play, and the table confirms it.

A game's `Judge` finds the plays and compares each with the table. Everything else is shared by all games.
"""

from engine.referee.host import HostEvent
from engine.referee.referee import Referee
from engine.referee.verdict import Hint

__all__ = ["Hint", "HostEvent", "Referee"]
