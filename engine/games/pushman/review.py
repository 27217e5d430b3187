"""What the review needs of Push Man: the way into its kernel, what a move does, and how much matters."""

from itertools import chain

import numpy as np

from engine.cards import UNKNOWN, Cards, Seat, colour, rank, value, without
from engine.games.pushman import kernel
from engine.games.pushman.rows import row_numbers
from engine.games.pushman.rules import REACH, TEAMS, PushMan
from engine.message import Message, say
from engine.playout_kernel import HIDDEN, Array, Kernel, lay
from engine.state import Move, Score, State

INACCURACY = {2: 0.06, 3: 0.06, 4: 0.085}
"""By number of players. `python -m benchmarks.grades` measures these."""

_RULES = PushMan()
_RANKS = {str(number): number for number in range(10)} | {"push": kernel.PUSH, "super": kernel.SUPER}
_BOXES = {team: tuple(card for card in _RULES.cards if colour(card) == team) for team in TEAMS}


def pack(state: State, due: Seat) -> Array | None:
    """An array of one table, or None if the state is too far from the rules to play on."""
    teams, rows = [state.teams[seat] for seat in state.seats], row_numbers(state)
    if len(_BOXES.keys() & teams) < len(teams) or len(rows) > kernel.ROWS:
        return None
    tables = np.zeros(1, kernel.TABLE)
    table = tables[0]
    table["seats"], table["due"], table["row_count"] = len(teams), state.seats.index(due), len(rows)
    for option in kernel.OPTIONS:
        table[option] = option in state.options
    owners = {team: number for number, team in enumerate(teams)}
    for index, row in enumerate(rows):
        cards = [
            16 * owners.get(colour(card), kernel.NOBODY) + value(card) for card in state.at(f"row:{row}")
        ]
        table["lengths"][index] = lay(table["rows"][index], cards)
    for number, seat in enumerate(state.seats):
        hand, deck = state.hand(seat), state.at(f"deck:{seat}")
        unseen = _unseen(state, teams[number], (hand + deck).count(UNKNOWN))
        foreign = set(hand + deck).difference(_BOXES[teams[number]], (UNKNOWN,))
        if foreign or not 0 < len(hand) <= kernel.MOST_HELD or len(unseen) < (hand + deck).count(UNKNOWN):
            return None
        table["held"][number] = lay(table["hands"][number], sorted(_codes(hand)))
        table["left"][number] = lay(table["decks"][number], _codes(deck[::-1]))
        table["unseen_count"][number] = lay(table["unseen"][number], _codes(unseen))
    return tables


def code(state: State, move: Move) -> int:
    if move.verb == "discard":
        return kernel.action(kernel.DISCARD, _codes(move.cards)[0], 1, 0)
    row = row_numbers(state).index(move.numbers[0])
    if move.verb in REACH:
        return kernel.action(row, _RANKS[move.verb], 1, move.numbers[1] if move.verb == "super" else 1)
    first, *more = _codes(move.cards)
    return kernel.action(row, first, len(move.cards), (more[0] - first) % 10 if more else 0)


def fact(state: State, seat: Seat, move: Move) -> Message:
    """What a legal move does at once."""
    if move.verb == "discard":
        return say("pushman-fact-discard")
    before, after = _RULES.score(state), _RULES.score(_RULES.act(state, seat, move))
    own = after.totals[seat] - before.totals[seat]
    others = sum(after.totals.values()) - sum(before.totals.values()) - own
    old, new = (_leader(score, move.numbers[0]) for score in (before, after))
    influence = "same" if old == new else "taken" if new == seat else "given" if new else "tied"
    return say("pushman-fact-row", influence=influence, seat=new, own=f"{own:+}", others=f"{others:+}")


def _leader(score: Score, row: int) -> Seat:
    return next((line.seat for line in score.lines if line.leads and line.item == f"row:{row}"), "")


def _unseen(state: State, team: str, needed: int) -> Cards:
    """The team's cards that are nowhere to be seen. Those that belong in the box come in only if needed."""
    seen = [card for card in chain.from_iterable(state.places.values()) if colour(card) == team]
    unseen = without(_BOXES[team], seen)
    boxed = [f"{team}-push"] * (len(state.teams) == 4 and "four_pushes" not in state.options)
    boxed += [f"{team}-super"] * ("super_push" not in state.options)
    return without(unseen, boxed[max(0, needed + len(boxed) - len(unseen)) :])


def _codes(cards: Cards) -> list[int]:
    return [_RANKS.get(rank(card), HIDDEN) for card in cards]


KERNEL = Kernel(kernel, pack, code, fact, INACCURACY)
