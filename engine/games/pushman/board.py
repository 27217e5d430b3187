"""What `board.js` needs to know from Push Man's rules."""

from pathlib import Path

from engine.board import Board
from engine.games.pushman.rows import row_numbers
from engine.state import Move, State


class PushManBoard(Board):
    script = Path(__file__).with_name("board.js")

    def score_items(self, state: State) -> tuple[str, ...]:
        return tuple(f"row:{row}" for row in row_numbers(state))

    def scene(self, before: State, move: Move, after: State) -> dict[str, object] | None:
        """The row that the move was made on."""
        return {"row": f"row:{move.numbers[0]}"} if move.numbers else None
