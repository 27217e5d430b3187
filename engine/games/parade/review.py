"""What the review needs of Parade: the way into its kernel, what a move does, and how much matters."""

from itertools import accumulate

import numpy as np

from engine.cards import UNKNOWN, Cards, Seat, colour, value
from engine.games.parade import kernel
from engine.games.parade.rules import HAND, KEEP, Parade, has_all_colours, taken_by
from engine.games.parade.scoring import COLOURS
from engine.message import Message, say
from engine.playout_kernel import HIDDEN, Array, Kernel, lay
from engine.state import Move, State

INACCURACY = {2: 0.09, 3: 0.07, 4: 0.055, 5: 0.045, 6: 0.03}
"""By number of players. `python -m benchmarks.grades` measures these."""

_RULES = Parade()
_CODES = {card: 16 * COLOURS.index(colour(card)) + value(card) for card in _RULES.cards}


def pack(state: State, due: Seat) -> Array | None:
    """An array of one table, or None if the state is too far from the rules to play on.

    Keeps are secret, so a seat that has kept gets its four cards back and chooses again.
    """
    hands = [(UNKNOWN,) * (HAND - 1) if seat in state.done else state.hand(seat) for seat in state.seats]
    waiting = [not state.has_had_last_turn(seat) for seat in state.seats]
    seen = {card for cards in state.places.values() for card in cards}
    unseen = tuple(card for card in _RULES.cards if card not in seen)
    if (
        len(state.seats) > kernel.SEATS
        or not all(KEEP + w <= len(hand) <= kernel.MOST_HELD for w, hand in zip(waiting, hands, strict=True))
        or (state.last_turns is None and (state.done or not state.at("deck")))
        or sum(hands, state.at("deck")).count(UNKNOWN) > len(unseen)
    ):
        return None
    tables = np.zeros(1, kernel.TABLE)
    table = tables[0]
    table["seats"], table["due"] = len(state.seats), state.seats.index(due)
    table["margin"] = len(state.seats) == 2 and "two_player_margin" in state.options
    table["last_round"] = state.last_turns is not None
    table["waiting"] = sum(waits << number for number, waits in enumerate(waiting))
    table["length"] = lay(table["parade"], _codes(state.at("parade")))
    lay(table["before"], [0, *accumulate(kernel.BIT[_codes(state.at("parade"))])])
    table["left"] = lay(table["deck"], _codes(state.at("deck")[::-1]))
    table["unseen_count"] = lay(table["unseen"], _codes(unseen))
    counts, sums = table["counts"], table["sums"]
    for number, seat in enumerate(state.seats):
        table["held"][number] = lay(table["hands"][number], sorted(_codes(hands[number])))
        for card in _codes(state.at(f"area:{seat}")):
            counts[number, card >> 4] += 1
            sums[number, card >> 4] += card & 15
    table["most"] = counts.max(axis=0)
    return tables


def code(state: State, move: Move) -> int:
    return kernel.pair(*_codes(move.cards)) if move.verb == "keep" else _CODES[move.cards[0]]


def fact(state: State, seat: Seat, move: Move) -> Message:
    """What a legal move does at once."""
    area = f"area:{seat}"
    if move.verb == "keep":
        return say(
            "parade-fact-keep",
            points=_RULES.score(state.put({area: state.at(area) + move.cards})).totals[seat],
        )
    taken = taken_by(move.cards[0], state.at("parade"))
    takes = say("parade-fact-takes", count=len(taken), points=sum(map(value, taken)))
    ends = state.last_turns is None and has_all_colours(_RULES.act(state, seat, move), seat)
    return say("parade-fact-sixth-colour", takes=takes) if ends else takes


def _codes(cards: Cards) -> list[int]:
    return [_CODES.get(card, HIDDEN) for card in cards]


KERNEL = Kernel(kernel, pack, code, fact, INACCURACY)
