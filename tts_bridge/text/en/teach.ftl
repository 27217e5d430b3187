teach-title = Teach the cards
teach-ask =
    { $copy ->
        [1] Click { $name } on the sheet.
       *[other] Click copy { $copy } of { $name } on the sheet.
    }
teach-absent = The sheet has none
teach-guess = Propose the rest
teach-undo = Undo
teach-restart = Start again
teach-check = Does each picture match its label? If so, save.
teach-save = Save the card map
teach-choose-first = To correct a card, first choose its label among the sorted cards.
teach-unnamed = no card of the game
teach-sheet = The mod's card sheet
teach-sheet-hint = Where a card appears twice, click the first. If the sheet has no order, switch off "Propose the rest".
teach-sorted = Sorted by label
teach-sorted-hint = If a label has the wrong picture, click it here, then the right card on the sheet. The two cards trade places.
teach-no-picture = This picture is not in TTS's image cache. Load the mod once in TTS and reload this page, or save the picture from this address and choose the file.
teach-pick = Choose the picture…
teach-bad-picture = That file is not a picture that the browser can show.
teach-map = Card map
teach-replace = Replace the picture…
teach-columns = Cards in a row
teach-other-sheets = The mod's other sheets ({ $count })
teach-all-decks = All decks
teach-blank = No card of the mod shows that cell. If the card is only in a bag, take it out in TTS and reload this page.
teach-same-again = You have just named that card. If that was a mistake, press Undo.
teach-nothing-in-mod = That mod has no deck of nameless cards that could be those of { $game }, so there is nothing to teach.
