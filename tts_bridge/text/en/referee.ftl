referee-missed-draw = { $seat } went on with { $count } in hand, { $off } too few, having missed a draw.
referee-extra-draw = { $seat } went on with { $count } in hand, having drawn { $off } too many.
referee-missed-draw-hint =
    { $seat }, you have yet to draw { $off ->
        [one] a card
       *[other] { $off } cards
    }.
referee-extra-draw-hint =
    { $seat }, you hold { $off ->
        [one] a card
       *[other] { $off } cards
    } too many. Put back what you drew last.
# Logs of release 1 have this one.
referee-moved-card = No rule moved { $cards }, which should have stayed put in { $place }.
referee-turn-over = { $seat }, turn the card that you played face up.
referee-in-deck = { $seat }, a card that you held has gone into the deck. Take it out again.
referee-exchanged = A card that { $seat } had held for a turn or more went back into the deck. A hand's cards may not be exchanged.
referee-moved = { $cards } left { $place }, where the rules keep it, and { $now }.
referee-lies-in = now lies in { $place }
referee-lies-out = now lies with the cards that are out of play
referee-last-round =
    { $what } The last round began after turn { $turn }, when { $why ->
        [deck] the deck ran out
       *[other] { $seat } set it off
    }.
referee-no-last-round = { $what } The last round had not begun.
referee-doubt-turns = The table did not fit the rules in turns { $first } to { $last }, in more ways than players' mistakes would explain.
referee-illegal-move = { $seat }'s move is against the rules.
referee-wrong-owner = { $cards } should have gone to { $place }.
referee-doubt-no-zones = The table has no zones that say which cards lie in which place.
referee-take-back = { $what } You can still take it back.
