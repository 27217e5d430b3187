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

## The score

amend-typed-winners = By the scores that the host entered, the win goes to { $seats }.
