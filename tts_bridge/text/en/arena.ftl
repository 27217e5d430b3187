arena-help = Let bots play each other, and tell how often each wins.
arena-option-game = The game to play.
arena-option-bots = One bot for each seat, with commas between: random, greedy or search.
arena-option-games = How many games to play. The start rotates.
arena-option-playouts = How often search plays out each move that it could make.
arena-option-option = Switch on one of the game's options. May be given more than once.
arena-no-such-bot = There is no bot "{ $name }". The bots are: { $known }.
arena-working = Playing (the first time takes longer)
arena-title =
    { $game }, { $count ->
        [one] one simulated game
       *[other] { $count } simulated games
    }. Equal bots would win { $par } each.
arena-bot = Bot
arena-wins = Wins
arena-interval = 95% interval
arena-score = Average score
