pushman-illegal-play = { $seat }'s play is against the rules. { $why }
pushman-equal-beside = Row { $row } ended in { $end_card }, so { $card } may only cover it, not lie beside it.
pushman-neighbour-covers = In row { $row }, { $card } must lie beside { $end_card }, not cover it.
pushman-piled = In row { $row }, only the first card of a pair or a run may cover another.
pushman-two-actions = A turn is one action, on one row.
pushman-must-play-secret = { $seat } may not discard while a move is possible: { $move }.
pushman-shared-team = Two players hold the { $colour } team's cards. Each needs a team of their own.
pushman-stray-covered = In row { $row }, { $card } was slid over { $cards }, but no push card was played.
pushman-stray-gone =
    { $card } has left row { $row }, though nothing had hidden it. It { $where ->
        [hand] is now in a hand
        [away] is no longer on the table
       *[table] now lies elsewhere on the table
    }.
pushman-stray-traded = { $cards } have traded places. A card stays where it was laid in its row.
pushman-doubt-play = The table does not show in which row { $seat } made one play, and the score depends on it.
pushman-doubt-rows = It is not clear which cards belong to which row.
pushman-mixed-hands = The hands hold cards of several teams. In Push Man, each player draws from one team's deck.
