table-few-cards = Only { $count } cards of { $game } are on the table. Take the cards out of their bag, or choose the right game on the panel.
table-doubled = There are more copies of { $card } on the table than { $game } has. Put the spare cards in a bag, or choose the right game on the panel.
table-no-hands = This table has no hand zones. Add one for each player with TTS's Zone tool.
table-nothing-played = No player has cards of { $game } on this table, so there is nothing to score.
