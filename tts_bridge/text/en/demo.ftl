# The demo.

demo-help = Watch bots play a simulated game, with slips that they mend and a violation that is caught.
demo-option-game = The game that they play.
demo-option-seed = The same number gives the same game.
demo-begins = Bots play { $game } at a simulated table. The object's real script records them, and the bridge referees.
demo-hint = To { $seat } alone — { $text }
demo-not-recorded = The bridge could not record the demo in { $folder }. Name another folder with --data.
demo-needs-lupa = The demo needs the package lupa, which is not installed for this Python ({ $python }). Everything else works without it. Try "pip install lupa", or use Python 3.11 to 3.14.
demo-stored =
    The capture: { $capture }
    The log: { $log }
demo-opens = The replay opens in your browser: { $file }
