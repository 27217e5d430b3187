"""Tell identical cards apart from one position to the next, supposing that as few as possible moved."""

from difflib import SequenceMatcher
from itertools import count

from engine.cards import Card, Cards, Place, kind
from engine.position import CARRIED, LOOSE, Position
from engine.referee.frame import AWAY, Frame, Token, Tokens, name, names

_JOURNEY = {"deck": 0, "hand": 1, CARRIED: 2, LOOSE: 2, AWAY: 4}
"""How far along its usual way a card is. Where two copies move at once, neither overtakes the other."""


def identify(before: Frame, position: Position) -> dict[Place, Tokens]:
    """The tokens of the places that have changed, in the position's order."""
    old, new = before.position.places, position.places
    changed = [place for place in {**old, **new} if old.get(place) != new.get(place)]
    changed.sort(key=lambda place: _JOURNEY.get(kind(place), 3))
    found = {
        place: _stayed(before.at(place), tuple([c.card for c in new.get(place, ())])) for place in changed
    }
    gone = [token for place in changed for token in before.at(place) if token not in found[place]]
    gone += before.at(AWAY)
    known = set(before.stays)
    for place, tokens in found.items():
        for index, token in enumerate(tokens):
            if not token:
                tokens[index] = _arrive(new[place][index].card, gone, known)
    places = {place: tuple(tokens) for place, tokens in found.items()}
    return places | {AWAY: tuple(gone)} if gone or before.at(AWAY) else places


def _stayed(tokens: Tokens, cards: Cards) -> list[Token]:
    """For each card the token that it had in this place, or an empty one if it is new here."""
    were = names(tokens)
    if were[: len(cards)] == cards[: len(were)]:
        return [*tokens[: len(cards)], *[""] * (len(cards) - len(tokens))]
    found = [""] * len(cards)
    if len(were) != len(cards) and (len(set(were)) < len(were) or len(set(cards)) < len(cards)):
        for old, new, size in SequenceMatcher(None, were, cards, autojunk=False).get_matching_blocks():
            found[new : new + size] = tokens[old : old + size]
    rest: dict[Card, list[Token]] = {}
    for card, token in zip(were, tokens, strict=True):
        if token not in found:
            rest.setdefault(card, []).append(token)
    return [
        token or (rest[card].pop(0) if rest.get(card) else "")
        for token, card in zip(found, cards, strict=True)
    ]


def _arrive(card: Card, gone: list[Token], known: set[Token]) -> Token:
    for token in gone:
        if name(token) == card:
            gone.remove(token)
            return token
    token = next(token for primes in count() if (token := card + "'" * primes) not in known)
    known.add(token)
    return token
