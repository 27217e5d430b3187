score-help =
    Print the itemised score of a table in a TTS save.
    The save needs no script. Cards that were turned face down for a majority count.
score-option-save = A TTS save of the table as it is to be scored.
score-option-game = The game. Default: the one that the cards belong to.
score-option-option = A rule option that was in play. May be given more than once. Default: those of the bridge's object in the save.
score-title = { $game }, as it lies in { $file }
score-no-cards = No cards lie on its table.
score-nameless = Its cards have no names, or are of another game. Teach them from the set-up page, or give a card map with --cards.
score-card-nowhere = The position of a card or deck (GUID { $guid }) is not a number, so the table cannot be scored. Load the save in TTS, put the cards back where they belong, and save again.
score-zone-nowhere = The position of the zone "{ $name }" is not a number, so the table cannot be scored. Load the save in TTS, draw that zone again, and save again.
score-unsure = This score may be wrong. { $why } Move each player's cards apart from the others', save, and try again.
