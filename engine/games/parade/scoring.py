"""Parade's score: majorities by colour, then the tie-break."""

from engine.cards import Seat, colour, value
from engine.message import say
from engine.state import Score, ScoreLine, State

COLOURS = ("yellow", "purple", "black", "blue", "red", "green")


def score(state: State) -> Score:
    lines = tuple(line for shade in COLOURS for line in _colour_lines(state, shade))
    totals = {seat: sum(line.points for line in lines if line.seat == seat) for seat in state.seats}
    lowest = [seat for seat in state.seats if totals[seat] == min(totals.values())]
    counts = {seat: len(state.at(f"area:{seat}")) for seat in lowest}
    winners = tuple(seat for seat in lowest if counts[seat] == min(counts.values()))
    rule = "lowest" if len(lowest) == 1 else "fewest-cards" if len(winners) == 1 else "shared"
    why = say(f"parade-win-{rule}", seats=winners, points=totals[winners[0]], count=counts[winners[0]])
    return Score(totals, winners, why, lines)


def _colour_lines(state: State, shade: str) -> list[ScoreLine]:
    held = {
        seat: sorted(value(card) for card in state.at(f"area:{seat}") if colour(card) == shade)
        for seat in state.seats
    }
    needs_margin = len(state.seats) == 2 and "two_player_margin" in state.options

    def line(seat: Seat) -> ScoreLine:
        count = len(held[seat])
        lead = count - max((len(held[other]) for other in held if other != seat), default=0)
        if lead >= (2 if needs_margin else 0):
            rule = "margin" if needs_margin else "majority" if lead else "tied"
            return ScoreLine(seat, shade, count, say(f"parade-score-{rule}", count=count), leads=True)
        rule = "no-margin" if lead >= 0 else "values"
        why = say(f"parade-score-{rule}", sum=" + ".join(map(str, held[seat])))
        return ScoreLine(seat, shade, sum(held[seat]), why)

    return [line(seat) for seat in state.seats if held[seat]]
