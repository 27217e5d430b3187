review-grade-great = Great move
review-grade-best = Best move
review-grade-good = Good move
review-grade-inaccuracy = Inaccuracy
review-grade-mistake = Mistake
review-grade-blunder = Blunder

review-why-great = This move { $fact }. Another does better at first sight, but this one wins { $win } of the playouts, and the next best, "{ $other_move }", only { $other_win }.
review-why-best = This move { $fact }. It wins { $win } of the playouts; the next best, "{ $other_move }", wins { $other_win }.
review-why-close = This move { $fact }. It wins { $win } of the playouts, and the review cannot tell it from "{ $other_move }" ({ $other_win }).
review-why-worse = This move { $fact }. Better was "{ $other_move }", which { $other_fact }: { $other_win } to win instead of { $win }.

review-forced = There was no other move.
review-illegal = This move broke the rules, so it has no grade. { $why }
review-uncertain = The recording missed this move, so it has no grade.
review-hidden = The log leaves out this player's hand, so the move has no grade.
review-irregular = The table was too far from the rules to be played out from here, so the move has no grade.
review-running = This game is still running. It can be reviewed once it is finished, ended by the host, or followed by a new deal.
