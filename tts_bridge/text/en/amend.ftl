## Why a correction is refused

amend-is-void = The game is void. Restore it first.
amend-not-void = The game is not void.
amend-still-running = The game is still running. Finish or abandon it first.
amend-not-finished = Only a finished game has scores. Finish it first.
amend-is-finished = The game is finished already.
amend-no-doubt = The game is not in doubt, so there is nothing to confirm.
amend-no-change = The game says so already.
amend-outdated = The game no longer has what this correction is about. Load the page again.
amend-no-such-seat = Nobody sat at "{ $name }" in this game. Its seats are: { $known }.
amend-seat-left = { $seat } left the game, and has no score.
amend-nothing-to-undo = There is no such correction to undo.
amend-one-player = Only one player is left, so the game has no winner. Abandon it instead.
amend-too-many-points = A score cannot be further from 0 than { $most }.
amend-bad-text = A name or a move must have from 1 to { $most } characters.
amend-bad-request = The request must be a list of corrections.
amend-bad-option = "{ $text }" is not of the form { $form }.
amend-seat-twice = { $seat } is given two scores.
amend-no-such-move = The game has no move "{ $text }". Give a turn from 1 to { $count }, or the seat for a move that is no turn, such as a keep.
amend-no-such-violation = The game has no violation { $number }: it has { $count }. "amend" without options lists them.
amend-undo-alone = --undo cannot go with another correction.

## The score

amend-typed-winners = By the scores that the host entered, the win goes to { $seats }.
amend-typed-line = The host entered a total of { $points }.

## What was corrected

amend-amended = Amended
amend-amended-by = The host has amended this game:
amend-told-confirm = The host confirmed the result.
amend-told-move =
    { $turn ->
        [0] { $seat }: { $new_move }, in place of { $old_move }.
       *[other] Turn { $turn }, { $seat }: { $new_move }, in place of { $old_move }.
    }
amend-told-dismiss = { $seat }'s violation at turn { $turn } was dismissed.
amend-told-reinstate = { $seat }'s violation at turn { $turn } was reinstated.
amend-told-player = { $seat } was played by { $name }, not { $old }.
amend-told-player-unnamed = { $seat } was played by { $name }.
amend-told-score = { $seat }'s score is { $points }, in place of { $old }.
amend-told-score-first = { $seat }'s score is { $points }.
amend-told-winners = The host named the winners: { $seats }.
amend-told-winners-none = The host left it to the scores who won.
amend-told-finish = The host finished the game as it lay.
amend-told-abandon = The host abandoned the game.
amend-told-void = The host declared the game void.
amend-told-restore = The host restored the game, which was void.
amend-told-undo = The host took a correction back.
amend-at-table = Corrected outside the table: { $what }
amend-ended-at-table = The host ended the game from outside the table. Its page now shows every hand.

## The window on a game's page

amend-open = Correct…
amend-title = Correct this game
amend-saved = Saved. You can undo any correction.
amend-made = Corrections so far
amend-players = Who played
amend-players-and-scores = Who played, and their scores
amend-name-of = { $who }'s name
amend-score-of = { $who }'s score
amend-won = Won
amend-save = Save
amend-moves = A move that was misread
amend-which-move = The move as it was read
amend-true-move = The true move
amend-move-label =
    { $turn ->
        [0] { $seat }: { $move }
       *[other] { $turn }. { $seat }: { $move }
    }
amend-violations = Violations
amend-game = The whole game
amend-about-confirm = The result is right, and is to count.
amend-about-finish =
    { $status ->
        [running] Score it as it lies. The table is told, and the hands are shown.
       *[other] Score it as it lies.
    }
amend-about-abandon = End it with no score. The table is told, and the hands are shown.
amend-about-void = Take it out of the statistics.
amend-about-restore = The game is void. Let it count again.
amend-do-confirm = Confirm
amend-do-finish = Finish
amend-do-abandon = Abandon
amend-do-void = Void
amend-do-restore = Restore
amend-do-dismiss = Dismiss
amend-do-reinstate = Reinstate
amend-do-move = Fix
amend-do-undo = Undo

## The command

amend-help =
    Correct a game of the library.
    Without options, it shows the game with its violations and corrections.
amend-option-id = The game's id: the name of its log, and the end of its page's address.
amend-option-score = A seat's true score. Repeat it for more seats.
amend-option-player = Who sat in a seat.
amend-option-winner = Who won a game that was recorded with no rules. Repeat it for a shared win.
amend-option-move = The true move of a turn, written as in a log. For a keep, give the seat in place of the turn.
amend-option-dismiss = Dismiss the game's Nth violation.
amend-option-reinstate = Let the game's Nth violation stand again.
amend-option-confirm = Confirm the result of a doubtful game.
amend-option-finish = Score a game that was not finished, as it lies.
amend-option-abandon = End a running game with no score.
amend-option-void = Take the game out of the statistics.
amend-option-restore = Let a void game count again.
amend-option-undo = Take the latest correction back.
