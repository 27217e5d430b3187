"""Proposes the order of a card sheet from a few cards that the host has pointed out.

It rests on two habits of those who make sheets: a colour's numbers lie evenly spaced, and each colour
repeats the pattern of the others. What they don't explain is asked.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Set
from itertools import pairwise
from typing import NamedTuple

from engine.cards import Card, colour, rank
from engine.game import Game


class BoxCard(NamedTuple):
    """One card of the box."""

    colour: str
    rank: str
    copy: int

    @property
    def card(self) -> Card:
        return f"{self.colour}-{self.rank}"

    @property
    def series(self) -> tuple[str, int]:
        """A sheet has all the cards of a series, or none: say, the second copy of each number."""
        return "number" if self.rank.isdecimal() else self.rank, self.copy


class Proposal(NamedTuple):
    cells: dict[BoxCard, int]
    """Where each card is, counting the cells of all sheets from 0."""
    question: BoxCard | None
    """The card to ask for next."""


def box_cards(game: Game) -> list[BoxCard]:
    return [
        BoxCard(colour(card), rank(card), game.cards[:i].count(card)) for i, card in enumerate(game.cards)
    ]


def propose(
    game: Game,
    size: int,
    answers: Mapping[BoxCard, int | None],
    guess: bool = True,
    blank: Set[int] = frozenset(),
) -> Proposal:
    """Fill `size` cells, but for the `blank` ones.

    An answer of None says that the sheet lacks that series and its further copies.
    """
    absent = [entry.series for entry, cell in answers.items() if cell is None]
    told = {entry: cell for entry, cell in answers.items() if cell is not None}
    wanted = [
        p for p in box_cards(game) if not any(p.series[0] == kind and p.copy >= copy for kind, copy in absent)
    ]
    cells = dict(told)

    def place(guesses: Iterator[tuple[BoxCard, int]]) -> None:
        for entry, cell in guesses:
            is_free = 0 <= cell < size and cell not in blank and cell not in cells.values()
            if is_free and entry in wanted and entry not in cells:
                cells[entry] = cell

    if guess:
        place(_spaced(told))
        place(_repeated(wanted, told, cells))
    unplaced = sorted((entry for entry in wanted if entry not in cells), key=lambda entry: entry.copy)
    lacking = Counter(entry.series for entry in unplaced)
    room = size - len(blank) - len(cells)
    likely = [entry for entry in unplaced if not entry.copy or lacking[entry.series] <= room]
    return Proposal(cells, _most_telling(likely, told) if guess else next(iter(likely), None))


def _spaced(told: Mapping[BoxCard, int]) -> Iterator[tuple[BoxCard, int]]:
    """The numbers between two that were pointed out, if they fit between them in even steps."""
    numbers = sorted((p for p in told if p.rank.isdecimal()), key=lambda p: (p.colour, p.copy, int(p.rank)))
    for low, high in pairwise(numbers):
        if (low.colour, low.copy) == (high.colour, high.copy):
            count = int(high.rank) - int(low.rank)
            step, uneven = divmod(told[high] - told[low], count)
            for ahead in range(1, 0 if uneven else count):
                yield low._replace(rank=str(int(low.rank) + ahead)), told[low] + ahead * step


def _repeated(
    wanted: list[BoxCard], told: Mapping[BoxCard, int], cells: Mapping[BoxCard, int]
) -> Iterator[tuple[BoxCard, int]]:
    """Each card as far from a known one of its colour as their twins of the first colour lie apart."""
    model = {entry[1:]: cell for entry, cell in cells.items() if entry.colour == wanted[0].colour}
    guesses = []
    for entry in wanted:
        if entry[1:] in model:
            known = [other for other in told if other.colour == entry.colour and other[1:] in model]
            reach = {other: model[entry[1:]] - model[other[1:]] for other in known}
            if anchor := min(reach, key=lambda other: abs(reach[other]), default=None):
                guesses.append((abs(reach[anchor]), entry, told[anchor] + reach[anchor]))
    yield from ((entry, cell) for _, entry, cell in sorted(guesses))


def _most_telling(unplaced: list[BoxCard], told: Mapping[BoxCard, int]) -> BoxCard | None:
    """Of the first colour's numbers the two ends, and of any other's the middle, as an end may lie apart."""
    if not unplaced:
        return None
    first = unplaced[0]
    run = [entry for entry in unplaced if (entry.colour, entry.series) == (first.colour, first.series)]
    alike = [entry.colour for entry in told if entry.series == first.series]
    if alike and first.colour not in alike:
        return run[len(run) // 2]
    return run[-1] if alike == [first.colour] else first
