"""Push Man's rules.

Its places: the rows (see `rows`), `used` for spent push cards, `discard`, and each seat's `hand` and `deck`.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, pairwise, permutations
from random import Random

from engine.cards import UNKNOWN, Card, Cards, Place, Places, Seat, colour, kind, owner, value, without
from engine.game import Game
from engine.games.pushman import scoring
from engine.games.pushman.rows import is_hero, laid_on, pushed, row_numbers
from engine.message import IllegalMove, Message, say
from engine.state import Move, ScoreLine, State

TEAMS = ("red", "purple", "green", "blue")
HAND = 3
REACH = {"push": 1, "super": 3}
"""How many cards each kind of push card can hide."""


def starters(players: int) -> int:
    """How many rows each player opens."""
    return 3 if players == 2 else 2


def _heroes(team: str) -> Cards:
    return tuple(f"{team}-{number}" for number in range(10)) * 2


@lru_cache(maxsize=4096)
def group_fault(cards: Cards, options: frozenset[str]) -> Message | None:
    """Why these heroes, in this order, are not a single card, a pair or a run."""
    steps = [value(after) - value(before) for before, after in pairwise(cards)]
    if steps in ([], [0], [1, 1], [-1, -1]):
        return None
    if [step % 10 for step in steps] in ([1, 1], [9, 9]):
        return say("pushman-run-wraps", cards=cards) if "no_wrap_runs" in options else None
    return say("pushman-no-group", cards=cards)


def fits(card: Card, end: Card, options: frozenset[str]) -> bool:
    step = (value(card) - value(end)) % 10
    return step in (1, 9) or (step == 0 and (colour(card) != colour(end) or "cover_own" in options))


class PushMan(Game):
    id = "pushman"
    players = range(2, 5)
    options = ("super_push", "four_pushes", "cover_own", "optional_push", "no_wrap_runs", "three_heroes")
    cards = tuple(card for team in TEAMS for card in (*_heroes(team), *[f"{team}-push"] * 4, f"{team}-super"))

    def teams(self, seats: Sequence[Seat]) -> Mapping[Seat, str]:
        spare = (team for team in TEAMS if team.title() not in seats)
        return {seat: seat.lower() if seat in map(str.title, TEAMS) else next(spare) for seat in seats}

    def shuffle(self, seats: Sequence[Seat], options: frozenset[str], rng: Random) -> Places:
        pushes = 3 if len(seats) == 4 and "four_pushes" not in options else 4
        opening = starters(len(seats))
        places: dict[Place, Cards] = {}
        for index, (seat, team) in enumerate(self.teams(seats).items()):
            heroes = rng.sample(_heroes(team), 20)
            places |= {f"row:{index * opening + row + 1}": (heroes.pop(),) for row in range(opening)}
            deck = heroes + [f"{team}-push"] * pushes + [f"{team}-super"] * ("super_push" in options)
            deck = rng.sample(deck, len(deck))
            places |= {f"deck:{seat}": tuple(deck[HAND:]), f"hand:{seat}": tuple(deck[:HAND])}
        return places

    def admits(self, place: Place, cards: Cards) -> bool:
        is_numbered = owner(place).isdecimal() and len(owner(place)) < 4
        return kind(place) != "row" or (is_numbered and all(map(is_hero, cards)))

    def deck(self, seat: Seat) -> Place:
        return f"deck:{seat}"

    def surplus(self, state: State, seat: Seat) -> int:
        hand = state.hand(seat)
        if "three_heroes" in state.options and UNKNOWN in hand:
            return 0
        count = sum(map(is_hero, hand)) if "three_heroes" in state.options else len(hand)
        return max(count - HAND, -len(state.at(f"deck:{seat}")))

    def actions(self, state: State, seat: Seat) -> Iterator[Move]:
        """Every move but a discard, the heroes' first."""
        hand, rows = state.hand(seat), row_numbers(state)
        heroes = sorted(filter(is_hero, hand))
        for group in dict.fromkeys(chain.from_iterable(permutations(heroes, size) for size in (1, 2, 3))):
            if not group_fault(group, state.options):
                fitting = (row for row in rows if fits(group[0], state.at(f"row:{row}")[-1], state.options))
                yield from (Move("play", (row,), group) for row in fitting)
        for verb, reach in REACH.items():
            if f"{state.teams[seat]}-{verb}" in hand:
                for row in rows:
                    for hidden in range(1, min(reach + 1, len(state.at(f"row:{row}")))):
                        yield Move(verb, (row, hidden) if verb == "super" else (row,))

    def forced(self, state: State, seat: Seat) -> Move | None:
        """An action that forbids the seat to discard, if there is one."""
        action = next(self.actions(state, seat), None)
        return None if action and action.verb != "play" and "optional_push" in state.options else action

    def choices(self, state: State, seat: Seat) -> list[Move]:
        discards = () if self.forced(state, seat) else sorted(set(state.hand(seat)))
        return [*self.actions(state, seat), *(Move("discard", (), (card,)) for card in discards)]

    def verify(self, state: State, seat: Seat, move: Move) -> None:
        _require_notation(move)
        if fault := self.fault(state, seat, move):
            raise IllegalMove(fault)

    def fault(self, state: State, seat: Seat, move: Move) -> Message | None:
        """Why the move goes against the table of actions."""
        if move.verb == "discard":
            return say("pushman-must-play", seat=seat) if self.forced(state, seat) else None
        row = move.numbers[0]
        visible = state.at(f"row:{row}")
        if not visible:
            return say("pushman-no-such-row", row=row)
        if move.verb in REACH:
            card, hidden = f"{state.teams[seat]}-{move.verb}", _hidden_by(move)
            if card not in state.hand(seat) and UNKNOWN not in state.hand(seat):
                return say("rules-not-in-hand", seat=seat, card=card)
            most = min(REACH[move.verb], len(visible) - 1)
            return (
                None if 1 <= hidden <= most else say("pushman-push-reach", row=row, most=most, count=hidden)
            )
        first, end = move.cards[0], visible[-1]
        if fits(first, end, state.options):
            return group_fault(move.cards, state.options)
        rule = "own-card" if value(first) == value(end) else "wrong-number"
        return say(f"pushman-{rule}", card=first, end_card=end, row=row)

    def act(self, state: State, seat: Seat, move: Move) -> State:
        _require_notation(move)
        spent = (f"{state.teams[seat]}-{move.verb}",) if move.verb in REACH else move.cards
        state = state.put({f"hand:{seat}": without(state.hand(seat), spent)})
        if move.verb == "discard":
            return state.put({"discard": state.at("discard") + spent})
        if move.verb == "play":
            return state._replace(places=laid_on(state.places, move.numbers[0], spent))
        state = state.put({"used": state.at("used") + spent})
        return state._replace(places=pushed(state.places, move.numbers[0], _hidden_by(move)))

    def end_turn(self, state: State, seat: Seat) -> State:
        if state.hand(seat) or state.at(f"deck:{seat}"):
            return state.turn_to(state.next_seat(seat))
        return state.ended()

    def score_lines(self, state: State) -> Iterable[ScoreLine]:
        return scoring.lines(state)

    def winners(self, state: State, totals: Mapping[Seat, int]) -> tuple[tuple[Seat, ...], Message]:
        return scoring.winners(state, totals)


def _hidden_by(push: Move) -> int:
    return push.numbers[1] if push.verb == "super" else 1


def _require_notation(move: Move) -> None:
    match move:
        case Move("play", (_,), (_, *_) as cards) if all(map(is_hero, cards)):
            return
        case Move("discard", (), (_,)) | Move("push", (_,), ()) | Move("super", (_, _), ()):
            return
    raise IllegalMove(say("rules-no-such-move", text=str(move)))
