# The table from above.

tableview-button = Table
tableview-toggle = Show the real table, or the board
tableview-label = The table from above
tableview-loading = Reading the recording…
tableview-missing = The table cannot be shown, because this game's capture is not here. A log holds only the moves.
tableview-hint = Drag to move, scroll to zoom, click a card to enlarge it.
tableview-earlier = Previous snapshot of the table
tableview-later = Next snapshot of the table
tableview-zoom-in = Zoom in
tableview-zoom-out = Zoom out
tableview-fit = Show the whole table

tableview-card-number = Card { $number }
tableview-enlarge = Enlarge the card
tableview-history = Where this card went
tableview-in-hand = In { $name }'s hand
tableview-in-bag = In a bag
tableview-in-pile = In a pile of { $count }
tableview-face-up = Face up on the table
tableview-face-down = Face down on the table
tableview-moved = Moved
tableview-known-cards = Those that were seen in this game
tableview-other-cards = Cards that are with it
tableview-kind-pile = Pile
tableview-kind-bag = Bag
tableview-kind-die = Die
tableview-kind-counter = Counter
tableview-kind-chip = Chip
tableview-kind-token = Token

tableview-share-table = With the table view
tableview-share-pictures = With the card pictures
tableview-share-credit = The card pictures are the work of the mod's authors. The file holds small copies of the faces that it shows. Leave them out if you may not pass them on.
