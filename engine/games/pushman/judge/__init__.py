"""Push Man's judge. The rules say what a card may have done, and the table is asked which of those it was.

- `deal` finds the starters, `teams` who plays with which cards, and `lays` what has left the hands.
- `actions` lists what one such card may have done. It asks `placing` at which row a hero lies, and `hiding`
  which cards a row has lost. `plays` joins actions into turns.
- `search` finds which of the `readings` has the lowest `costs`. Between two turns, `strays` finds what has
  changed in the rows for no reason. `finish` says where to stop, and `memory` spares the next search.
- `confirm` makes findings of that for the referee.
- `single_frame` reads the rows of a table with no history, and `long_gaps` picks up from them.
"""

from engine.games.pushman.judge.judge import PushManJudge

__all__ = ["PushManJudge"]
