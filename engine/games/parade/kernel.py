"""Parade's playout kernel.

A card is `16 * colour + value`. A play is its card, and a keep is `pair(card, card)`.
"""

import numpy as np

from engine.games.parade.rules import HAND
from engine.playout_kernel import Table, compiled, count_bits, deal_unseen, spend, table_type

SEATS, COLOURS, CARDS = 6, 6, 66
MOST_HELD = 8

TABLE = table_type(
    SEATS,
    MOST_HELD * MOST_HELD // 2,
    margin="?",
    last_round="?",
    waiting="i8",  # One bit for each seat that has a play to come.
    done="i8",  # One bit for each seat that has kept.
    parade=("i1", CARDS),
    length="i8",
    before=("i8", CARDS + 1),  # The set of the cards before each place of the parade.
    deck=("i1", CARDS),  # The top card last.
    left="i8",
    hands=("i1", (SEATS, MOST_HELD)),
    held=("i1", SEATS),
    kept=("i2", SEATS),
    counts=("i1", (SEATS, COLOURS)),  # The collections, by seat and colour.
    sums=("i1", (SEATS, COLOURS)),
    most=("i1", COLOURS),  # The highest of the counts.
    unseen=("i1", CARDS),
    unseen_count="i8",
)

# Sets of cards serve to add up values, so they leave out the 0s. That makes them fit one integer.
_SCORING = [16 * colour + value for colour in range(COLOURS) for value in range(1, 11)]
BIT = np.zeros(16 * COLOURS, np.int64)
BIT[_SCORING] = 1 << np.arange(len(_SCORING))
_ALL = np.arange(len(BIT))
_TAKES = np.array([BIT[(card & 15 >= _ALL & 15) | (card >> 4 == _ALL >> 4)].sum() for card in _ALL])
_WITH_DIGIT = tuple(int(BIT[_ALL >> digit & 1 == 1].sum()) for digit in range(4))
"""For each binary digit, the cards whose value has it."""


def pair(first: int, second: int) -> int:
    return max(first, second) << 8 | min(first, second)


_pair = compiled(pair)


@compiled
def sample(table: Table) -> None:
    left = deal_unseen(table, table.deck, table.left, table.unseen, table.unseen_count)
    for seat in range(table.seats):
        left = deal_unseen(table, table.hands[seat], table.held[seat], table.unseen, left)


@compiled
def list_moves(table: Table) -> int:
    hand, held = table.hands[table.due], table.held[table.due]
    count = 0
    for slot in range(held):
        if _keeping(table):
            for other in range(slot):
                table.moves[count] = _pair(hand[slot], hand[other])
                count += 1
        else:
            table.moves[count] = hand[slot]
            count += 1
    return count


@compiled
def gain(table: Table, move: int) -> int:
    """The fewer points a play takes, or a keep adds to the score, the better."""
    if _keeping(table):
        first, second = move >> 8, move & 255
        if first >> 4 == second >> 4:
            return -_added(table, first >> 4, 2, (first & 15) + (second & 15))
        return -_added(table, first >> 4, 1, first & 15) - _added(table, second >> 4, 1, second & 15)
    taken = table.before[max(0, table.length - (move & 15))] & _TAKES[move]
    points = 0
    for digit in range(4):
        points += count_bits(taken & _WITH_DIGIT[digit]) << digit
    return -points


@compiled
def play(table: Table, move: int) -> None:
    seat = table.due
    if _keeping(table):
        table.kept[seat] = move
        table.done |= 1 << seat
    else:
        spend(table, seat, move)
        has_all_colours = _join_parade(table, seat, move)
        while table.left and table.held[seat] < HAND - table.last_round:
            table.left -= 1
            table.hands[seat, table.held[seat]] = table.deck[table.left]
            table.held[seat] += 1
        if table.last_round:
            table.waiting &= ~(1 << seat)
        else:
            table.last_round = not table.left or has_all_colours
    _pass_turn(table)


@compiled
def score(table: Table) -> None:
    for seat in range(table.seats):
        points = cards = 0
        for colour in range(COLOURS):
            points += _points(table, seat, colour, table.counts[seat, colour], table.sums[seat, colour])
            cards += table.counts[seat, colour]
        table.points[seat], table.ranks[seat] = points, -points * CARDS - cards


@compiled
def _keeping(table: Table) -> bool:
    return not table.waiting >> table.due & 1


@compiled
def _join_parade(table: Table, seat: int, card: int) -> bool:
    """Lay the card and collect what it takes. Return whether the seat has all colours."""
    exposed, length, cards = table.length - (card & 15), 0, 0
    table.parade[table.length] = card
    for place in range(table.length + 1):
        other = table.parade[place]
        if (place < min(exposed, table.length)) & ((other & 15 <= card & 15) | (other >> 4 == card >> 4)):
            _collect(table, seat, other)
        else:
            cards |= BIT[other]
            table.parade[length], table.before[length + 1] = other, cards
            length += 1
    table.length = length
    colours = 0
    for colour in range(COLOURS):
        colours += table.counts[seat, colour] > 0
    return colours == COLOURS


@compiled
def _collect(table: Table, seat: int, card: int) -> None:
    colour = card >> 4
    table.counts[seat, colour] += 1
    table.sums[seat, colour] += card & 15
    table.most[colour] = max(table.most[colour], table.counts[seat, colour])


@compiled
def _pass_turn(table: Table) -> None:
    """The plays come first, then the keeps, and then the kept cards are shown together."""
    movers = table.waiting or ~table.done & (1 << table.seats) - 1
    table.over = not movers
    while movers:
        table.due = table.due + 1 if table.due + 1 < table.seats else 0
        if movers >> table.due & 1:
            return
    for seat in range(table.seats):
        _collect(table, seat, table.kept[seat] >> 8)
        _collect(table, seat, table.kept[seat] & 255)


@compiled
def _points(table: Table, seat: int, colour: int, count: int, total: int) -> int:
    """What the seat would score for so many cards of a colour, with this total of values."""
    needed = table.counts[1 - seat, colour] + 2 if table.margin else table.most[colour]
    return count if count >= needed else total


@compiled
def _added(table: Table, colour: int, count: int, total: int) -> int:
    """How much more the seat that is due would score with these cards of one colour."""
    seat = table.due
    held, worth = table.counts[seat, colour], table.sums[seat, colour]
    return _points(table, seat, colour, held + count, worth + total) - _points(
        table, seat, colour, held, worth
    )
