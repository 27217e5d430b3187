stats-help = Show each player's rating, games, wins, average score, accuracy and violations.
stats-option-game = Only this game.
stats-option-since = Only the games from this day on, such as 2026-03-01.
stats-option-until = Only the games up to this day.
stats-option-season = Only the games of this season.
stats-option-bots = Count the simulated games too.
stats-option-review = First review the games that have no accuracy yet. That takes a few seconds each.
stats-option-csv = Also write the table as CSV, for Excel.
stats-option-history = Also write a CSV file with a row for each player in each game.
stats-left-out = Left out: { $why }
stats-written = Wrote { $file }
stats-none-in = No finished game in { $file } fits. Simulated games count only with --bots.
stats-use-review =
    { $count ->
        [one] One game has
       *[other] { $count } games have
    } no accuracy yet. Add --review to work it out.

stats-game = Game
stats-player = Player
stats-games = Games
stats-wins = Wins
stats-average-score = Average score
stats-accuracy = Accuracy
stats-violations = Violations
stats-form = Last 10
stats-date = Date
stats-players = Players
stats-score = Score
stats-won = Won
stats-log = Log
stats-rating = Rating
stats-provisional = A rating with "?" rests on fewer than { $count } games.
stats-mod = { $name }
stats-with-bots = { $name }, with bots

stats-title = Statistics
stats-since = Since
stats-until = Until
stats-seasons = Seasons
stats-all-time = All time
stats-club = Manage the club
stats-bots = Count simulated games
stats-csv = Totals as CSV
stats-history = Every game as CSV
stats-none = No finished game fits yet. The statistics start with the first one.
stats-earlier = earlier: { $names }
stats-unreviewed =
    { $count ->
        [one] One game has
       *[other] { $count } games have
    } no review yet, and so no accuracy.
stats-review = Review now
stats-reviewing = The reviews are being made in the background. Reload this page later to see them.
stats-lowest-wins = The lowest score wins.
stats-highest-wins = The highest score wins.
stats-plot-rating = Rating
stats-plot-wins = Share of wins, %
stats-plot-score = Average score
stats-plot-accuracy = Accuracy
stats-plot-violations = Violations a game
stats-plot-note = A point opens its game. It shows the rating after that game, and in the other plots the mean of the last { $count } games. Tick players in the table to compare them.
stats-plot-player = Plot { $name }
stats-bad-date = The date in this address must be written as in 2026-03-01.
stats-apply = Apply

stats-rank = Number { $rank } of { $players }
stats-opponent = Opponent
stats-ahead = Ahead
stats-level = Level
stats-behind = Behind
stats-player-none = None of this player's games counts yet. A game counts once it is finished and not in doubt.
