"""What `board.js` needs to know from Push Man's rules."""

from engine.games.pushman.rows import row_numbers
from engine.state import Move, State


def score_items(state: State) -> tuple[str, ...]:
    return tuple(f"row:{row}" for row in row_numbers(state))


def scene(before: State, move: Move, after: State) -> dict[str, object] | None:
    """The row that the move was made on."""
    return {"row": f"row:{move.numbers[0]}"} if move.numbers else None
