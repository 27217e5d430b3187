"""Push Man's score: influence and card points, row by row."""

from collections.abc import Iterator

from engine.cards import colour, value
from engine.games.pushman.rows import row_numbers
from engine.message import say
from engine.state import Score, ScoreLine, State

INFLUENCE = 10


def score(state: State) -> Score:
    lines = tuple(line for row in row_numbers(state) for line in _row_lines(state, f"row:{row}"))
    totals = {seat: sum(line.points for line in lines if line.seat == seat) for seat in state.seats}
    best = max(totals.values())
    winners = tuple(seat for seat in state.seats if totals[seat] == best)
    rule = "highest" if len(winners) == 1 else "shared"
    return Score(totals, winners, say(f"pushman-win-{rule}", seats=winners, points=best), lines)


def _row_lines(state: State, row: str) -> Iterator[ScoreLine]:
    """Two lines for each team in the row: why it got or missed the influence, and its highest card."""
    held = {
        seat: numbers
        for seat in state.seats
        if (numbers := [value(card) for card in state.at(row) if colour(card) == state.teams[seat]])
    }
    by = "sum" if any(map(any, held.values())) else "count"
    weights = {seat: sum(numbers) if by == "sum" else len(numbers) for seat, numbers in held.items()}
    untied = [weight for weight in weights.values() if list(weights.values()).count(weight) == 1]
    for seat, weight in weights.items():
        leads = weight == max(untied, default=None)
        if leads:
            rule = "best" if weight == max(weights.values()) else "best-of-rest"
        else:
            rule = "lower" if weight in untied else "tied"
        why = say(f"pushman-score-{rule}", by=by, weight=weight)
        yield ScoreLine(seat, row, INFLUENCE * leads, why, leads)
        yield ScoreLine(seat, row, max(held[seat]), say("pushman-score-card", number=max(held[seat])))
