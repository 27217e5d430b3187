# A game that was played without the object.

enter-help = Add a game that was played without the object, by its players and its result.
enter-option-game = Its name. It need not be installed.
enter-option-player = A player, with the score if there is one. Give it once for each.
enter-option-winner = A winner. Without any, the best score wins.
enter-option-date = When it was played, such as 2026-03-14. Today by default.
enter-stored = It is in the library as { $id }.
enter-player-count = A game has from 1 to { $most } players.
enter-name-twice = Two players are called "{ $name }".
enter-no-such-player = The winner "{ $name }" is none of the players.
enter-no-result = Give every player a score, or say who won.
enter-bad-day = A game cannot have been played on { $day }.

## The page

enter-title = Enter a game
enter-intro = For a game that was played without the object. It counts in the statistics and the ratings, and has no replay.
enter-game = Game
enter-day = Date
enter-player = Player
enter-score = Score
enter-won = Won
enter-result-hint = If you mark no winner, the best score wins: the highest, unless the game is installed and its rules say otherwise.
enter-add-player = Add a player
enter-cancel = Cancel
enter-save = Save the game
