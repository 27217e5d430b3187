# The demo.

demo-help = Watch bots play a simulated game, with slips that they mend and a violation that is caught.
demo-option-game = The game that they play.
demo-option-seed = The same number gives the same game.
demo-begins = Bots play { $game } at a simulated table. The object's real script records them, and the bridge referees.
demo-hint = To { $seat } alone — { $text }
demo-not-recorded = The bridge could not record the demo in { $folder }. Name another folder with --data.
demo-stored =
    The capture: { $capture }
    The log: { $log }
demo-opens = The replay opens in your browser: { $file }
