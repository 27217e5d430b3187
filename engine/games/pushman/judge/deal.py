"""The starters, as they lie at the first play, and the cards that each team plays with."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.games.pushman.judge.single_frame import lying_heroes, numbered, read_piles
from engine.games.pushman.judge.table_row import Rows, number_of, team_of
from engine.games.pushman.rules import PushMan, fits, starters
from engine.timeline import CardId, Frame, face
from engine.timeline.nearness import BESIDE, distance

_FEWEST = starters(PushMan.players[-1])
_TOUCHING = 1.3
"""Starters are laid further apart than this, to leave room for their rows."""
_RECOVERABLE = 8
"""A deal that no snapshot shows is worked out from the table, if no more cards than this were laid since."""
_COPIES = 2
"""Of each hero, in the box."""


class Starters(NamedTuple):
    rows: Rows
    frame: int
    """The first frame that can show a play."""
    late: bool = False
    """The rows are those of a game in progress."""

    @property
    def cards(self) -> set[CardId]:
        return {card for row in self.rows for pile in row.piles() for card in pile}


def find_opening(frames: Sequence[Frame]) -> Starters | None:
    """None until two teams have laid their starters."""
    held = _HeldCards()
    for frame in frames[1:]:
        held.follow(frame)
        changed = [card for card in (*frame.moved, *frame.turned) if frame.rest[card].is_open]
        if changed and (laid := _laid_on_starters(frames, frame, changed, held)):
            return _opening_before(frames, frame, laid, held)
    lying = _starters(frames[-1], lying_heroes(frames[-1], held.teams), held)
    return _opening(frames[-1], lying) if _is_whole(lying) else None


class _HeldCards:
    """The cards that have come from a hand, or are still in one, and the teams that are dealt."""

    def __init__(self) -> None:
        self.cards: set[CardId] = set()
        self.teams: set[str] = set()

    def follow(self, frame: Frame) -> None:
        for card in frame.moved:
            if frame.rest[card].hand:
                self.cards.add(card)
                self.teams.add(team_of(card))


def _laid_on_starters(
    frames: Sequence[Frame], frame: Frame, changed: Sequence[CardId], held: _HeldCards
) -> list[CardId]:
    """Those of the changed cards that were played at a row, and not taken back."""
    is_unseen = frame.table.gap or frame.number == 1
    if len(held.teams) < 2 or not (is_unseen or held.cards.intersection(changed)):
        return []
    lying = lying_heroes(frame, held.teams)
    counts = Counter(map(team_of, lying))
    if not _is_whole(lying) or (len(set(counts.values())) == 1 and not is_unseen):
        return []

    def is_played(card: CardId) -> bool:
        if counts[team_of(card)] > starters(len(counts)):
            return distance(frame, card, lying) <= BESIDE
        fitting = [other for other in lying if fits(face(card), face(other), frozenset())]
        return counts[team_of(card)] > _FEWEST and distance(frame, card, fitting) <= _TOUCHING

    laid = [card for card in changed if card in lying and (is_unseen or card in held.cards)]
    return [card for card in laid if is_played(card) and not _is_taken_back(card, frames[frame.number :])]


def _is_taken_back(card: CardId, frames: Sequence[Frame]) -> bool:
    """Whether it goes back into a hand before a card of another team is shown."""
    for frame in frames[1:]:
        if any(frame.rest[other].is_open and team_of(other) != team_of(card) for other in frame.moved):
            return False
        if frame.rest[card].hand:
            return True
    return False


def _opening_before(frames: Sequence[Frame], frame: Frame, laid: list[CardId], held: _HeldCards) -> Starters:
    before, lying = frames[frame.number - 1], lying_heroes(frame, held.teams)
    earlier = [card for card in lying_heroes(before, held.teams) if frame.rest[card].is_open]
    is_unseen = frame.table.gap or frame.number == 1
    known = _starters(before, [card for card in earlier if card not in laid], held)
    counts = Counter(map(team_of, known))
    is_even = len({counts[team] for team in map(team_of, lying)}) == 1
    if not is_unseen or (_is_whole(known) and is_even):
        turned = [card for card in frame.turned if card in lying and card not in laid]
        return _with_latecomers(_opening(frame if turned else before, known + turned), frames)
    rows = read_piles(frame, lying).rows
    if frame.table.gap and len(lying) - len(rows) <= _RECOVERABLE:
        return _opening(frame, [piles[0][0] for piles in rows])._replace(frame=frame.number)
    return Starters(numbered(frame, rows), frame.number + 1, late=True)


def _starters(frame: Frame, lying: Sequence[CardId], held: _HeldCards) -> list[CardId]:
    """A copy, or a card from a hand, is none if its team has enough and more than the others."""
    counts = Counter(map(team_of, lying))
    room = {team: max(starters(len(counts)), min(counts.values())) for team in counts}
    copies, found = Counter(map(face, frame.rest)), []
    middle = sum(map(frame.point, lying)) / max(1, len(lying))

    def is_copy(card: CardId) -> bool:
        return copies[face(card)] > _COPIES

    def unlikeness(card: CardId) -> tuple[bool, float]:
        is_held = card in held.cards
        return is_held, frame.since[card] if is_held else abs(frame.point(card) - middle)

    for card in sorted(lying, key=unlikeness):
        room[team_of(card)] -= 1
        if room[team_of(card)] >= 0 or not (card in held.cards or is_copy(card)):
            found.append(card)
    return found


def _is_whole(lying: Iterable[CardId]) -> bool:
    return sum(count >= _FEWEST for count in Counter(map(team_of, lying)).values()) >= PushMan.players[0]


def _opening(frame: Frame, cards: Sequence[CardId]) -> Starters:
    ready = max(frame.shown.get(card, frame.number) for card in cards)
    return Starters(numbered(frame, [[(card,)] for card in cards]), ready + 1)


def _with_latecomers(opening: Starters, frames: Sequence[Frame]) -> Starters:
    """A team that is short of starters opens rows with the next heroes that it lays apart from all others."""
    shown, rows = frames[-1].shown, opening.rows
    counts = Counter(team_of(row.cards[0]) for row in rows)
    for card in [
        card for card, at in shown.items() if at >= opening.frame and counts[team_of(card)] < _FEWEST
    ]:
        frame = frames[shown[card]]
        is_apart = distance(frame, card, lying_heroes(frame)) > _TOUCHING and number_of(card) is not None
        is_dealt = any(
            stack.hand and team_of(other) == team_of(card) for other, stack in frames[-1].rest.items()
        )
        if is_apart and is_dealt and counts[team_of(card)] < _FEWEST and len(frame.rest[card].cards) == 1:
            rows += numbered(frame, [[(card,)]], taken={row.number for row in rows})
            counts[team_of(card)] += 1
    return opening._replace(rows=tuple(sorted(rows)))
