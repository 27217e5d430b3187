"""The moves of one game so far. What is undone or only finished a moment later leaves no move of its own."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.any_game.moves import FAR, TableMove
from engine.timeline import CardId, Frame, Person

_A_MOMENT = 10
"""Seconds within which a card may be put down on the way, or taken back."""


@dataclass(eq=False)
class PastMove:
    """A move and, through `previous`, all before it. So a rewind goes back to an earlier one."""

    move: TableMove
    time: float
    person: Person | None
    """Who sat in the move's seat."""
    start: tuple[float, str]
    """The time and the stamp of the snapshot before it."""
    previous: "PastMove | None"
    unseen: set[CardId]
    """The cards that not everybody has seen in this move."""


def oldest_first(latest: PastMove | None) -> list[PastMove]:
    def newest_first(past: PastMove | None) -> Iterator[PastMove]:
        while past:
            yield past
            past = past.previous

    return list(newest_first(latest))[::-1]


class History:
    def __init__(self) -> None:
        self.latest: PastMove | None = None
        self._played_face_down: dict[CardId, PastMove] = {}
        """Those that have lain alone ever since, so that everybody can tell which is which."""

    def add(self, moves: list[TableMove], before: Frame, now: Frame) -> None:
        self._note_turned_up(now)
        for move in moves:
            latest = self.latest
            if latest and _goes_on(latest, move, now):
                is_undone = _is_back(latest.move, move, now)
                if is_undone or move.verb == "move":
                    self.latest = latest.previous if is_undone else replace(latest, time=now.table.time)
                    continue
            start, person = (before.table.time, before.table.stamp), now.table.people.get(move.seat)
            unseen = set(move.cards if move.is_secret else ())
            self.latest = PastMove(move, now.table.time, person, start, latest, unseen)
            if move.verb == "play":
                alone = (card for card in unseen if _lies_alone(card, now))
                self._played_face_down |= dict.fromkeys(alone, self.latest)

    def go_back(self, latest: PastMove | None) -> None:
        self.latest, self._played_face_down = latest, {}

    def _note_turned_up(self, now: Frame) -> None:
        for card, past in list(self._played_face_down.items()):
            if now.rest[card].is_open:
                past.unseen.discard(card)
            if now.rest[card].is_open or not _lies_alone(card, now):
                del self._played_face_down[card]


def _lies_alone(card: CardId, frame: Frame) -> bool:
    stack = frame.rest[card]
    return len(stack.cards) == 1 and not stack.hand and not stack.hidden


def _goes_on(latest: PastMove, move: TableMove, now: Frame) -> bool:
    """Whether the very cards that have just come to the table are moved again."""
    is_soon = now.table.time - latest.time <= _A_MOMENT
    return (
        is_soon
        and latest.move.verb in ("play", "move", "unbag")
        and set(move.cards) == set(latest.move.cards)
    )


def _is_back(earlier: TableMove, move: TableMove, now: Frame) -> bool:
    origin, stack = earlier.origin, now.rest[move.cards[0]]
    if origin.hand or stack.hand:
        return origin.hand == stack.hand
    return move.verb == earlier.verb == "move" and abs(origin.point - stack.point) < FAR
