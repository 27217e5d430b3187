"""Proposes the order of a card sheet from a few cards that the host has pointed out.

It rests on two habits of those who make sheets: a colour's numbers lie evenly spaced, and each colour
repeats the pattern of the others. What they don't explain is asked.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from engine.cards import Card, colour, rank
from engine.game import Game


class Piece(NamedTuple):
    """One card of the box."""

    colour: str
    rank: str
    copy: int

    @property
    def card(self) -> Card:
        return f"{self.colour}-{self.rank}"

    @property
    def series(self) -> tuple[str, int]:
        """A sheet has all the pieces of a series, or none: say, the second copy of each number."""
        return "number" if self.rank.isdecimal() else self.rank, self.copy


class Proposal(NamedTuple):
    cells: dict[Piece, int]
    """Where each piece is, counting the cells of all sheets from 0."""
    question: Piece | None
    """The piece to ask for next."""


def pieces(game: Game) -> list[Piece]:
    return [Piece(colour(card), rank(card), game.cards[:i].count(card)) for i, card in enumerate(game.cards)]


def propose(game: Game, size: int, answers: Mapping[Piece, int | None], guess: bool = True) -> Proposal:
    """Fill `size` cells. An answer of None says that the sheet lacks that series and its further copies."""
    absent = [piece.series for piece, cell in answers.items() if cell is None]
    told = {piece: cell for piece, cell in answers.items() if cell is not None}
    wanted = [
        p for p in pieces(game) if not any(p.series[0] == kind and p.copy >= copy for kind, copy in absent)
    ]
    cells = dict(told)

    def place(guesses: Iterator[tuple[Piece, int]]) -> None:
        for piece, cell in guesses:
            if piece in wanted and piece not in cells and 0 <= cell < size and cell not in cells.values():
                cells[piece] = cell

    if guess:
        place(_spaced(told))
        place(_repeated(wanted, told, cells))
    unplaced = sorted((piece for piece in wanted if piece not in cells), key=lambda piece: piece.copy)
    lacking = Counter(piece.series for piece in unplaced)
    likely = [piece for piece in unplaced if not piece.copy or lacking[piece.series] <= size - len(cells)]
    return Proposal(cells, _most_telling(likely, told) if guess else next(iter(likely), None))


def _spaced(told: Mapping[Piece, int]) -> Iterator[tuple[Piece, int]]:
    """The numbers between two that were pointed out, if they fit between them in even steps."""
    numbers = sorted((p for p in told if p.rank.isdecimal()), key=lambda p: (p.colour, p.copy, int(p.rank)))
    for low, high in pairwise(numbers):
        if (low.colour, low.copy) == (high.colour, high.copy):
            count = int(high.rank) - int(low.rank)
            step, uneven = divmod(told[high] - told[low], count)
            for ahead in range(1, 0 if uneven else count):
                yield low._replace(rank=str(int(low.rank) + ahead)), told[low] + ahead * step


def _repeated(
    wanted: list[Piece], told: Mapping[Piece, int], cells: Mapping[Piece, int]
) -> Iterator[tuple[Piece, int]]:
    """Each piece as far from a known one of its colour as their twins of the first colour lie apart."""
    model = {piece[1:]: cell for piece, cell in cells.items() if piece.colour == wanted[0].colour}
    guesses = []
    for piece in wanted:
        if piece[1:] in model:
            known = [other for other in told if other.colour == piece.colour and other[1:] in model]
            reach = {other: model[piece[1:]] - model[other[1:]] for other in known}
            if anchor := min(reach, key=lambda other: abs(reach[other]), default=None):
                guesses.append((abs(reach[anchor]), piece, told[anchor] + reach[anchor]))
    yield from ((piece, cell) for _, piece, cell in sorted(guesses))


def _most_telling(unplaced: list[Piece], told: Mapping[Piece, int]) -> Piece | None:
    """Of the first colour's numbers the two ends, and of any other's the middle, as an end may lie apart."""
    if not unplaced:
        return None
    first = unplaced[0]
    run = [piece for piece in unplaced if (piece.colour, piece.series) == (first.colour, first.series)]
    alike = [piece.colour for piece in told if piece.series == first.series]
    if alike and first.colour not in alike:
        return run[len(run) // 2]
    return run[-1] if alike == [first.colour] else first
