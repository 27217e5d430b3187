"""Parade's rules.

Its places: `parade` (oldest card first), `deck`, `discard`, and for each seat `hand`, `area` (the
collection) and `kept` (the two cards that it keeps, until all are shown together).
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations
from random import Random

from engine.cards import UNKNOWN, Card, Cards, Place, Places, Seat, colour, kind, value, without
from engine.game import Game
from engine.games.parade import scoring
from engine.message import IllegalMove, Message, say
from engine.state import Move, ScoreLine, State

HAND = 5
OPENING_PARADE = 6
KEEP = 2
CARDS = tuple(f"{shade}-{number}" for shade in scoring.COLOURS for number in range(11))


def taken_by(card: Card, parade: Cards) -> Cards:
    """The cards that leave the parade when `card` is laid at its end."""
    exposed = len(parade) - value(card)
    return tuple(filter(_prey(card).__contains__, parade[:exposed])) if exposed > 0 else ()


@cache
def _prey(card: Card) -> frozenset[Card]:
    """The cards that this one takes unless they are safe."""
    return frozenset(other for other in CARDS if value(other) <= value(card) or colour(other) == colour(card))


def has_all_colours(state: State, seat: Seat) -> bool:
    return _all_colours(state.at(f"area:{seat}"))


@lru_cache(maxsize=64)  # Most turns leave a collection as it was.
def _all_colours(cards: Cards) -> bool:
    return len(set(map(colour, cards))) == len(scoring.COLOURS)


class Parade(Game):
    id = "parade"
    players = range(2, 7)
    options = ("two_player_margin",)
    cards = CARDS
    lowest_wins = True

    def shuffle(self, seats: Sequence[Seat], options: frozenset[str], rng: Random) -> Places:
        deck = tuple(rng.sample(self.cards, len(self.cards)))
        places = {"parade": deck[:OPENING_PARADE]}
        deck = deck[OPENING_PARADE:]
        for seat in seats:
            places[f"hand:{seat}"], deck = deck[:HAND], deck[HAND:]
        return {**places, "deck": deck}

    def admits(self, place: Place, cards: Cards) -> bool:
        return kind(place) not in ("parade", "area") or UNKNOWN not in cards

    def surplus(self, state: State, seat: Seat) -> int:
        return 0 if seat in state.done else len(state.hand(seat)) - HAND + state.has_had_last_turn(seat)

    def may_move(self, state: State, seat: Seat) -> bool:
        is_due = state.due in (seat, None) or state.has_had_last_turn(seat)
        return is_due and seat in state.seats and seat not in state.done

    def choices(self, state: State, seat: Seat) -> list[Move]:
        hand = state.hand(seat)
        if state.has_had_last_turn(seat):
            return [Move("keep", (), pair) for pair in combinations(sorted(hand), min(KEEP, len(hand)))]
        return [Move("play", (), (card,)) for card in hand]

    def verify(self, state: State, seat: Seat, move: Move) -> None:
        _require_notation(move)
        keeps = move.verb == "keep"
        if keeps != state.has_had_last_turn(seat):
            raise IllegalMove(say("parade-kept-early" if keeps else "parade-played-after-end", seat=seat))
        if keeps and len(move.cards) != min(KEEP, len(state.hand(seat))):
            raise IllegalMove(say("parade-wrong-keep", seat=seat, count=len(move.cards)))

    def act(self, state: State, seat: Seat, move: Move) -> State:
        _require_notation(move)
        hand = without(state.hand(seat), move.cards)
        if state.last_turns:
            state = state._replace(last_turns=state.last_turns - {seat})
        if move.verb == "keep":
            changed = {f"hand:{seat}": (), f"kept:{seat}": move.cards, "discard": state.at("discard") + hand}
            return _reveal(state.put(changed)._replace(done=state.done | {seat}))
        taken = taken_by(move.cards[0], state.at("parade"))
        return state.put(
            {
                f"hand:{seat}": hand,
                "parade": without(state.at("parade"), taken) + move.cards,
                f"area:{seat}": state.at(f"area:{seat}") + taken,
            }
        )

    def end_turn(self, state: State, seat: Seat) -> State:
        last_turns = state.last_turns
        if seat in state.done and state.due in (last_turns or ()):
            return state  # A keep is nobody's turn.
        if last_turns is None and (not state.at("deck") or has_all_colours(state, seat)):
            last_turns = frozenset(state.seats) - state.done
        waiting = (other for other in state.after(seat) if last_turns is None or other in last_turns)
        return state._replace(due=next(waiting, None), last_turns=last_turns)

    def resume(self, state: State) -> State:
        if state.at("deck") and not any(has_all_colours(state, seat) for seat in state.seats):
            return state._replace(last_turns=None)
        return state._replace(last_turns=frozenset(s for s in state.seats if len(state.hand(s)) >= HAND))

    def leave(self, state: State, seat: Seat) -> State:
        return _reveal(super().leave(state, seat))

    def is_play(self, state: State, seat: Seat, move: Move) -> bool:
        return move.verb != "keep"

    def score_lines(self, state: State) -> Iterable[ScoreLine]:
        return scoring.lines(state)

    def winners(self, state: State, totals: Mapping[Seat, int]) -> tuple[tuple[Seat, ...], Message]:
        return scoring.winners(state, totals)


def _require_notation(move: Move) -> None:
    is_play = move.verb == "play" and len(move.cards) == 1 and move.cards != (UNKNOWN,)
    if move.numbers or not (is_play or move.verb == "keep"):
        raise IllegalMove(say("rules-no-such-move", text=str(move)))


def _reveal(state: State) -> State:
    """Once everybody has chosen, the kept cards join the collections."""
    if not state.over:
        return state
    shown = {f"area:{seat}": state.at(f"area:{seat}") + state.at(f"kept:{seat}") for seat in state.seats}
    return state.put(shown | {f"kept:{seat}": () for seat in state.seats})
