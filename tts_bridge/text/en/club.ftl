club-title = Manage the club
club-name = Name
club-no-name = Please type a name.

club-seasons = Seasons
club-seasons-hint = A season has standings of its own, in which everybody starts level. Removing a season removes no game.
club-season-name = Name of a new season
club-since = First day
club-until = Last day
club-add-season = Add the season
club-remove = Remove
club-season-backwards = A season cannot end before it begins.
club-season-exists = There is a season called "{ $name }" already.
club-no-such-season =
    No season is called "{ $name }". { $count ->
        [0] Add one under Statistics, Manage the club.
       *[other] The seasons are: { $known }.
    }

club-players = Players
club-players-hint = Open a player to rename them, to merge two who are one person, or to split one who is two.
club-played =
    { $count ->
        [one] 1 game, on { $day }
       *[other] { $count } games, the latest on { $day }
    }
club-alias = { $name }
club-nameless = (no name)
club-no-such-player = No game in the library has this player now. The players are listed under Statistics, Manage the club.

club-rename = Rename
club-rename-hint = The pages and the website will use this name in all of the player's games. The logs keep the names that were recorded.
club-name-is-own = This player is called "{ $name }" already.
club-name-taken = Another player is called "{ $name }". If the two are one person, use Merge.

club-merge = Merge
club-merge-hint = Who else is { $name }? Their games will count for { $name }. Players who have sat in a game with { $name } are not offered.
club-merge-nobody = There is nobody to merge with. Two players who have sat in one game are two people.
club-other = The other player
club-merged-already = These two are one player already.
club-merge-simulated = A simulated player cannot be merged with a person.
club-merge-met = { $first } and { $second } both sat in a game on { $day }, so they are two people. If that game is wrong, correct it first.

club-split = Split
club-split-hint = These count as one player. Split off the one that is somebody else.
club-split-game = If somebody else played a single game under this player's name, correct that game and say who sat in the seat.
club-split-off = Split off
club-alias-account = Steam account, games: { $count }
club-alias-typed = name only, games: { $count }
club-nothing-to-split = { $name } has played under one name only, so there is nothing to split off.

club-changes = Changes to players
club-changes-hint = Any of them can be undone, in any order.
club-change-merge = Merged { $first } into { $second }.
club-change-split = Split off { $first }.
club-change-rename = Renamed { $first } to { $second }.
club-blocked = Not applied: both sat in one game
club-undo = Undo
