"""How a finished game came out, whether or not there are rules to ask."""

from collections.abc import Iterable, Mapping, Sequence

from engine.cards import Seat
from engine.games import GAMES
from engine.typed_scores import lowest_wins


def places(
    game: str, seats: Iterable[Seat], totals: Mapping[Seat, int], winners: Sequence[Seat]
) -> dict[Seat, int]:
    """From 1, and equal for a tie. The winners are first, and seats without a total last."""
    sign = 1 if lowest_wins(GAMES.get(game), totals, winners) else -1
    keys = {
        seat: (0, 0) if seat in winners else (1, sign * totals[seat]) if seat in totals else (2, 0)
        for seat in seats
    }
    order = sorted(keys.values())
    return {seat: 1 + order.index(key) for seat, key in keys.items()}
