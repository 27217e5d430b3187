library-title = Library
library-connected =
    { $count ->
        [0] No table is connected
        [one] A table is connected
       *[other] { $count } tables are connected
    }
library-watch = Watch live
library-filter-player = Find players
library-filter-game = Game
library-filter-kind = Show
library-filter-since = From this day
library-filter-until = Up to this day
library-which-player = Did you mean:
library-no-player = No player is called "{ $name }".
library-every-game = Every game
library-kind-all = All
library-kind-finished = Finished
library-kind-unfinished = Not finished
library-kind-violations = With violations
library-kind-people = Not simulated
library-kind-void = Void
library-count =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
library-violations =
    { $count ->
        [one] 1 violation
       *[other] { $count } violations
    }
library-void = Void
library-restore = Restore
library-more = Show more
library-no-match = No game matches these filters.
library-missing = That game is not in the library, or its file cannot be read.
library-unreadable =
    { $count ->
        [one] 1 file in the games folder cannot be read
       *[other] { $count } files in the games folder cannot be read
    }
library-enter = Enter a game
library-add = Add a file
library-drop = Drop a friend's log or a Tabletop Simulator save on this page to add its games.
library-files-reading = Reading files: { $count } to go…
library-files-done = Files: { $count }. Refused: { $refused }.
library-file-added = Added
library-file-completed = Completed
library-file-known = Already known
library-file-waiting = Waiting
library-file-nothing = No game
library-file-refused = Refused
library-file-open = Open the game
library-file-teach = Teach the cards
library-amended = Amended
library-empty = No games yet. Four steps lead to the first:
library-step-setup = Pick a ready table, or put the bridge's object into a mod of yours.
library-open-setup = Open the set-up page
library-step-load = Load that save in Tabletop Simulator, and leave the bridge running. This page says when the table is connected.
library-step-play = Deal and play as always. The recording starts by itself.
library-step-return = Come back here to replay, review and share the game.
library-demo = To see a simulated game first, run:
library-review-failed = The review could not be made. To see why, run "tts-bridge review" on this game's log.
