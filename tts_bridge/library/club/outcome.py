"""How a finished game came out, whether or not there are rules to ask."""

from collections.abc import Iterable, Mapping, Sequence

from engine.cards import Seat
from engine.games import GAMES


def lowest_wins(game: str, totals: Mapping[Seat, int], winners: Sequence[Seat]) -> bool:
    """With no rules the highest total is the best, unless the winners show the opposite."""
    if game in GAMES:
        return GAMES[game].lowest_wins
    won = [total for seat, total in totals.items() if seat in winners]
    lost = [total for seat, total in totals.items() if seat not in winners]
    return bool(won and lost) and max(won) < min(lost)


def places(
    game: str, seats: Iterable[Seat], totals: Mapping[Seat, int], winners: Sequence[Seat]
) -> dict[Seat, int]:
    """From 1, and equal for a tie. The winners are first, and seats without a total last."""
    sign = 1 if lowest_wins(game, totals, winners) else -1
    keys = {
        seat: (0, 0) if seat in winners else (1, sign * totals[seat]) if seat in totals else (2, 0)
        for seat in seats
    }
    order = sorted(keys.values())
    return {seat: 1 + order.index(key) for seat, key in keys.items()}
