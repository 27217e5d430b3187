"""Turns a table's positions into games. It is handed a game's `Judge`, and knows no game itself."""

from engine.referee.minutes import Hint
from engine.referee.orders import Order
from engine.referee.referee import Referee
from engine.referee.writeup import Scene

__all__ = ["Hint", "Order", "Referee", "Scene"]
