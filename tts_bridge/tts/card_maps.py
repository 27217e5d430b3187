"""Holds a card map to its game's card list."""

from collections import Counter
from functools import cache
from itertools import chain
from random import Random

from engine.cards import Card
from engine.default_layout import SEATS
from engine.game import Game
from engine.games import find_game
from engine.message import Problem, say
from tts_bridge.tts.wire.cardmap import CardMap, picture


@cache
def needed_cards(game: Game) -> frozenset[Card]:
    """Those that a mod must have. It may lack a card that only an option brings in."""
    full_table = SEATS[: game.players[-1]]
    deals = (game.deal(full_table, rng=Random(seed)) for seed in range(10))
    return frozenset(card for deal in deals for card in chain(*deal.places.values()))


def require_whole(card_map: CardMap) -> None:
    """Raise Problem, naming the cards, unless the map has just the game's cards. Copies may share a slot."""
    game = find_game(card_map.game)
    by_picture = {picture(url): slots for url, slots in card_map.sheets.items()}
    named = Counter(card for card in chain(*by_picture.values()) if card is not None)
    if strange := named.keys() - game.cards:
        raise Problem(say("cards-unknown", name=min(strange), game=game.id))
    doubled, missing = named - Counter(game.cards), needed_cards(game) - named.keys()
    if doubled or missing:
        key = (
            "cards-doubled-and-missing"
            if doubled and missing
            else "cards-doubled"
            if doubled
            else "cards-missing"
        )
        raise Problem(say(key, doubled_cards=tuple(sorted(doubled)), missing_cards=tuple(sorted(missing))))
