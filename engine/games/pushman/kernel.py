"""Push Man's playout kernel.

A card in a hand or deck is its number, PUSH or SUPER. In a row it is `16 * seat + number`.

A *tally* holds all that scores in a row, in one integer with a lane of bits for each seat: its sum,
how many 0s it has, and its highest number. A row keeps the tally after each of its cards, so trying
a move never reads the row again. Points are kept in the same lanes.
"""

from engine.games.pushman.rules import HAND, REACH
from engine.games.pushman.scoring import INFLUENCE
from engine.playout_kernel import Table, compiled, count_bits, deal_unseen, spend, table_type

SEATS, ROWS, TEAM_CARDS = 4, 12, 25
MOST_HELD = 12
PUSH, SUPER = 10, 11
NOBODY = SEATS
"""Owns the cards of a team that has left."""
DISCARD = ROWS
"""The row of a discard."""
OPTIONS = ("cover_own", "optional_push", "no_wrap_runs", "three_heroes")

_LONGEST = 80
_SUPER_REACH = REACH["super"]
_LANE, _ZEROS, _HIGH = 14, 7, 9  # A lane's width, and where its second and third fields start.
_FULL = (1 << _LANE - 1) - 1
_EACH = sum(1 << seat * _LANE for seat in range(SEATS))
_SEAT_NUMBERS = sum(seat << seat * _LANE for seat in range(SEATS))

TABLE = table_type(
    SEATS,
    16 * ROWS + MOST_HELD,
    **dict.fromkeys(OPTIONS, "?"),
    row_count="i8",
    rows=("i1", (ROWS, _LONGEST)),
    lengths=("i1", ROWS),
    tallies=("i8", (ROWS, _LONGEST + 1)),
    row_points=("i8", ROWS),
    totals="i8",
    hands=("i1", (SEATS, MOST_HELD)),
    held=("i1", SEATS),
    decks=("i1", (SEATS, TEAM_CARDS)),  # The top card last.
    left=("i1", SEATS),
    unseen=("i1", (SEATS, TEAM_CARDS)),
    unseen_count=("i1", SEATS),
)


def action(row: int, card: int, count: int, step: int) -> int:
    """A move: `count` cards from `card` on, each `step` higher. For a push, `step` is how many it hides."""
    return row | card << 4 | count << 8 | step << 10


_action = compiled(action)


@compiled
def sample(table: Table) -> None:
    """Also work out the tallies, which `pack` leaves to compiled code."""
    for seat in range(table.seats):
        unseen = table.unseen[seat]
        left = deal_unseen(table, table.decks[seat], table.left[seat], unseen, table.unseen_count[seat])
        deal_unseen(table, table.hands[seat], table.held[seat], unseen, left)
    for row in range(table.row_count):
        _retally(table, row, 0)


@compiled
def list_moves(table: Table) -> int:
    once = twice = 0
    for slot in range(table.held[table.due]):
        bit = 1 << table.hands[table.due, slot]
        once, twice = once | bit, twice | once & bit
    heroes = _list_heroes(table, once, twice)
    count = heroes
    for card, reach in ((PUSH, 1), (SUPER, _SUPER_REACH)):
        for row in range(table.row_count if once >> card & 1 else 0):
            for hidden in range(1, min(reach + 1, table.lengths[row])):
                count = _offer(table, count, _action(row, card, 1, hidden), True)
    if not (heroes if table.optional_push else count):
        for card in range(SUPER + 1):
            count = _offer(table, count, _action(DISCARD, card, 1, 0), once >> card & 1)
    return count


@compiled
def gain(table: Table, move: int) -> int:
    """The lead over the best other score."""
    row, totals = move & 15, table.totals
    if row != DISCARD:
        place, card, count, step = _landing(table, move)
        tally = table.tallies[row, place]
        for _ in range(count):
            tally, card = _tallied(tally, card), _stepped(card, step)
        totals += _row_points(tally) - table.row_points[row]
    return _lane(totals, table.due) - _highest(totals & ~(_FULL << table.due * _LANE))


@compiled
def play(table: Table, move: int) -> None:
    seat, row, spent = table.due, move & 15, move >> 4 & 15
    for _ in range(move >> 8 & 3):
        spend(table, seat, spent)
        spent = _stepped(spent, move >> 10)
    if row != DISCARD:
        place, card, count, step = _landing(table, move)
        for offset in range(count):
            table.rows[row, place + offset], card = card, _stepped(card, step)
        table.lengths[row] = place + count
        _retally(table, row, place)
    _draw(table, seat)
    table.over = not table.held[seat]
    table.due = seat + 1 if seat + 1 < table.seats else 0


