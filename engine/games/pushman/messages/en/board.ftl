pushman-board-used = Pushes
pushman-board-hides = { $count } hidden beneath
pushman-asks-illegal-play = Lay one hero, a pair or a run of three at the end of one row. The first card neighbours the end, or covers an opponent's equal card.
pushman-asks-must-play = Discard only when no other action is possible.
