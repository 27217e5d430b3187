## The panel's status line

bridge-status-waiting = Recording. The game begins with its first play.
bridge-status-turn = { $seat }'s turn
bridge-status-last-round = Last round: { $seat }'s turn
bridge-status-ending = The turns are over. Waiting for: { $seats }
bridge-status-finished = The game is over. Deal again for the next one.
bridge-status-lost = Recording, but the referee has lost track of the cards. Play on.
bridge-status-doubtful = The game is over, but its score is in doubt. The host can confirm or correct it at { $url }
bridge-status-unfinished = The game was left unfinished. Deal again for the next one.
bridge-status-void = The game is void. Deal again for the next one.
bridge-status-nameless = Recording, but these cards have no names. The host can teach them at { $url }
bridge-status-behind = Catching up with what was played meanwhile…
bridge-status-bug = Recording, but the referee has met a bug. The bridge's window says how to report it.

## The score board

bridge-board-players = Playing
bridge-board-running = Score so far
bridge-board-running-doubtful = Score so far (in doubt)
bridge-board-doubtful = This score is in doubt.
bridge-board-total = { $who }: { $points }
bridge-board-line = { "    " }{ $item }: { $points } ({ $why })
bridge-board-evening = This evening
bridge-board-standing = { $who }: won { $wins } of { $games }, { $points } in all

## The chat

bridge-began = A game of { $game } has begun: { $seats }.
bridge-joined = A game of { $game } is under way, and is refereed from here on: { $seats }.
bridge-uncertain = The recording missed some plays. Nobody is accused of those, and the table is still scored.
bridge-last-round = The last round has begun.
bridge-hint = Hint: { $what }
bridge-violation =
    { $turn ->
        [0] Violation at the deal: { $what }
       *[other] Violation at turn { $turn }: { $what }
    }
bridge-violation-dismissed = Dismissed by the host. { $what }
bridge-result = { $game } is over. { $why }
bridge-result-doubtful = { $game } is over, but its score is in doubt. { $doubt } As the referee reads the table: { $why }
bridge-result-stands = The score stays as it was. { $why }
bridge-result-stands-doubtful = The score stays as it was, and is still in doubt. { $why }
bridge-nothing-to-score = There is no game to score.
bridge-withdrawn = Withdrawn, so no longer counted: { $what }
bridge-lost = The referee has lost track. { $why } Play on: it gives no hints until it can follow again.
bridge-lost-cards = It cannot tell where the cards belong as they lie now.
bridge-unfinished = The game of { $game } was left unfinished.
bridge-override-dismiss = The host dismissed a violation.
bridge-override-leave = The host took { $seat } out of the game.
bridge-override-end = The host ended the game. It is scored as it lies.
bridge-override-end-again = The host had the table read again.
bridge-override-void = The host declared the game void.
bridge-override-bookmark = The host bookmarked turn { $turn }.
bridge-override-options = The host changed the options, and the whole game was judged again. Now on: { $options }.
bridge-none = none
bridge-and = { $first }; { $second }

## For the host

bridge-connected = Table { $table } is connected.
bridge-silent = Table { $table } has fallen silent in mid-game. If TTS is still running, check that the bridge's object is on the table.
bridge-back = Table { $table } is back.
bridge-refused = The table has set aside snapshots that the bridge refused ({ $count } so far). Save the game to keep them, and update tts-bridge.
bridge-bug = The referee met a bug. The recording goes on, and a mended version can judge it again. Please report it to the project, with { $file } and a copy of the capture from { $folder } made by "tts-bridge anonymise".
bridge-bad-request = The bridge refused what a table sent. { $why }
bridge-bad-changes = Its changes do not add up to a table: { $detail }
bridge-no-snapshot = It holds no snapshot.
bridge-cannot-store = The bridge cannot write, so the table keeps the record for now. { $why }
bridge-cannot-watch = New saves in { $folder } will not be noticed: { $cause }
bridge-forbidden = The bridge answers only the table and its own pages, at 127.0.0.1.
bridge-second = Another bridge is already running on this data folder. Use that one, or close it first.
bridge-port-busy = Port { $port } is in use or not allowed. Close the program that has it, perhaps another bridge, or choose another with --port.
bridge-not-started = The bridge could not start. The cause is printed above.