@compiled
def score(table: Table) -> None:
    for seat in range(table.seats):
        table.points[seat] = table.ranks[seat] = _lane(table.totals, seat)


@compiled
def _list_heroes(table: Table, once: int, twice: int) -> int:
    """List the single cards, pairs and runs. The sets have a bit for each number."""
    heroes = once & 1023
    ring = heroes if table.no_wrap_runs else heroes | heroes << 10
    rising = heroes & ring >> 1 & ring >> 2
    falling = (rising << 2 | rising >> 8) & 1023
    count = 0
    for row in range(table.row_count):
        end = table.rows[row, table.lengths[row] - 1]
        may_cover = (end >> 4 != table.due) | table.cover_own
        near = (0b101 | may_cover << 1) << (end & 15) + 9  # Bits 9 to 20 stand for 9, 0 … 9, 0.
        fitting = (near | near >> 10 | near >> 20) & heroes
        while fitting:
            bit = fitting & -fitting
            fitting, card = fitting - bit, count_bits(bit - 1)
            count = _offer(table, count, _action(row, card, 1, 0), True)
            count = _offer(table, count, _action(row, card, 2, 0), twice & bit)
            count = _offer(table, count, _action(row, card, 3, 1), rising & bit)
            count = _offer(table, count, _action(row, card, 3, 9), falling & bit)
    return count


@compiled
def _offer(table: Table, count: int, move: int, legal: int) -> int:
    """Add the move if it is legal, with no branch for the processor to guess."""
    table.moves[count] = move
    return count + (legal != 0)


@compiled
def _landing(table: Table, move: int) -> tuple[int, int, int, int]:
    """The place from which a move rewrites its row, and the first card, count and step that go there."""
    row, card, count, step = move & 15, move >> 4 & 15, move >> 8 & 3, move >> 10
    last = table.lengths[row] - 1
    end = table.rows[row, last]
    if card >= PUSH:
        return last - step, end + 0, count, step
    return last + (card != end & 15), 16 * table.due + card, count, step


@compiled
def _stepped(card: int, step: int) -> int:
    return card + step - 10 * ((card & 15) + step >= 10)


@compiled
def _draw(table: Table, seat: int) -> None:
    counted = slot = 0
    while slot < table.held[seat] or (counted < HAND and table.left[seat]):
        if slot == table.held[seat]:
            table.left[seat] -= 1
            table.hands[seat, slot], table.held[seat] = table.decks[seat, table.left[seat]], slot + 1
        counted += (table.hands[seat, slot] < PUSH) | (not table.three_heroes)
        slot += 1


@compiled
def _retally(table: Table, row: int, start: int) -> None:
    for place in range(start, table.lengths[row]):
        table.tallies[row, place + 1] = _tallied(table.tallies[row, place], table.rows[row, place])
    points = _row_points(table.tallies[row, table.lengths[row]])
    table.totals += points - table.row_points[row]
    table.row_points[row] = points


@compiled
def _tallied(tally: int, card: int) -> int:
    """The tally with one more card."""
    seat, number = card >> 4, card & 15
    higher = max(0, number - (_lane(tally, seat) >> _HIGH))
    more = 0 if seat == NOBODY else number + ((number == 0) << _ZEROS) + (higher << _HIGH)
    return tally + (more << seat * _LANE)


@compiled
def _row_points(tally: int) -> int:
    """Work on all lanes at once. A weight is 0 only for a seat with no card in the row."""
    sums = tally & _EACH * 127
    weights = sums + _not_zero(tally) if sums else tally >> _ZEROS & _EACH * 3
    untied = _EACH
    for shift in range(_LANE, SEATS * _LANE, _LANE):
        untied &= _not_zero((weights ^ weights >> shift ^ weights << SEATS * _LANE - shift) & _EACH * 127)
    best = _highest(weights * SEATS + _SEAT_NUMBERS & untied * _FULL)
    influence = INFLUENCE << best % SEATS * _LANE if best >= SEATS else 0
    return (tally >> _HIGH & _EACH * 15) + influence


@compiled
def _not_zero(lanes: int) -> int:
    """1 in each lane that is not 0, found by the carry into its spare top bit."""
    return lanes + _EACH * _FULL >> _LANE - 1 & _EACH


@compiled
def _highest(lanes: int) -> int:
    return max(_lane(lanes, 0), _lane(lanes, 1), _lane(lanes, 2), _lane(lanes, 3))


@compiled
def _lane(lanes: int, seat: int) -> int:
    return lanes >> seat * _LANE & _FULL
