# The names of things, for use inside sentences and as labels.

word-card = { $card }
word-colour = { $colour }
word-game = { $game }
word-move = { $move }
word-place = { $place }
word-seat = { $seat }
word-unknown-card = a hidden card
word-colour-yellow = yellow
word-colour-purple = purple
word-colour-black = black
word-colour-blue = blue
word-colour-red = red
word-colour-green = green
word-rank-push = push
word-rank-super = super push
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
word-place-parade = the parade
word-place-deck =
    { $owned ->
        [yes] { $seat }'s deck
       *[no] the deck
    }
word-place-discard = the discard pile
word-place-used = the used push cards
word-place-loose = elsewhere on the table
word-place-hand = { $seat }'s hand
word-place-area = { $seat }'s collection
word-place-kept = { $seat }'s kept cards
word-place-row = row { $seat }
word-place-under = a pile of row { $seat }
word-move-play =
    { $row ->
        [0] play { $cards }
       *[other] play { $cards } in row { $row }
    }
word-move-keep = keep { $cards }
word-move-push = push row { $row }
word-move-super = super push row { $row } by { $count }
word-move-discard = discard { $cards }
word-player = { $name } ({ $seat })
