# Games that are recorded with no rules.

any-name = Any game
any-somebody = Somebody
any-cards = { $names }
any-count =
    { $count ->
        [one] a card
       *[other] { $count } cards
    }
any-step-deal = { $count } cards are dealt to { $seats }.
any-step-draw = { $who } draws { $what }.
any-step-play = { $who } plays { $what }.
any-step-pass = { $who } passes { $what } to { $to_seat }.
any-step-flip = { $who } turns { $what } over.
any-step-move = { $who } moves { $what }.
any-step-shuffle = { $who } shuffles { $what }.
any-step-remove = { $who } takes { $what } off the table.
any-step-bag =
    { $named ->
        [yes] { $who } puts { $what } into "{ $label }".
       *[no] { $who } puts { $what } into a bag.
    }
any-step-unbag =
    { $named ->
        [yes] { $who } takes { $what } out of "{ $label }".
       *[no] { $who } brings { $what } to the table.
    }
any-step-roll =
    { $named ->
        [yes] { $who } rolls { $label }: { $shown }.
       *[no] { $who } rolls { $shown }.
    }
any-step-set =
    { $named ->
        [yes] { $label } goes to { $shown }.
       *[no] A counter goes to { $shown }.
    }
any-step-shift =
    { $named ->
        [yes] { $who } moves { $label }.
       *[no] { $count ->
            [one] { $who } moves a piece.
           *[other] { $who } moves { $count } pieces.
        }
    }
any-status-waiting = Recording with no rules. The game begins when a card is dealt or played.
any-status-running = Recording with no rules. Moves so far: { $count }
any-status-missing = "{ $name }" is not installed, so it is recorded with no rules. Moves so far: { $count }
any-status-finished = The game is over. The host can type the scores at { $url }
any-began = A game of { $game } has begun, and is recorded with no rules.
any-override-end = The host ended the game.
any-no-rules = This game was recorded with no rules, so the bridge cannot do that with it.
any-rules-decide = The rules decide who wins this game. Type the true scores instead.
any-wrong-score = Its result is not the one that the host typed.
any-winners = The win goes to { $seats }.
