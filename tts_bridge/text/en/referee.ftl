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
referee-moved-card = No rule moved { $cards }, which should have stayed put in { $place }.
referee-turn-over = { $seat }, turn the card that you played face up.
referee-in-deck = { $seat }, a card from your hand has slipped into the deck. Take it out again.
