parade-fact-takes =
    { $count ->
        [0] takes no card
        [one] takes one card worth { $points }
       *[other] takes { $count } cards worth { $points }
    }
parade-fact-sixth-colour = { $takes } and starts the last round with a sixth colour
parade-fact-keep = scores { $points } against the collections on the table
