decks-title = Decks
decks-hint = Most mods give their cards no names. These are the decks that the bridge has seen or was taught.
decks-none = No nameless cards have been seen yet. Add the referee to your mod on the set-up page, or load a table with the bridge's object in TTS.
decks-state-waiting = Games are waiting
decks-state-untaught = Not taught
decks-state-taught = Taught
decks-state-unused = Other cards, ignored
decks-from-table = Cards seen at a table
decks-from-map = Cards not yet seen here
decks-tables =
    { $count ->
        [1] on 1 recorded table
       *[other] on { $count } recorded tables
    }
decks-seen = last seen { $date }
decks-more-pictures = and { $count } more
decks-teach = Teach the cards
decks-correct = Correct
decks-download = Download it for a friend
decks-from-friend = Has a friend taught your mod already?
decks-load = Use their card map…
decks-judging = Checking the card map and judging the recorded games…
decks-stored =
    { $count ->
        [0] The card map is saved. No recorded game has these cards, so none was judged. If you expected one, the map may be for another mod.
        [1] The card map is saved, and 1 game that was recorded with these cards has been judged.
       *[other] The card map is saved, and { $count } games that were recorded with these cards have been judged.
    }
decks-waiting =
    { $count ->
        [1] A table of { $title } was recorded with nameless cards. Its games appear here once the cards are taught.
       *[other] { $count } tables of { $title } were recorded with nameless cards. Their games appear here once the cards are taught.
    }
decks-no-such-deck = The bridge does not know that deck. Choose one from the list on the set-up page.
decks-not-taught = That deck has no card map yet. Teach its cards first.
decks-card-on-blank = The card map puts { $card } on cell { $cell } of its sheet, which no card of the mod shows. Correct the map. If that card is only in a bag, take it out and try again.
