"""The game on the table, card by card: what should lie where, and which physical cards those are."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from engine.cards import Card, Place, Seat, kind, owner
from engine.log import LoggedMove
from engine.referee.verdict import Verdict
from engine.state import State
from engine.timeline import CardId, Frame, face


class Situation(NamedTuple):
    """It holds the hidden cards."""

    state: State
    """The rules' outcome of the latest play, with the draws that were seen, or else the deal."""
    before: State | None
    play: LoggedMove | None
    """The latest play, legal or not, and the state before it."""
    cards: Mapping[Place, tuple[CardId | None, ...]]
    """For each card of the state, which it is on the table."""
    frame: Frame
    chairs: Mapping[Seat, Seat]
    """The colour at which each seat's player sits now."""
    finished: bool
    is_lost: bool
    """The latest turns could not be followed, so the state must not be acted on."""


def situation(verdict: Verdict, frame: Frame) -> Situation:
    before, play = verdict.latest or (None, None)
    return Situation(
        verdict.state,
        before,
        play,
        _located(verdict),
        frame,
        chairs(verdict),
        verdict.finished,
        verdict.is_lost,
    )


def chairs(verdict: Verdict) -> dict[Seat, Seat]:
    hands, now = verdict.reading.hands, verdict.judge.last.number
    return {seat: hands.chair(seat, now) for seat in verdict.state.seats}


def _located(verdict: Verdict) -> dict[Place, tuple[CardId | None, ...]]:
    """Of several copies, a hand gets one that its player holds, and the board one that was played."""
    judge, reading, state = verdict.judge, verdict.reading, verdict.state
    found: dict[Place, tuple[CardId | None, ...]]
    found = {place: tuple(cards) for place, cards in judge.located(reading, state).items()}
    taken = {card for cards in found.values() for card in cards}
    public = {
        card for cards in (*reading.deal.board.values(), *(p.cards for p in verdict.plays)) for card in cards
    }
    in_game = public.union(*reading.deal.decks.values())
    copies: dict[Card, list[CardId]] = defaultdict(list)
    for card in judge.last.rest.keys() - taken:
        copies[face(card)].append(card)

    def take(name: Card, place: Place) -> CardId | None:
        def misfit(card: CardId) -> tuple[bool, bool, CardId]:
            holder = None if card in public else reading.hands.owner(card, judge.last.number)
            fits = {"hand": holder == owner(place), "deck": not holder and card not in public}
            return card not in in_game, not fits.get(kind(place), card in public), card

        if card := min(copies[name], key=misfit, default=None):
            copies[name].remove(card)
        return card

    for place in sorted(state.places.keys() - found.keys(), key=lambda place: (kind(place) != "hand", place)):
        found[place] = tuple(take(name, place) for name in state.at(place))
    return found
