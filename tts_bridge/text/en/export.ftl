export-help =
    Write a position of a game as a TTS save.
    Play on from it after TTS has crashed, or try another line.
export-option-log = A game log. A capture stands for its last game.
export-option-turn = The position after this many plays; 0 is the deal. Default: the last position.
export-option-output = A new file for the save. Default: one in TTS's Saves folder.
export-no-game = It holds no game.
export-no-such-turn = There is no turn { $turn }. The turns run from 0, the deal, to { $last }.
export-name = { $game } { $date }, turn { $turn } (tts-bridge)
export-due = Next to play: { $seat }
export-last-round = Last round. Next to play: { $seat }
export-written = Wrote "{ $name }": { $file }
export-load = In TTS, load it from Games > Save & Load > tts-bridge.
export-redealt = This log leaves out the hidden cards, so they were dealt at random.
export-use-capture = To play on with the real hands, export the table's capture: { $file }
