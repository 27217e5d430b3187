"""Where the rules alone put the cards that everybody has seen. The table is compared with this."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from engine.cards import Seat
from engine.games.parade.rules import taken_by
from engine.referee.judge import Play
from engine.timeline import CardId, face, faces

Line: TypeAlias = Sequence[CardId]
"""Cards of the parade, the oldest first."""


class PublicCards(NamedTuple):
    line: Line = ()
    collected: Mapping[CardId, Seat] = {}

    def has(self, card: CardId) -> bool:
        return card in self.collected or card in self.line

    def after(self, plays: Iterable[Play]) -> "PublicCards":
        line, collected = self.line, dict(self.collected)
        for play in plays:
            line, taken = after_play(line, play.cards[0])
            collected.update(dict.fromkeys(taken, play.seat))
        return PublicCards(line, collected)

    def by_seat(self, seats: Iterable[Seat]) -> dict[Seat, list[CardId]]:
        return {seat: [card for card, whose in self.collected.items() if whose == seat] for seat in seats}


def after_play(line: Line, card: CardId) -> tuple[Line, Line]:
    """The parade once a card is played, and the cards that leave it."""
    return _after_play(tuple(line), card)


def after_plays(line: Line, plays: Iterable[Play]) -> Line:
    for play in plays:
        line, _ = after_play(line, play.cards[0])
    return line


@lru_cache(maxsize=1024)  # A running game is judged again at every snapshot.
def _after_play(line: tuple[CardId, ...], card: CardId) -> tuple[Line, Line]:
    prey = taken_by(face(card), faces(line))
    taken = tuple(each for each in line if face(each) in prey)
    return (*(each for each in line if each not in taken), card), taken
