"""Tell identical cards apart from one position to the next, supposing that as few as possible moved."""

from difflib import SequenceMatcher
from itertools import count

from engine.cards import Card, Place, kind
from engine.old_referee.frame import AWAY, Frame, Token, Tokens, name, names
from engine.position import CARRIED, LOOSE, Lying, Position

_JOURNEY = {"deck": 0, "hand": 1, CARRIED: 2, LOOSE: 2, AWAY: 4}
_HEAPS = ("discard", LOOSE)


def identify(before: Frame, position: Position) -> dict[Place, Tokens]:
    """The tokens of the places that have changed, in the position's order."""
    old, new = before.position.places, position.places
    changed = [place for place in {**old, **new} if old.get(place) != new.get(place)]
    changed.sort(key=_stage)
    found = {place: _stayed(before, place, new.get(place, ())) for place in changed}
    gone = [token for place in changed for token in _left(before.at(place), found[place])]
    gone = sorted((*gone, *before.at(AWAY)), key=lambda token: _stage(before.place(token)))
    known = set(before.stays)
    for place, tokens in found.items():
        while "" in tokens:
            index = tokens.index("")
            tokens[index] = _arrive(new[place][index].card, place, gone, before, known)
    if before.marks or position.gap:
        _choose_from_hands(before, found, position.gap)
    places = {place: tuple(tokens) for place, tokens in found.items()}
    return places | {AWAY: tuple(gone)} if gone or before.at(AWAY) else places


def _stage(place: Place) -> int:
    """How far along its usual way a card is. Where two copies move at once, neither overtakes the other."""
    return _JOURNEY.get(kind(place), 3)


def _stayed(before: Frame, place: Place, cards: tuple[Lying, ...]) -> list[Token]:
    """For each card the token that it had in this place, or an empty one if it is new here."""
    tokens, were, stays = before.at(place), before.position.places.get(place, ()), before.stays
    found = [""] * len(cards)
    is_prefix = were[: len(cards)] == cards[: len(were)]
    is_ambiguous = kind(place) != "deck" and (_has_copies(were) or _has_copies(cards))
    if is_ambiguous and kind(place) == "hand":  # The copy that was drawn first leaves first.
        tokens = tuple(sorted(tokens, key=lambda token: -stays[token].drawn))
    elif is_ambiguous and place in _HEAPS:  # The copy that came last is the one that is turned, or leaves.
        looks: list[object] = [(lying.card, lying.face_down) for lying in cards]
        for token in (tokens := tuple(sorted(tokens, key=lambda token: stays[token].since))):
            if (look := (name(token), stays[token].face_down)) in looks:
                index = looks.index(look)
                found[index], looks[index] = token, None
    elif is_prefix:
        return [*tokens[: len(cards)], *found[len(tokens) :]]
    elif is_ambiguous and len(were) != len(cards):  # In a line, the neighbours tell.
        matcher = SequenceMatcher(None, names(tokens), [lying.card for lying in cards], autojunk=False)
        for old, new, size in matcher.get_matching_blocks():
            found[new : new + size] = tokens[old : old + size]
    rest: dict[Card, list[Token]] = {}
    for token in _left(tokens, found):
        rest.setdefault(name(token), []).append(token)
    return [
        token or (copies.pop(0) if (copies := rest.get(lying.card)) else "")
        for token, lying in zip(found, cards, strict=True)
    ]


def _has_copies(cards: tuple[Lying, ...]) -> bool:
    return len({lying.card for lying in cards}) < len(cards)


def _left(tokens: Tokens, stayed: list[Token]) -> list[Token]:
    staying = set(stayed)
    return [token for token in tokens if token not in staying]


def _arrive(card: Card, place: Place, gone: list[Token], before: Frame, known: set[Token]) -> Token:
    """A copy that was only lifted from this place, or else any that is gone, or else a new one."""
    if copies := [token for token in gone if name(token) == card]:
        token = min(copies, key=lambda token: before.place(token) != place or kind(place) == "hand")
        gone.remove(token)
        return token
    token = next(token for primes in count() if (token := card + "'" * primes) not in known)
    known.add(token)
    return token


def _choose_from_hands(before: Frame, found: dict[Place, list[Token]], gap: bool) -> None:
    """Where a hand has the same card as one that has moved, settle which of the two it was.

    A card that reached the board from the deck was drawn after the hand's copy was played, and
    the copy that goes back to the deck is the one that was drawn last.
    """
    for place, tokens in list(found.items()):
        is_played = kind(place) not in ("deck", "hand", CARRIED) and (gap or place != LOOSE)
        source = "deck" if is_played else "hand" if kind(place) == "deck" else None
        for index, token in enumerate(tokens if source else ()):
            if (was := before.stays.get(token)) and kind(was.place) == source and token not in before.public:
                for hand in (
                    [was.place] if source == "hand" else [p for p in before.places if kind(p) == "hand"]
                ):
                    cards = found.get(hand, list(before.at(hand)))
                    copies = [copy for copy in cards if name(copy) == name(token) and copy in before.at(hand)]
                    if copies and (is_played or before.stays[copies[0]].drawn > was.drawn):
                        tokens[index], cards[cards.index(copies[0])] = copies[0], token
                        found[hand] = cards
                        break
