referee-missed-draw = { $seat } went on with { $count } in hand, { $off } too few, having missed a draw.
referee-extra-draw = { $seat } went on with { $count } in hand, having drawn { $off } too many.
referee-missed-draw-hint = { $seat }, you have yet to draw { $off }.
referee-extra-draw-hint = { $seat }, you hold { $off } too many. Put back what you drew last.
referee-moved-card = { $cards } should have stayed in place in { $place }: no rule moved it.
referee-turn-over = { $seat }, turn the card that you played face up.
referee-in-deck = { $seat }, a card from your hand has slipped into the deck. Take it out again.
