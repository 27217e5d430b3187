# The names of things, for use inside sentences and as labels.

word-card = { $card }
word-item = { $item }
word-item-correction = Correction
word-game = { $game }
word-move = { $move }
word-place = { $place }
word-seat = { $seat }
word-unknown-card = a hidden card
word-seat-White = White
word-seat-Brown = Brown
word-seat-Red = Red
word-seat-Orange = Orange
word-seat-Yellow = Yellow
word-seat-Green = Green
word-seat-Teal = Teal
word-seat-Blue = Blue
word-seat-Purple = Purple
word-seat-Pink = Pink
word-place-deck =
    { $owned ->
        [yes] { $seat }'s deck
       *[no] the deck
    }
word-place-discard = the discard pile
word-place-loose = elsewhere on the table
word-place-hand = { $seat }'s hand
word-move-play = play { $cards }
word-move-draw = draw { $cards }
word-move-pass = pass { $cards }
word-move-discard = discard { $cards }
word-player = { $name } ({ $seat })
