"""How the viewer shows a game's table."""

from pathlib import Path

from engine.state import Move, State


class Board:
    """A game subclasses this to draw a board of its own."""

    script: Path | None = None
    """A JavaScript module that draws the board. The style sheet of the same name comes along."""

    def score_items(self, state: State) -> tuple[str, ...]:
        """The items that the score table lists even while nobody has points for them."""
        return ()

    def scene(self, before: State, move: Move, after: State) -> dict[str, object] | None:
        """What the script needs to know of a move."""
        return None
