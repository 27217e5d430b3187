pushman-illegal-play = { $seat }'s play is against the rules. { $why }
pushman-equal-beside = Row { $row } ended in { $end_card }, so { $card } may only cover it, not lie beside it.
pushman-neighbour-covers = In row { $row }, { $card } must lie beside { $end_card }, not cover it.
pushman-piled = In row { $row }, only the first card of a pair or a run may cover another.
pushman-two-actions = A turn is one action, on one row.
pushman-must-play-secret = { $seat } may not discard while a move is possible: { $move }.
pushman-no-rows = This table has no rows. Mark them from the panel, or load the ready Push Man table.
pushman-shared-team = Two players hold the { $colour } team's cards. Each needs a team of their own.
