"""Holds a card map to its game's card list."""

from collections import Counter
from itertools import chain

from engine.cards import Card
from engine.game import Game
from engine.games import find_game
from engine.message import Problem, say
from tts_bridge.tts.wire.cardmap import CardMap, picture


def needed_cards(game: Game) -> set[Card]:
    """Those of a full table's deal. A mod may lack a card that only an option brings in."""
    return set(chain(*game.deal([str(seat) for seat in range(game.players[-1])]).places.values()))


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
