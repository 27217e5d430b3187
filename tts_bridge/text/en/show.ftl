# A game in the terminal.

show-game = { $game }, { $status }. Moves: { $count }. Players: { $players }
show-status-running = still running
show-status-finished = finished
show-status-unfinished = unfinished
show-status-void = void
show-doubtful = The score is in doubt until the host confirms it. { $why }
show-move = { $who }: { $move }
show-move-changed = { $who }: { $move } (changed)
show-move-uncertain = { $who }: { $move } (uncertain)
show-hidden = { $count } unseen
