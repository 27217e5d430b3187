review-grade-great = Great move
review-grade-best = Best move
review-grade-good = Good move
review-grade-inaccuracy = Inaccuracy
review-grade-mistake = Mistake
review-grade-blunder = Blunder

review-why-great = This move { $fact }. Another does better at first sight, but this one wins { $win } of the playouts, and the next best, "{ $other_move }", only { $other_win }.
review-why-best = This move { $fact }. It wins { $win } of the playouts; the next best, "{ $other_move }", wins { $other_win }.
review-why-close = This move { $fact }. It wins { $win } of the playouts, and the review cannot tell it from "{ $other_move }" ({ $other_win }).
review-why-worse = This move { $fact }. Better was "{ $other_move }", which { $other_fact }: { $other_win } to win instead of { $win }, and an expected score of { $other_score } instead of { $score }.

review-fact-nothing = changes no score
review-fact-points = changes the score (own { $own }, others { $others })

review-forced = There was no other move.
review-illegal = This move broke the rules, so it has no grade. { $why }
review-uncertain = The recording missed this move, so it has no grade.
review-spoken = Part of this move was only spoken, so it has no grade.
review-hidden = The log leaves out this player's hand, so the move has no grade.
review-irregular = The table was too far from the rules to be played out from here, so the move has no grade.
review-running = This game is still running. It can be reviewed once it is finished, ended by the host, or followed by a new deal.

review-help = Weigh every move of a game against the others that its player had.
review-option-log = The log of a game that is no longer running.
review-option-playouts = How often each move is played out. Four times as many halve the noise. Default: 2000. A game without a compiled kernel gets fewer.
review-option-seed = The same seed gives the same result.
review-option-candidates = List every move that could have been made, with its figures.
review-working = Reviewing (the first time takes longer)
review-candidate-best = { $win } to win, expected score { $score }: "{ $move }" { $fact }
review-candidate = { $win } to win (−{ $loss } ± { $error }), expected score { $score }: "{ $move }" { $fact }
review-caveat = Each move was played out { $count } times by { $bots } bots, with the cards that its player could not see dealt at random. The chances are estimates for such play, not for perfect play.
