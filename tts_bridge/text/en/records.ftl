# What came of a file that was added to the library.

records-added =
    { $count ->
        [one] One game was added.
       *[other] { $count } games were added.
    }
records-completed =
    { $count ->
        [one] It completed a game that was partly known.
       *[other] It completed { $count } games that were partly known.
    }
records-known =
    { $count ->
        [one] One game was already known.
       *[other] { $count } games were already known.
    }
records-waiting = It is stored, and waiting for its cards, which have no names. Teach them from the set-up page, or add a card map.
records-cards-added = The card map was added.
records-cards-known = The card map was already known.
records-no-game = No game is recorded in it.
records-no-game-because = It is stored, but shows no game so far. { $why }
records-refused = Refused: { $why }
records-shared-replay = This is a web page, such as a shared replay. Open it in a browser to watch it. To add its game, ask for the game's log: the Share button offers that too.

# The library's own files.

records-cut-short = The referee lost track of the rules after move { $count }, so the log stops there.
records-damaged = The game's log is damaged, so it cannot be corrected. { $why }
records-unreadable = A game's record cannot be read, and was set aside as { $file }. The game goes on from its log.
