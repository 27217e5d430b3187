"""Which of the cards that a seat has put out belong to one play."""

from collections.abc import Iterator, Sequence

from engine.cards import kind
from engine.games.pushman.rules import HAND, group_fault
from engine.message import Message, say
from engine.old_referee.frame import Frame, Mark, names


class Groups:
    """What a seat lays before it draws or another seat plays is one play.

    So is a pair or a run from one hand with a draw between its cards. Across a gap, either may hold.
    """

    def __init__(self, frames: Sequence[Frame], options: frozenset[str], cards: Sequence[Mark]) -> None:
        self._frames, self._options, self._cards = frames, options, cards

    def starting(self, first: Mark) -> Iterator[list[Mark]]:
        return self._extended([first], is_forced=True) if self._is_next_in_row(first, []) else iter(())

    def fault(self, group: Sequence[Mark]) -> Message | None:
        if len(group) == 1:
            return None
        if kind(group[0].place) != "row" or any(mark.place != group[0].place for mark in group):
            return say("pushman-two-actions")
        return group_fault(names(mark.token for mark in group), self._options)

    def _extended(self, group: list[Mark], is_forced: bool) -> Iterator[list[Mark]]:
        last = group[-1]
        rest = [m for m in self._cards if m not in group and (m.skip is None or m.seat != last.seat)]
        until = max(last.at, min((m.earliest if m.seat != last.seat else m.at for m in rest), default=0))
        following = [
            m for m in rest if m.seat == last.seat and m.at <= until and self._is_next_in_row(m, group)
        ]
        is_seen = following and not self._frames[following[0].at].position.gap
        if is_seen and last.skip is None and not self._drew_between(last, following[0]):
            yield from self._extended([*group, following[0]], is_forced)
            return
        if is_forced or not self.fault(group):
            yield group
        for mark in following if len(group) < HAND and kind(last.place) == "row" else ():
            if mark.place == last.place and self._drawn(mark) <= group[0].at:
                yield from self._extended([*group, mark], is_forced=False)

    def _is_next_in_row(self, mark: Mark, laid: Sequence[Mark]) -> bool:
        """A row is laid from the centre outward."""
        rivals = [m.token for m in self._cards if m.at <= mark.at and m.place == mark.place and m not in laid]
        if len(rivals) == 1 or kind(mark.place) != "row":
            return True
        row = self._frames[mark.at].at(mark.place)
        return mark.token == next(token for token in row if token in rivals)

    def _drawn(self, mark: Mark) -> int:
        stay = self._frames[mark.at].stays[mark.token]
        return stay.drawn if stay.holder else mark.at

    def _drew_between(self, first: Mark, second: Mark) -> bool:
        frame = self._frames[second.at]
        draws = [frame.stays[token].drawn for token in frame.at(f"hand:{first.seat}")]
        return first.at < second.at and max((*draws, self._drawn(second))) >= first.at
