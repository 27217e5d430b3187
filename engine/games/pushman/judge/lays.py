"""The cards that have left the hands, each with where it has lain since."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from itertools import groupby

from engine.cards import Seat
from engine.games.pushman.judge.table_row import team_of
from engine.games.pushman.rules import HAND
from engine.timeline import CardId, Frame
from engine.timeline.nearness import NEARBY
from engine.timeline.seats import Hands

_DEADLINE = 2
"""A play can be mended or taken back until so many other turns have begun."""


@dataclass(eq=False, slots=True)
class Lay:
    """One card's time on the table."""

    card: CardId
    seat: Seat
    at: int
    """The frame in which it first came to rest there."""
    is_from_hand: bool
    """If not, it was drawn unseen, or has never been in a hand."""
    stops: list[int] = field(default_factory=list)
    """The frames in which it came to rest or was turned over, up to the deadline."""
    until: int | None = None
    """When it went back to its hand or deck."""
    outlasted: int = 0
    """How many other turns began before that."""
    began: int = 0
    """The same as `at`, unless the seat had made another try, and taken that back."""
    next_turn: int = 0
    """The frame that shows another seat's next card, or else one after the last frame."""
    deadline: int = 0
    """The frame that shows the turn after that, or else the last frame."""

    @property
    def is_taken_back(self) -> bool:
        return self.until is not None and self.outlasted < _DEADLINE


def find_lays(
    frames: Sequence[Frame], start: int, hands: Hands, seats: Mapping[str, Seat], cards: Set[CardId]
) -> list[Lay]:
    """Of these cards, from that frame on, in order. Those that were taken back at once are left out."""
    standing: list[Lay] = []
    kept: list[Lay] = []
    every = [
        part for lay in every_lay(frames, start, hands, seats, cards) for part in _split(lay, frames, hands)
    ]
    every.sort(key=lambda lay: lay.at)
    for lay in reversed(every):
        turns = _later_turns(lay, standing)
        lay.next_turn, lay.deadline = (*turns, len(frames))[0], (*turns[1:], len(frames) - 1)[0]
        lay.stops = [at for at in lay.stops if at <= lay.deadline]
        lay.outlasted = sum(at < lay.until for at in turns) if lay.until else 0
        if not lay.is_taken_back:
            standing.append(lay)
        if lay.until is None or lay.outlasted:
            kept.append(lay)
    tries: dict[Seat, int] = {}
    for lay in every:
        lay.began = tries.pop(lay.seat, lay.at)
        if lay.is_taken_back:
            tries[lay.seat] = lay.began
    return kept[::-1]


def _split(lay: Lay, frames: Sequence[Frame], hands: Hands) -> list[Lay]:
    """A card that lies before its player, and is moved from there, may only then have been played."""
    for index, at in enumerate(lay.stops):
        frame = frames[at]
        chair = frame.table.chairs.get(hands.chair(lay.seat, at))
        if not chair or chair.distance(frame.point(lay.card)) > NEARBY:
            if not index or not frame.is_on_table(lay.card):
                break
            waiting = replace(lay, stops=lay.stops[:index], until=at)
            return [waiting, replace(lay, at=at, stops=lay.stops[index:], is_from_hand=True)]
    return [lay]


def _later_turns(lay: Lay, standing: Sequence[Lay]) -> list[int]:
    """The frames in which the next two turns began. `standing` lists the latest lay first."""
    turns: list[int] = []
    later = (other for other in reversed(standing) if other.at > lay.at)
    for seat, turn in groupby(later, lambda other: other.seat):
        if turns or seat != lay.seat:
            turns.append(next(turn).at)
        if len(turns) == _DEADLINE:
            break
    return turns


def every_lay(
    frames: Sequence[Frame], start: int, hands: Hands, seats: Mapping[str, Seat], cards: Set[CardId]
) -> list[Lay]:
    lays: list[Lay] = []
    out: dict[CardId, Lay] = {}
    undrawn = {card for card in cards if not hands.owner(card, start - 1)}
    for frame in frames[start:]:
        at, before = frame.number, frames[frame.number - 1]
        for card in (*frame.moved, *frame.turned):
            stack, seat = frame.rest[card], seats.get(team_of(card))
            if card not in cards or not seat:
                continue
            is_in_deck = _is_in_deck(card, frame, undrawn) or hands.is_put_back(card, at)
            if is_in_deck or (stack.hand and (card not in out or hands.player(stack.hand, at) == seat)):
                (undrawn.add if is_in_deck else undrawn.discard)(card)
                if card in out:
                    out.pop(card).until = at
            elif card in out:
                out[card].stops.append(at)
            elif card not in undrawn or stack.is_open or (frame.table.gap and not hands.owner(card, at)):
                out[card] = Lay(card, seat, at, bool(hands.owner(card, before.number)), [at])
                lays.append(out[card])
            elif hands.owner(card, at):
                undrawn.discard(card)  # It was drawn, and lies before the hand.
        undrawn.difference_update(card for card in frame.moved if card in out)
    return lays


def _is_in_deck(card: CardId, frame: Frame, undrawn: Set[CardId]) -> bool:
    """Whether it lies with undrawn cards of its team. A few that were played unseen are no deck."""
    stack = frame.rest[card]
    if stack.hand or len(stack.cards) == 1:
        return False
    others = [other for other in stack.cards if other in undrawn and other != card]
    others = [other for other in others if team_of(other) == team_of(card)]
    if len(others) >= HAND:
        return True
    return bool(others) and stack.face_down and (not frame.table.gap or others[0] not in frame.moved)
