"""Push Man's judge. The modules are listed in the order in which they work.

`deal` finds the starters, `lays` the cards that have left the hands since, and `search` the reading of those
with the least amiss. It is offered each possible next play by `plays`, which asks `placing` where a hero may
lie and `hiding` which cards a row has lost. `strays` finds what no play explains. `still` reads a table that
has no history.
"""

from engine.games.pushman.judge.judge import PushManJudge

__all__ = ["PushManJudge"]
