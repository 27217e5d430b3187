rules-no-such-game = There is no game "{ $name }". The games are: { $known }.
rules-no-such-option = { $game } has no option "{ $name }". Its options are: { $known }.
rules-no-such-move = "{ $text }" is not a move of this game.
rules-players = { $game } is for { $least } to { $most } players, not { $count }.
rules-not-your-turn = { $seat } played, but it was { $due_seat }'s turn.
rules-no-more-moves = { $seat } has no move left in this game.
rules-not-in-hand = { $seat } does not hold { $card }.
