replay-help =
    Step through a game, or write it as one page to share.
    A damaged log is shown up to its last good move, and the exit status is 2.
replay-log = A game log.
replay-html = Write the viewer and the game as one file, which works offline.
replay-copy = Write a copy of the log, to share.
replay-no-hands = Leave out every card that a spectator could not see.
replay-no-names = Replace the players' names.
replay-review = Put the game's review into the page. It is made now unless the library has it.
replay-table = Put the table view into the page. A game with no rules always has it.
replay-no-pictures = Leave the mod's card pictures out of the table view.
replay-turn = The turn at which to begin in the terminal.
replay-review-needs = --review goes with --html, and not with --no-hands, because a review names the cards in the hands.
replay-same-file = { $file } is the log itself. Choose another file to write.
replay-reviewing = Reviewing
replay-written = Wrote { $file }.
replay-no-capture = The page has no table view, because this game's capture is not in { $folder }. Name its data folder with --data.
replay-has-pictures = The page holds small copies of card pictures, which are the work of the mod's authors. Use --no-pictures if you may not pass them on.
replay-damaged = The log is damaged, so the game is shown only up to its last good move. { $why }
replay-keys = { $at }/{ $last }   → or Space: next   ←: back   Home, End   q: quit
