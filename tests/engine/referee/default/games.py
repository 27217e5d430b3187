"""Small games, each with something that the default referee has to cope with."""

from engine import CardDesign, GameSpec, Move, PlaceSpec
from tests.shedding import SUITS, Shedding

DECK, PILE = PlaceSpec("deck", "pile"), PlaceSpec("pile", "pile", visible_to="all")


class Plain(Shedding):
    id = "plain"
    cards = tuple(f"{suit}-{number}" for suit in SUITS for number in range(1, 10))


class Eights(Plain):
    """An 8 goes on anything, and its player says which suit is next."""

    id = "eights"

    def choices(self, state, seat):
        top = {list(SUITS)[state.extra]} if state.extra is not None else set(state.at("pile")[0].split("-"))
        hand = state.hand(seat)
        eights = [Move("name", (n,), (card,)) for card in hand if card.endswith("8") for n in range(3)]
        others = [card for card in hand if not card.endswith("8") and top & set(card.split("-"))]
        return [*eights, *(Move("play", cards=(card,)) for card in others)] or [Move("draw")]

    def act(self, state, seat, move):
        if move.cards:
            state = state.with_extra(move.numbers[0] if move.numbers else None)
        return super().act(state, seat, Move("play", (), move.cards) if move.cards else move)


class Rummy(Plain):
    """Draw, or take the top discard, and then discard another card. It ends with the deck."""

    id = "rummy"

    def choices(self, state, seat):
        if not state.extra:
            return [Move("draw"), Move("take")]
        return [Move("discard", cards=(card,)) for card in state.hand(seat)[:-1]]

    def act(self, state, seat, move):
        if move.cards:
            return state.transfer(move.cards, f"hand:{seat}", "pile", on_top=True).with_extra(False)
        source = "deck" if move.verb == "draw" else "pile"
        return state.transfer(state.at(source)[:1], source, f"hand:{seat}").with_extra(True)

    def end_turn(self, state, seat):
        if state.extra:
            return state.turn_to(seat)
        return state.turn_to(state.next_seat(seat)) if state.at("deck") else state.ended()


class Rows(Plain):
    """Lay a card in a row whose last card has another suit, or else pass. Hands are refilled."""

    id = "rows"
    hand_size = 3

    def shuffle(self, seats, options, rng):
        deck = rng.sample(self.cards, len(self.cards))
        places = {f"hand:{seat}": tuple(deck.pop() for _ in range(3)) for seat in seats}
        return {**places, "row:1": (deck.pop(),), "row:2": (deck.pop(),), "deck": tuple(deck)}

    def choices(self, state, seat):
        moves = [Move("lay", (row,), (card,)) for row in (1, 2) for card in state.hand(seat)]
        fitting = [move for move in moves if move.cards[0][0] != state.at(f"row:{move.numbers[0]}")[-1][0]]
        return fitting or [Move("pass")]

    def act(self, state, seat, move):
        if not move.cards:
            return state.with_extra((state.extra or 0) + 1)
        return state.transfer(move.cards, f"hand:{seat}", f"row:{move.numbers[0]}").with_extra(0)

    def end_turn(self, state, seat):
        is_over = not state.at("deck") or state.extra == len(state.seats)
        return state.ended() if is_over else state.turn_to(state.next_seat(seat))


PLAIN, EIGHTS, RUMMY = (
    GameSpec(rules(), (DECK, PILE), CardDesign(SUITS), {}) for rules in (Plain, Eights, Rummy)
)
ROWS = GameSpec(Rows(), (DECK, PlaceSpec("row", "line", visible_to="all", count=2)), CardDesign(SUITS), {})
