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
teach-sorted-hint = If a label has the wrong picture, click it here, then the right card on the sheet.
teach-no-picture = This picture is not in TTS's image cache. Load the mod once in TTS and reload this page, or save the picture from this address and choose the file.
teach-pick = Choose the picture…
teach-bad-picture = That file is not a picture that the browser can show.
teach-from-friend = Has a friend taught this mod already?
teach-import = Use their card map…
teach-map = Card map
teach-stored = The card map is saved. These cards are known from now on, and the games that were recorded with them have been judged.
teach-download = Download it for a friend
teach-nothing = No table has shown nameless cards. Load your mod in TTS with the bridge's object in it, then reload this page.
