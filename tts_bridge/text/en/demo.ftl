# The demo.

demo-help = Watch bots play a simulated game, with slips that they mend and a violation that is caught.
demo-option-game = The game that they play.
demo-option-seed = The same number gives the same game.
demo-begins = Bots play { $game } at a simulated table. The object's real script records them, and the bridge referees.
demo-option-chores = The simulated people only choose and lay their cards, and the table does the rest.
demo-option-bots = How many seats the table's bots play. It switches the chores on.
demo-option-own-mod = Play with chores on a mod that has hand zones alone, not on the ready table.
demo-begins-chores = { $game } at a simulated table that does the chores. Seats played by its bots: { $count }.
demo-hint = To { $seat } alone — { $text }
demo-not-recorded = The bridge could not record the demo in { $folder }. Name another folder with --data.
demo-needs-lupa = The demo needs the package lupa, which is not installed for this Python ({ $python }). Everything else works without it. Try "pip install lupa", or use Python 3.11 to 3.14.
demo-stored =
    The capture: { $capture }
    The log: { $log }
demo-opens = The replay opens in your browser: { $file }
demo-not-finished = The demo's game did not come to an end. What was recorded of it is in { $folder }. If nothing is, name another folder with --data.
