# The running bridge's window.

serve-help = Run the bridge: record, referee and score every table that calls it.
serve-listening =
    The bridge is running at { $url }
    Your games are kept in { $folder }
    Leave this window open while you play. Ctrl+C stops it.
serve-watching = Watching the saves in { $folder }
serve-no-saves = Tabletop Simulator's Saves folder was not found. It is watched as soon as it appears, or you name it at { $url }
serve-table = At table { $table }:
serve-game = A game of { $game }: { $players }
serve-taken-back = Taken back: turn { $turn } and what followed.
