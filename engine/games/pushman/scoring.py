"""Push Man's score: influence and card points, row by row."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from engine.cards import Seat, colour, value
from engine.games.pushman.rows import row_numbers
from engine.message import Message, say
from engine.state import ScoreLine, State

INFLUENCE = 10


def lines(state: State) -> Iterator[ScoreLine]:
    for row in row_numbers(state):
        yield from _row_lines(state, f"row:{row}")


def winners(state: State, totals: Mapping[Seat, int]) -> tuple[tuple[Seat, ...], Message]:
    best = max(totals.values())
    seats = tuple(seat for seat in state.seats if totals[seat] == best)
    return seats, say(f"pushman-win-{'highest' if len(seats) == 1 else 'shared'}", seats=seats, points=best)


def _row_lines(state: State, row: str) -> Iterator[ScoreLine]:
    """Two lines for each team in the row: why it got or missed the influence, and its highest card."""
    by_team: dict[str, list[int]] = {}
    for card in state.at(row):
        by_team.setdefault(colour(card), []).append(value(card))
    held = {seat: by_team[state.teams[seat]] for seat in state.seats if state.teams[seat] in by_team}
    by = "sum" if any(map(any, held.values())) else "count"
    weights = list(map(sum if by == "sum" else len, held.values()))
    best = max([weight for weight in weights if weights.count(weight) == 1], default=None)
    for (seat, numbers), weight in zip(held.items(), weights, strict=True):
        if weight == best:
            rule = "best" if weight == max(weights) else "best-of-rest"
        else:
            rule = "lower" if weights.count(weight) == 1 else "tied"
        yield _influence_line(seat, row, rule, by, weight)
        yield _card_line(seat, row, max(numbers))


@lru_cache(maxsize=4096)
def _influence_line(seat: Seat, row: str, rule: str, by: str, weight: int) -> ScoreLine:
    leads = rule.startswith("best")
    return ScoreLine(seat, row, INFLUENCE * leads, say(f"pushman-score-{rule}", by=by, weight=weight), leads)


@lru_cache(maxsize=1024)
def _card_line(seat: Seat, row: str, number: int) -> ScoreLine:
    return ScoreLine(seat, row, number, say("pushman-score-card", number=number))
