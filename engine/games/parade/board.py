"""What `board.js` needs to know from Parade's rules."""

from pathlib import Path

from engine.board import Board
from engine.cards import value
from engine.games.parade.scoring import COLOURS
from engine.state import Move, State


class ParadeBoard(Board):
    script = Path(__file__).with_name("board.js")

    def score_items(self, state: State) -> tuple[str, ...]:
        return COLOURS

    def scene(self, before: State, move: Move, after: State) -> dict[str, object] | None:
        """The cards that a play made safe, and those that left the parade, with where they stood."""
        if move.verb != "play":
            return None
        parade = before.at("parade")
        return {
            "safe": parade[max(0, len(parade) - value(move.cards[0])) :],
            "taken": [(index, card) for index, card in enumerate(parade) if card not in after.at("parade")],
        }
