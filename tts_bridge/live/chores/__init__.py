"""The table does the chores, and bots take empty seats.

Both are one mechanism. The rules give the state that the table should be in (`goals`), the game's layout
says where each card of that state lies (`targets`, `areas`), and the difference from the latest snapshot
gives the steps of a command (`planner`, `mover`). `latest_play` and `next_moves` choose the next goal.
"""

from tts_bridge.live.chores.bots import BotThinker
from tts_bridge.live.chores.switch import Chores

__all__ = ["BotThinker", "Chores"]
