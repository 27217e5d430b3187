"""Parade's score: majorities by colour, then the tie-break."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from engine.cards import UNKNOWN, Cards, Seat, colour, value
from engine.message import Message, say
from engine.state import ScoreLine, State

COLOURS = ("yellow", "purple", "black", "blue", "red", "green")


def lines(state: State) -> Iterator[ScoreLine]:
    held: dict[str, dict[Seat, list[int]]] = {shade: {} for shade in COLOURS}
    for seat in state.seats:
        for card in state.at(f"area:{seat}"):
            if card != UNKNOWN:
                held[colour(card)].setdefault(seat, []).append(value(card))
    needs_margin = len(state.seats) == 2 and "two_player_margin" in state.options
    for shade in COLOURS:
        yield from _colour_lines(shade, held[shade], needs_margin)


def winners(state: State, totals: Mapping[Seat, int]) -> tuple[tuple[Seat, ...], Message]:
    lowest = [seat for seat in state.seats if totals[seat] == min(totals.values())]
    counts = {seat: len(state.at(f"area:{seat}")) for seat in lowest}
    seats = tuple(seat for seat in lowest if counts[seat] == min(counts.values()))
    rule = "lowest" if len(lowest) == 1 else "fewest-cards" if len(seats) == 1 else "shared"
    return seats, say(f"parade-win-{rule}", seats=seats, points=totals[seats[0]], count=counts[seats[0]])


def majorities(state: State) -> Cards:
    """The collected cards that are turned face down, as they score 1 each."""
    leading = (line for line in lines(state) if line.leads)
    return tuple(
        card for line in leading for card in state.at(f"area:{line.seat}") if colour(card) == line.item
    )


def _colour_lines(shade: str, held: dict[Seat, list[int]], needs_margin: bool) -> Iterator[ScoreLine]:
    """A line for each seat that has values of this colour."""
    *_, second, most = sorted([0, 0, *map(len, held.values())])
    for seat, values in held.items():
        count = len(values)
        lead = count - (second if count == most else most)
        if lead >= (2 if needs_margin else 0):
            rule = "margin" if needs_margin else "majority" if lead else "tied"
            yield _majority_line(seat, shade, rule, count)
        else:
            rule = "no-margin" if lead >= 0 else "values"
            why = say(f"parade-score-{rule}", sum=" + ".join(map(str, sorted(values))))
            yield ScoreLine(seat, shade, sum(values), why)


@lru_cache(maxsize=1024)
def _majority_line(seat: Seat, shade: str, rule: str, count: int) -> ScoreLine:
    return ScoreLine(seat, shade, count, say(f"parade-score-{rule}", count=count), leads=True)
