"""A game unlike the others: drawing is a move, cards are dealt to others, and the deck is refilled."""

from engine import CardDesign, Game, GameSpec, IllegalMove, Message, Move, PlaceSpec, ScoreLine, Suit

SUITS = {"suns": Suit("#f2b92b", "star"), "moons": Suit("#7a45a8", "moon"), "rains": Suit("#1f6cbf", "drop")}


class Shedding(Game):
    """Match the pile's suit or number, or else draw. A 1 makes the next player draw two."""

    id = "shedding"
    players = range(2, 5)
    cards = tuple(f"{suit}-{number}" for suit in SUITS for number in (1, 2, 2, 3, 4, 5, 6, 7, 8))
    lowest_wins = True

    def shuffle(self, seats, options, rng):
        deck = rng.sample(self.cards, len(self.cards))
        hands = {f"hand:{seat}": tuple(deck.pop() for _ in range(4 + (len(seats) == 2))) for seat in seats}
        return {**hands, "pile": (deck.pop(),), "deck": tuple(deck)}

    def choices(self, state, seat):
        top = set(state.at("pile")[0].split("-"))
        fitting = [card for card in dict.fromkeys(state.hand(seat)) if top & set(card.split("-"))]
        return [Move("play", cards=(card,)) for card in fitting] or [Move("draw")]

    def act(self, state, seat, move):
        if move == Move("draw"):
            return state.transfer(state.at("deck")[:1], "deck", f"hand:{seat}")
        if move.verb != "play" or len(move.cards) != 1:
            raise IllegalMove(Message("rules-no-such-move", {"text": str(move)}))
        penalty = state.at("deck")[: 2 if move.cards[0].endswith("-1") else 0]
        state = state.transfer(penalty, "deck", f"hand:{state.next_seat(seat)}")
        return state.transfer(move.cards, f"hand:{seat}", "pile", on_top=True)

    def end_turn(self, state, seat):
        if not state.at("deck"):
            state = state.transfer(state.at("pile")[1:], "pile", "deck")
        if not (state.hand(seat) and state.at("deck")):
            return state.ended()
        return state.turn_to(state.next_seat(seat))

    def score_lines(self, state):
        for seat in state.seats:
            yield ScoreLine(seat, "left", len(state.hand(seat)), Message("shedding-score"))


GAME = GameSpec(
    rules=Shedding(),
    cards=CardDesign(SUITS),
    places=(PlaceSpec("deck", "pile"), PlaceSpec("pile", "pile", visible_to="all")),
    messages={
        "en": "shedding-name = Shedding\nshedding-place-pile = the pile\n"
        "shedding-item-left = cards left\nshedding-score = 1 point each\n"
    },
)
