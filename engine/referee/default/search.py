"""Finds the chain of steps that explains the events with the fewest oddities."""

from collections.abc import Mapping, Sequence
from heapq import heappop, heappush
from itertools import count

from engine.cards import Seat
from engine.game import Game, rules_failed
from engine.referee.default.events import CardEvent
from engine.referee.default.explanations import Explanations
from engine.referee.default.steps import SearchStep

_HINDSIGHT = 10
"""A choice is final once so many later events have been explained."""
_TRIES = 40
"""So many steps are tried without getting further, before the furthest is accepted at any cost."""


def cheapest(
    game: Game,
    explanations: Explanations,
    events: Sequence[CardEvent],
    first: SearchStep,
    leavers: Mapping[Seat, int],
    limit: float,
) -> SearchStep | None:
    """Its last step, or None if it costs the `limit` or more.

    Among equally cheap steps the furthest is followed, so a plain game needs no search.
    """
    serial, furthest, tries = count(), 0, 0
    queue = [(0.0, 0, next(serial), first)]
    while True:
        lead = max(len(each.explained) for *_, each in queue)
        least = min(lead, furthest - _HINDSIGHT) if tries < _TRIES else lead
        while len((step := heappop(queue)[-1]).explained) < least:
            pass
        if step.cost >= limit:
            return None
        tries = 0 if len(step.explained) > furthest else tries + 1
        furthest = max(furthest, len(step.explained))
        index = explanations.next_event(step)
        step = _after_leavers(game, step, leavers, None if index is None else events[index].at)
        if index is None or step.state.over:
            return _with_forced_moves(explanations, step)
        try:
            for each in explanations.after(step, index):
                heappush(queue, (round(each.cost, 3), -len(each.explained), next(serial), each))
        except Exception as error:  # The rules may never have expected what a guess has made of the table.
            step = step._replace(failure=rules_failed(game, error))
        if not queue:
            return step


def _after_leavers(game: Game, step: SearchStep, leavers: Mapping[Seat, int], at: int | None) -> SearchStep:
    for seat, frame in leavers.items():
        if seat in step.state.seats and not step.state.over and (at is None or frame < at):
            step = SearchStep(game.leave(step.state, seat), step.explained, step.cost, step, leaver=seat)
    return step


def _with_forced_moves(explanations: Explanations, step: SearchStep) -> SearchStep:
    """Whoever can only pass has passed, though no later move shows it."""
    for _ in step.state.seats:
        last = step.last_made()
        if step.state.over or not (last and last.made):
            break
        step = next(explanations.unseen_moves(step, last.made.play.at, forced=True), step)
    return step
