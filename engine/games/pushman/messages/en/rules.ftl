pushman-name = Push Man
pushman-option-super_push = Super push cards
pushman-option-four_pushes = Four players keep all four push cards
pushman-option-cover_own = You may cover your own card
pushman-option-optional_push = A push is never forced
pushman-option-no_wrap_runs = Runs may not pass between 9 and 0
pushman-option-three_heroes = Draw until you hold three heroes
pushman-no-such-row = There is no row { $row }.
pushman-wrong-number = Row { $row } ended in { $end_card }, so { $card } does not fit: the number must be one above or below, or equal an opponent's.
pushman-own-card = Row { $row } ended in the same team's { $end_card }, and only an opponent's card may be covered.
pushman-no-group = Cards laid together must be a pair or a run of three, and { $cards } are neither.
pushman-run-wraps = The run { $cards } passes between 9 and 0, which this table's option forbids.
pushman-push-reach = This push could hide at most { $most } in row { $row }, not { $count }.
pushman-must-play = { $seat } discarded, but may only do so when no other action is possible.
pushman-score-best =
    influence: { $by ->
        [count] most cards in a row of 0s
       *[sum] highest sum
    } ({ $weight })
pushman-score-best-of-rest =
    influence: { $by ->
        [count] most cards in a row of 0s
       *[sum] highest sum
    } ({ $weight }) after the tied teams drop out
pushman-score-lower =
    no influence: { $by ->
        [count] fewer cards in a row of 0s
       *[sum] lower sum
    } ({ $weight })
pushman-score-tied =
    no influence: tied { $by ->
        [count] on cards in a row of 0s
       *[sum] on the sum
    } ({ $weight })
pushman-score-card = card points: highest card { $number }
pushman-win-highest = { $seats } wins with the highest total, { $points }.
pushman-win-shared = { $seats } share the win with { $points } points each.
