# The viewer. A page fills these in itself, so they use plain values and variants only.

viewer-title = Replay
viewer-status-running = Running
viewer-status-finished = Finished
viewer-status-unfinished = Unfinished
viewer-status-void = Void
viewer-status-damaged = Damaged
viewer-simulated = Simulated
viewer-doubtful = Score in doubt
viewer-doubt = The referee is not sure of this game's score, so it stays out of the statistics until the host confirms it.
viewer-doubt-because = { viewer-doubt } { $why }

## The board

viewer-deal = The deal
viewer-joined-late = The recording begins here, in mid-game
viewer-turn = Turn { $turn }
viewer-start = The start
viewer-step = Step { $turn }
viewer-end-game = End the game…
viewer-enter-scores = Enter the scores…
viewer-hand = Hand
viewer-deck = Deck
viewer-discard = Discards
viewer-cards =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
viewer-seat-due = ▶ to move
viewer-seat-won = Winner
viewer-seat-left = has left
viewer-score = Score
viewer-total = Total
viewer-final-score = Final score
viewer-lowest-wins = lowest wins
viewer-highest-wins = highest wins

## What happened

viewer-happened = What happened
viewer-asked = What the rule asks
viewer-instead =
    { $count ->
        [one] The one legal move:
       *[other] There were { $count } legal moves, among them:
    }
viewer-asks-out-of-turn = Play goes clockwise, and each player waits for their turn.
viewer-asks-missed-draw = After a turn, draw until the hand is full again.
viewer-asks-extra-draw = After a turn, draw no more than fills the hand.
viewer-asks-moved-card = A card stays where it lies until a rule moves it.
viewer-asks-other = Every move must follow the rules of the game.
viewer-uncertain = The recording does not show all of this move, so it is the referee's best guess. Nobody is accused of it.
viewer-ended-unfinished = The game was left unfinished here, so it has no winner.
viewer-ended-finished = The game ended here. No scores have been entered.
viewer-ended-void = This game is void. It has no winner and stays out of the statistics.
viewer-damaged = This log is damaged, and is shown up to its last good move.
viewer-mark-violation = Violation
viewer-mark-dismissed = Dismissed violation
viewer-mark-uncertain = Uncertain move
viewer-mark-bookmark = Bookmark

## Getting around

viewer-moves = Moves
viewer-first = To the deal
viewer-back = Previous move
viewer-forward = Next move
viewer-last = To the end
viewer-autoplay = Play or pause
viewer-speed = Speed
viewer-next-flag = Next violation or bookmark
viewer-next-hands = Show other hands
viewer-hands = Hands
viewer-hands-all = All
viewer-hands-none = None
viewer-copy-link = Copy a link to this turn
viewer-link-copied = The link is copied.
viewer-help = Keys and marks
viewer-help-link = The page's address always points at the turn on the board. Copy it to link to that turn.

## The review

viewer-review = Review
viewer-reviewing = Reviewing… { $percent }%
viewer-review-start = Step through the game, or jump to a mistake.
viewer-review-note = Estimated from { $playouts } playouts of each candidate, using only what its player could know. A move is marked only if its loss is beyond the noise.
viewer-chances = Chance to win
viewer-candidate = Move
viewer-win = Win
viewer-expected = Score
viewer-played = played
viewer-not-played = (not played)
viewer-accuracy = Accuracy
viewer-next-mistake = Next mistake
viewer-try-again = Try again
viewer-worst-move = Worst move
viewer-practise = Practise
viewer-practice-progress = { $name }: mistake { $number } of { $count }
viewer-practice-tally = Practice is over. You found a good move in { $found } of { $count }.
viewer-practice-finish = Done
viewer-review-hidden = The other moves would show this player's hand. Choose it under Hands to see them.
viewer-show-answer = Show the answer
viewer-guess = What would you do?
viewer-find = Find the best move for { $name }. Pick it here, or pick its cards in the hand.

## Sharing

viewer-share = Share
viewer-share-hands = With the hands
viewer-share-names = With the names
viewer-share-page = Save the replay
viewer-share-log = Save the log
viewer-bg-stats = Log it in BG Stats
viewer-bg-stats-how = Scan this code with a phone that has the app BG Stats, or open the link on that phone.
viewer-bg-stats-code = QR code for BG Stats
viewer-bg-stats-open = Open in BG Stats
viewer-bg-stats-note = The link holds the game, the date, the names and the scores. Nothing is sent until somebody opens it.
viewer-share-note = The replay is one file that opens in any browser, offline too. A friend can drop the log on their own library.
viewer-share-this = This page is one file. To share the whole replay, send that file.
viewer-share-copy = Save a copy without the names
viewer-share-has-names = The file that you have open still holds the names. Send the copy instead.
viewer-share-picture = A picture of the result
viewer-share-text = The result as text
viewer-share-summary =
    { $turns } turns, { $count ->
        [0] no violations
        [one] 1 violation
       *[other] { $count } violations
    }
viewer-save-picture = Save the picture
viewer-copy-picture = Copy the picture
viewer-copy-text = Copy the text
viewer-copy-failed = The browser does not allow copying here. Select the text or save the picture instead.

## Live

viewer-live-title = Live
viewer-live-now = ● Live
viewer-live-return = Back to live
viewer-live-table = Table
viewer-live-fullscreen = Full screen
viewer-live-waiting = Waiting for a game
viewer-live-connected = A table is connected. Its game appears here with the first play.
viewer-live-no-table = No table is connected. Load a table with the bridge's object in Tabletop Simulator.
viewer-live-disconnected = Not connected
viewer-live-silent = The table is silent
viewer-live-no-bridge = The bridge does not answer
viewer-live-safe = This page shows only what a spectator sees, so it is safe on a second screen or a stream.
