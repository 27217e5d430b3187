"""Turns a table's positions into games. It is handed a game's `Judge`, and knows no game itself."""

from engine.old_referee.minutes import Hint
from engine.old_referee.orders import Order
from engine.old_referee.referee import Referee
from engine.old_referee.writeup import Scene

__all__ = ["Hint", "Order", "Referee", "Scene"]
