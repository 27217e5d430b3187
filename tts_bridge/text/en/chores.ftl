# What the table says and asks while it does the chores.

chores-choose =
    { $verb ->
        [keep] Choose { $count } cards to keep. Nobody sees them until all have chosen.
        [pass] Choose { $count } cards to pass. Nothing moves until all have chosen.
       *[other] Choose { $count } of your cards. Nothing moves until all have chosen.
    }
chores-which-move = Which move do you mean?
chores-sent-back = Your play came back. { $why }
chores-extra-draw = Your hand was already refilled, so the extra card went back into the deck.
chores-take-back-ask = Take back { $seat }'s play? A new card has been seen since. It would be shuffled back into the deck.
chores-allow = Take it back
chores-refuse = Let it stand
chores-taken-back = { $seat }'s play is taken back.
chores-not-taken-back = { $seat }'s play stands.
chores-nothing-to-take-back = Only the latest play of a running game can be taken back, by its player or the host.
chores-missing = The table cannot deal, because cards are missing ({ $count }), such as { $card }. Take them out of any bag, or teach the cards.
chores-stuck = The table could not finish moving the cards. Is one locked, or is there too little room? Please finish by hand.
chores-in-doubt = The referee has lost track of the table, so the chores and the bots wait. Play on by hand, or deal again.
