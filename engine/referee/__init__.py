"""Turns a table's positions into games. It is handed a game's `Judge`, and knows no game itself."""

from engine.referee.hearing import Hint
from engine.referee.match import Order, Scene
from engine.referee.referee import Referee

__all__ = ["Hint", "Order", "Referee", "Scene"]
