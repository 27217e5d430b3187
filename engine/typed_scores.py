"""A game's score where the host has typed the true totals."""

from collections.abc import Mapping, Sequence

from engine.cards import Seat
from engine.game import Game
from engine.games import GAMES
from engine.log import GameLog
from engine.message import say
from engine.state import Score, ScoreLine, State

CORRECTION = "correction"
"""The item of the figure that makes up the difference to a typed total."""


def true_score(game: Game, state: State, log: GameLog) -> Score:
    """What the rules make of the table, but for the totals that the log's corrections give."""
    score = game.score(state)
    typed = _typed_totals(log)
    totals = {seat: typed.get(seat, total) for seat, total in score.totals.items()}
    changed = {seat for seat, total in totals.items() if total != score.totals[seat]}
    if not changed:
        return score
    best = (min if game.lowest_wins else max)(totals.values())
    winners = tuple(seat for seat, total in totals.items() if total == best)
    if changed.isdisjoint(winners) and set(score.winners) <= set(winners):
        winners = score.winners  # The rules have broken this tie already.
    differences = (
        ScoreLine(seat, CORRECTION, total - score.totals[seat], say("amend-typed-line", points=total))
        for seat, total in totals.items()
        if seat in changed
    )
    return Score(totals, winners, say("amend-typed-winners", seats=winners), (*score.lines, *differences))


def typed_score(log: GameLog) -> Score | None:
    """Of a game that no rules can score. Unless the host names the winners, the best total wins."""
    totals = _typed_totals(log)
    named = [each.winners for each in (*log.entered, *log.corrections) if each.type == "winners"]
    if named and named[-1]:
        return Score(totals, named[-1], say("any-winners", seats=named[-1]), ())
    if not totals:
        return None
    best = (min if log.game in GAMES and GAMES[log.game].lowest_wins else max)(totals.values())
    winners = tuple(seat for seat, total in totals.items() if total == best)
    return Score(totals, winners, say("amend-typed-winners", seats=winners), ())


def lowest_wins(game: Game | None, totals: Mapping[Seat, int], winners: Sequence[Seat]) -> bool:
    """With no rules the highest total is the best, unless the winners show the opposite."""
    if game:
        return game.lowest_wins
    won = [total for seat, total in totals.items() if seat in winners]
    lost = [total for seat, total in totals.items() if seat not in winners]
    return bool(won and lost) and max(won) < min(lost)


def _typed_totals(log: GameLog) -> dict[str, int]:
    typed = [each.scores for each in (*log.entered, *log.corrections) if each.type == "score"]
    return {seat: total for scores in typed for seat, total in scores.items()}
